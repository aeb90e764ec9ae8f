package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.resource.HandleType;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells what kind of memory the root of an address stands for. */
final class Roots {
  private final Unit unit;
  private final ConstantBuffers constantBuffers;
  private final Map<Layouts.Rules, Layouts> layouts = new EnumMap<>(Layouts.Rules.class);
  private final Set<Value> indexed = new HashSet<>();
  private final Map<Value, ArrayMemory> arrays = new HashMap<>();
  private final Map<Function, Map<Value, CellMemory>> cells = new HashMap<>();
  private final Map<Value, Buffer> buffers = new HashMap<>();

  /** What a handle is for. A buffer that is just bytes has no layout. */
  private record Buffer(HandleType type, @Nullable Layout layout) {}

  Roots(Unit unit, ConstantBuffers constantBuffers) {
    this.unit = unit;
    this.constantBuffers = constantBuffers;
  }

  /** Whether a root points at an element of a resource. */
  static boolean isElement(Value root) {
    return Intrinsics.is(root, Intrinsic.DX_RESOURCE_GETPOINTER);
  }

  /** Notes that a root is accessed at a computed offset. All are noted before any memory is asked for. */
  void markIndexed(Value root) {
    indexed.add(root);
  }

  /** Whether every byte of the object is kept. */
  boolean keepsPadding(Value root) {
    return root instanceof GlobalVariable variable ? variable.addressSpace() == 0
        : root instanceof Instruction local && local.opcode() == Opcode.ALLOCA;
  }

  private Layout layout(Layouts.Rules rules, Type type, TrackedValue user) {
    Layouts maker = layouts.get(rules);
    if (maker == null) {
      maker = new Layouts(unit.module(), rules);
      layouts.put(rules, maker);
    }
    return maker.of(type, user);
  }

  /** The layout of the object that {@code access} reaches; null if the object is just bytes. */
  @Nullable
  Layout layoutOf(Instruction access, Value root) {
    if (root instanceof GlobalVariable variable) {
      ConstantBuffers.Member member = constantBuffers.member(variable);
      return member == null ? layout(rulesOf(access, variable), variable.valueType(), variable)
          : layout(HandleType.of(unit, access, member.buffer().valueType()).rules(unit), member.type(), variable);
    }
    if (root instanceof Instruction local && local.opcode() == Opcode.ALLOCA) {
      if (!(local.operand(0) instanceof ConstantInt count) || count.value() < 0) {
        throw unit.error(local, "a local in DXIL must have a constant size");
      }
      Type type = local.sourceType();
      return layout(Layouts.Rules.AS_WRITTEN, count.value() == 1 ? type : new ArrayType(type, count.value()), local);
    }
    if (!isElement(root)) {
      throw unit.error(access, "this pointer does not lead to a variable or a buffer: DXIL has no other memory, and "
          + "cannot keep a pointer in memory or take one as a parameter");
    }
    return bufferOf(access, (Instruction) root).layout();
  }

  private Buffer bufferOf(Instruction access, Instruction pointer) {
    Buffer buffer = buffers.get(pointer.operand(0));
    if (buffer == null) {
      HandleType type = HandleType.of(unit, access, pointer.operand(0).type());
      if (type.kind() == ResourceKind.SAMPLER || (!type.kind().isTexture() && !pointer.operand(1).type().isInt(32))) {
        throw unit.error(pointer, "a resource of the kind " + type.kind() + " takes no index of type "
            + pointer.operand(1).type());
      }
      boolean bytes = type.kind() == ResourceKind.RAW_BUFFER || type.kind() == ResourceKind.CBUFFER;
      buffer = new Buffer(type, bytes ? null : layout(type.rules(unit), type.element(), access));
      buffers.put(pointer.operand(0), buffer);
    }
    return buffer;
  }

  private Layouts.Rules rulesOf(Instruction access, GlobalVariable variable) {
    if (variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      return Layouts.Rules.PACKED;
    }
    if (variable.addressSpace() != 0 || variable.isDeclaration()) {
      throw unit.error(access, "'" + ByteStrings.decode(variable.name()) + "' is not static, group-shared or a member "
          + "of a constant buffer in !hlsl.cbs");
    }
    return Layouts.Rules.AS_WRITTEN;
  }

  Memory memoryOf(Instruction access, Value root) {
    if (isElement(root)) {
      return element((Instruction) root, bufferOf(access, (Instruction) root));
    }
    Layout layout = Objects.requireNonNull(layoutOf(access, root));
    ConstantBuffers.Member member = constantBuffers.member(root);
    if (member != null) {
      return new ConstantMemory(constantBuffers.handle(access, member), Offset.of(member.offset()), layout);
    }
    if (indexed.contains(root) || outlivesCall(root)) {
      return arrays.computeIfAbsent(root, key -> new ArrayMemory(unit, (TrackedValue) key, layout));
    }
    return cells.computeIfAbsent(access.function(), key -> new HashMap<>())
        .computeIfAbsent(root, key -> new CellMemory(unit, access.function(), layout, Image.of(unit, key)));
  }

  /** A shader is one call, so its statics are as good as locals. A library binds its resources anew in each call. */
  private boolean outlivesCall(Value root) {
    return root instanceof GlobalVariable variable && (variable.addressSpace() != 0
        || (unit.target().isLibrary() && Statics.holdsState(variable)));
  }

  private static Memory element(Instruction pointer, Buffer buffer) {
    Value handle = pointer.operand(0);
    Value index = pointer.operand(1);
    HandleType type = buffer.type();
    if (type.kind() == ResourceKind.CBUFFER) {
      return new ConstantMemory(handle, Offset.ZERO.plus(index, 1), null);
    }
    return type.kind().isTyped() ? new TypedMemory(handle, index, type, Objects.requireNonNull(buffer.layout()))
        : new RawMemory(handle, index, type.element(), buffer.layout(), type.writable());
  }
}
