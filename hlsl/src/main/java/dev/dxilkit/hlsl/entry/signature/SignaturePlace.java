package dev.dxilkit.hlsl.entry.signature;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.NumberPlace;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of an input or an output. */
final class SignaturePlace extends LValue {
  private final Wire wire;
  private final Value position;
  private final @Nullable Value vertex;

  /**
   * A place on a wire.
   *
   * @param position which value of this type it is, within the enclosing arrays
   * @param vertex null while the outer array of an arrayed port is still to be indexed
   */
  SignaturePlace(Generator generator, HlslType type, Wire wire, Value position, @Nullable Value vertex) {
    super(generator, type);
    this.wire = wire;
    this.position = position;
    this.vertex = vertex;
  }

  @Override
  public boolean isUnchanging() {
    return wire.port.isRead();
  }

  @Override
  public LValue member(int index) {
    return new SignaturePlace(generator, type().part(index), wire.members.get(index), position, vertex);
  }

  @Override
  public LValue element(Value index) {
    if (vertex == null) {
      return new SignaturePlace(generator, type().part(0), wire, position, index);
    }
    Code code = generator.code();
    return new SignaturePlace(generator, type().part(0), wire,
        code.binary(Opcode.ADD, code.binary(Opcode.MUL, position, type().partCount()), index), vertex);
  }

  /** An op needs its column as a constant, and an output cannot be read back, so each choice is a branch. */
  @Override
  public LValue computedComponent(Value index) {
    if (wire.port.isRead()) {
      return super.computedComponent(index);
    }
    NumericType part = ((NumericType) type()).element();
    return new NumberPlace(generator, part) {
      @Override
      public Value[] read(int[] picks) {
        return SignaturePlace.this.read(picks);
      }

      @Override
      public void write(int[] picks, Value[] values) {
        LValue whole = SignaturePlace.this;
        for (int i = 0; i < whole.type().leafCount() / part.size(); i++) {
          Value choice = Constants.i32(i);
          generator.flow().ifThen(generator.code().compare(Predicate.EQ, index, choice),
              () -> whole.subscript(choice).write(picks, values));
        }
      }
    };
  }

  @Override
  public Value[] read(int[] picks) {
    if (!wire.port.isRead()) {
      throw generator.error("the outputs of a mesh shader can only be written");
    }
    NumericType type = requireNonNull(wire.type);
    SemanticKind kind = requireNonNull(wire.numbering).semantic.kind();
    Interpretation interpretation = wire.port.interpret(kind);
    boolean byOp = interpretation == Interpretation.NOT_IN_SIGNATURE || interpretation == Interpretation.SHADOW;
    Code code = generator.code();
    Value[] values = new Value[picks.length];
    for (int i = 0; i < picks.length; i++) {
      if (byOp) {
        values[i] = code.convert(systemValue(kind, picks[i]),
            kind == SemanticKind.DOMAIN_LOCATION ? ScalarKind.FLOAT
                : kind == SemanticKind.START_VERTEX_LOCATION ? ScalarKind.INT : ScalarKind.UINT,
            type.kind());
      } else {
        Value stored = access(type, picks[i], null);
        values[i] = type.kind() == ScalarKind.BOOL ? code.convert(stored, ScalarKind.UINT, ScalarKind.BOOL) : stored;
      }
    }
    return values;
  }

  @Override
  public void write(int[] picks, Value[] values) {
    if (wire.port.isRead()) {
      throw generator.error("an input patch or primitive cannot be written to");
    }
    NumericType type = requireNonNull(wire.type);
    for (int i = 0; i < picks.length; i++) {
      if (wire.precise) {
        generator.markPrecise(values[i]);
      }
      access(type, picks[i], type.kind() == ScalarKind.BOOL
          ? generator.code().convert(values[i], ScalarKind.BOOL, ScalarKind.UINT) : values[i]);
    }
  }

  /** Loads a component, or stores a value there. */
  private Value access(NumericType type, int component, @Nullable Value stored) {
    Code code = generator.code();
    int major = type.storedPosition(component) / type.vectorLength();
    int minor = type.storedPosition(component) % type.vectorLength();
    Value row = code.binary(Opcode.ADD, code.binary(Opcode.MUL, position, type.vectorCount()), major);
    List<Value> operands = new ArrayList<>(5);
    operands.add(wire.split ? code.binary(Opcode.ADD, row, wire.element) : Constants.i32(wire.element));
    operands.add(wire.split ? Constants.i32(0) : row);
    operands.add(Constants.i8(minor));
    if (stored != null) {
      operands.add(stored);
    }
    if (wire.port.isArrayed() || wire.port.op == DxilOp.LOAD_INPUT) {
      operands.add(requireNonNull(vertex));
    }
    return code.op(wire.port.op, MemoryTypes.scalar(type.kind()), operands.toArray(new Value[0]));
  }

  private Value systemValue(SemanticKind kind, int component) {
    Code code = generator.code();
    return switch (kind) {
      case DISPATCH_THREAD_ID -> code.op(DxilOp.THREAD_ID, Types.I32, Constants.i32(component));
      case GROUP_ID -> code.op(DxilOp.GROUP_ID, Types.I32, Constants.i32(component));
      case GROUP_THREAD_ID -> code.op(DxilOp.THREAD_ID_IN_GROUP, Types.I32, Constants.i32(component));
      case DOMAIN_LOCATION -> code.op(DxilOp.DOMAIN_LOCATION, Types.FLOAT, Constants.i8(component));
      case GROUP_INDEX -> code.op(DxilOp.FLATTENED_THREAD_ID_IN_GROUP, Types.I32);
      case OUTPUT_CONTROL_POINT_ID -> code.op(DxilOp.OUTPUT_CONTROL_POINT_ID, Types.I32);
      case GS_INSTANCE_ID -> code.op(DxilOp.GS_INSTANCE_ID, Types.I32);
      case PRIMITIVE_ID -> code.op(DxilOp.PRIMITIVE_ID, Types.I32);
      case SAMPLE_INDEX -> code.op(DxilOp.SAMPLE_INDEX, Types.I32);
      case COVERAGE -> code.op(DxilOp.COVERAGE, Types.I32);
      case INNER_COVERAGE -> code.op(DxilOp.INNER_COVERAGE, Types.I32);
      case VIEW_ID -> code.op(DxilOp.VIEW_ID, Types.I32);
      case START_VERTEX_LOCATION -> code.op(DxilOp.START_VERTEX_LOCATION, Types.I32);
      case START_INSTANCE_LOCATION -> code.op(DxilOp.START_INSTANCE_LOCATION, Types.I32);
      // A culled primitive has no pixels.
      case CULL_PRIMITIVE -> Constants.i32(0);
      default -> throw new IllegalArgumentException("no op reads " + kind);
    };
  }
}
