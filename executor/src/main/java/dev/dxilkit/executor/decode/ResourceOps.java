package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.AtomicOpKind;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.ResourceAccess;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.step.ResourceAtomic;
import dev.dxilkit.executor.step.ResourceLoad;
import dev.dxilkit.executor.step.ResourceQuery;
import dev.dxilkit.executor.step.ResourceStore;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that read and write buffers and textures. */
final class ResourceOps {
  private static final int CHANNELS = 4;

  private final StepEmitter emitter;
  private final HandleOps handles;
  private final Blame blame;
  private final boolean native16Bit;

  ResourceOps(StepEmitter emitter, HandleOps handles, Blame blame, boolean native16Bit) {
    this.blame = blame;
    this.emitter = emitter;
    this.handles = handles;
    this.native16Bit = native16Bit;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    return switch (call.op()) {
      case CBUFFER_LOAD_LEGACY -> row(call);
      case CBUFFER_LOAD -> new Cell[] {load(site(call, 1, 1, Cell.ZERO), call.firstResult(), 0, false, -1)};
      case BUFFER_LOAD, RAW_BUFFER_LOAD, RAW_BUFFER_VECTOR_LOAD -> load(call, bufferSite(call));
      case TEXTURE_LOAD ->
          load(call,
              new AddressOperands(call.cell(0), moved(call, 0), moved(call, 1), moved(call, 2), call.optional(1)));
      case BUFFER_STORE, RAW_BUFFER_STORE -> store(call, bufferSite(call), 3);
      case TEXTURE_STORE, TEXTURE_STORE_SAMPLE ->
          store(call, site(call, 1, 3, call.cellOrZero(OperandName.SAMPLE_IDX)), 4);
      case RAW_BUFFER_VECTOR_STORE -> storeVector(call);
      case ATOMIC_BIN_OP -> atomic(call, 2, update(call.kind(OperandName.ATOMIC_OP, AtomicOpKind.values())));
      case ATOMIC_COMPARE_EXCHANGE -> atomic(call, 1, IntegerOp.COMPARE_EXCHANGE);
      case BUFFER_UPDATE_COUNTER -> {
        emitter.note(Program.Trait.COUNTERS);
        yield query(call, ResourceQuery.Kind.COUNTER);
      }
      case GET_DIMENSIONS -> query(call, ResourceQuery.Kind.DIMENSION);
      case TEXTURE2DMS_GET_SAMPLE_POSITION -> query(call, ResourceQuery.Kind.SAMPLE_POSITION);
      case CHECK_ACCESS_FULLY_MAPPED ->
          new Cell[] {emitter.convert(Conversion.Kind.RESIZE, Scalar.I32, Scalar.I1, call.cell(0))};
      default -> null;
    };
  }

  /** Takes {@code count} coordinates from the operands. */
  private static AddressOperands site(DecodedCall call, int first, int count, Cell level) {
    return new AddressOperands(call.cell(0), call.cell(first), count > 1 ? call.optional(first + 1) : Cell.ZERO,
        count > 2 ? call.optional(first + 2) : Cell.ZERO, level);
  }

  private static AddressOperands bufferSite(DecodedCall call) {
    return site(call, 1, 2, Cell.ZERO);
  }

  private Cell moved(DecodedCall call, int axis) {
    Cell coordinate = axis == 0 ? call.cell(2) : call.cell(DecodedCall.COORDINATES.get(axis));
    Cell offset = call.cell(DecodedCall.OFFSETS.get(axis));
    return offset.equals(Cell.ZERO) ? coordinate : emitter.compute(IntegerOp.ADD, Scalar.I32, coordinate, offset);
  }

  /** Without native 16-bit types, they are minimum precisions, which take 32 bits in an untyped buffer. */
  private Scalar stored(AddressOperands site, Scalar type) {
    if (native16Bit || type.bits() != Short.SIZE) {
      return type;
    }
    Range range = handles.range(site.handle());
    return range != null && range.kind().isTyped() ? type : type.isFloat() ? Scalar.F32 : Scalar.I32;
  }

  private Cell load(AddressOperands site, Scalar type, int index, boolean inRow, int field) {
    Scalar stored = stored(site, type);
    Cell value = emitter.cell(stored);
    Component component = new Component(stored, index, inRow, emitter.read(field), false);
    emitter.add(new ResourceLoad(site, component, value));
    watch(AccessKind.LOAD, site, component, Cell.ZERO);
    Conversion.Kind narrowing = type.isFloat() ? Conversion.Kind.FLOAT_TO_FLOAT : Conversion.Kind.RESIZE;
    return stored == type ? value : emitter.convert(narrowing, stored, type, value);
  }

  private void watch(AccessKind kind, AddressOperands site, Component component, Cell stored) {
    Range range = handles.range(site.handle());
    if (range == null || range.writable() || range.kind() == ResourceKind.INVALID) {
      if (component.type().bytes() == Short.BYTES) {
        emitter.note(Program.Trait.SMALL_ACCESSES);
      }
      blame.check(new ResourceAccess(kind, site, component, stored));
    }
  }

  private void requireAddress(AddressOperands site) {
    for (Cell cell : List.of(site.handle(), site.x(), site.y(), site.z())) {
      blame.require(cell, "writes at an address that depends on");
    }
  }

  private Cell[] row(DecodedCall call) {
    AddressOperands site = site(call, 1, 1, Cell.ZERO);
    Cell[] result = new Cell[Shapes.count(call.resultType())];
    for (int i = 0; i < result.length; i++) {
      result[i] = call.uses(i) ? load(site, call.firstResult(), i, true, i) : Cell.ZERO;
    }
    return result;
  }

  /** The result is four values or one vector, and then the status. */
  private Cell[] load(DecodedCall call, AddressOperands site) {
    Scalar type = call.firstResult();
    Cell[] result = new Cell[Shapes.count(call.resultType())];
    int fields = (int) call.resultType().memberCount();
    int count = result.length - 1;
    for (int i = 0; i < count; i++) {
      int field = fields == 2 ? 0 : i;
      result[i] = call.uses(field) ? load(site, type, i, false, field) : Cell.ZERO;
    }
    result[count] = Cell.ZERO;
    if (call.uses(fields - 1)) {
      int read = call.has(OperandName.MASK) ? Integer.SIZE - Integer.numberOfLeadingZeros(mask(call))
          : fields == 2 ? count : 1;
      result[count] = emitter.cell(Scalar.I32);
      emitter.add(new ResourceQuery(ResourceQuery.Kind.MAPPED, site, new Component(type, read - 1, false, -1, false),
          result[count]));
    }
    return result;
  }

  private static int mask(DecodedCall call) {
    return call.constant(OperandName.MASK, 1 << CHANNELS);
  }

  private Cell[] store(DecodedCall call, AddressOperands site, int firstValue) {
    requireAddress(site);
    Range range = handles.range(site.handle());
    int channels = range != null && range.kind().isTyped() && range.channels() > 0 ? range.channels() : CHANNELS;
    for (int i = 0; i < CHANNELS; i++) {
      if ((mask(call) & (1 << i)) != 0) {
        // An element of 64-bit scalars has twice the channels that it declares, so the value must look like filling.
        Value value = call.call().operand(firstValue + i);
        boolean padding =
            i >= channels && (value instanceof Constant || call.cell(firstValue + i).equals(call.cell(firstValue)));
        store(site, call.type(firstValue), i, call.cell(firstValue + i), padding);
      }
    }
    return new Cell[0];
  }

  private Cell[] storeVector(DecodedCall call) {
    Cell[] vector = call.vector(3);
    for (int i = 0; i < vector.length; i++) {
      store(bufferSite(call), call.type(3), i, vector[i], false);
    }
    return new Cell[0];
  }

  private void store(AddressOperands site, Scalar type, int index, Cell value, boolean padding) {
    emitter.note(Program.Trait.STORES);
    Scalar stored = stored(site, type);
    Component component = new Component(stored, index, false, -1, padding);
    if (!padding) {
      blame.require(value, "stores");
    }
    Cell bits = stored == type ? value : emitter.convert(widening(site, type, index), type, stored, value);
    emitter.add(new ResourceStore(site, component, bits));
    watch(AccessKind.STORE, site, component, bits);
  }

  /** The op does not say whether a minimum-precision integer has a sign. Only the buffer's layout does. */
  private Conversion.Kind widening(AddressOperands site, Scalar type, int index) {
    if (type.isFloat()) {
      return Conversion.Kind.FLOAT_TO_FLOAT;
    }
    Integer offset = emitter.known(site.y().low());
    return handles.holdsUnsigned(site.handle(), offset == null ? 0 : offset + index * Integer.BYTES)
        ? Conversion.Kind.RESIZE
        : Conversion.Kind.SIGN_EXTEND;
  }

  private static IntegerOp update(AtomicOpKind kind) {
    return switch (kind) {
      case ADD -> IntegerOp.ADD;
      case AND -> IntegerOp.AND;
      case OR -> IntegerOp.OR;
      case XOR -> IntegerOp.XOR;
      case IMIN -> IntegerOp.SMIN;
      case IMAX -> IntegerOp.SMAX;
      case UMIN -> IntegerOp.UMIN;
      case UMAX -> IntegerOp.UMAX;
      case EXCHANGE -> IntegerOp.EXCHANGE;
    };
  }

  private Cell[] atomic(DecodedCall call, int firstCoordinate, IntegerOp update) {
    emitter.note(Program.Trait.ATOMICS);
    Cell[] old = emitter.cells(call.resultType());
    AddressOperands site = site(call, firstCoordinate, 3, Cell.ZERO);
    Component component = new Component(call.firstResult(), 0, false, emitter.read(-1), false);
    requireAddress(site);
    blame.require(call.cell(5), "stores");
    emitter.add(
        new ResourceAtomic(site, component, update, old[0], call.cell(5), call.cellOrZero(OperandName.COMPARE_VALUE)));
    watch(AccessKind.ATOMIC, site, component, Cell.ZERO);
    return old;
  }

  /** The op's second operand is the site's level. */
  private Cell[] query(DecodedCall call, ResourceQuery.Kind kind) {
    Cell[] result = emitter.cells(call.resultType());
    for (int i = 0; i < result.length; i++) {
      if (result.length == 1 || call.uses(i)) {
        emitter.add(new ResourceQuery(kind, AddressOperands.of(call.cell(0), call.optional(1)),
            new Component(call.firstResult(), i, false, -1, false), result[i]));
      }
    }
    return result;
  }
}
