package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Copy;
import dev.dxilkit.executor.step.Discard;
import dev.dxilkit.executor.step.Payload;
import dev.dxilkit.executor.step.Print;
import dev.dxilkit.executor.step.StageRead;
import dev.dxilkit.executor.step.StageWrite;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops with which a graphics stage takes its inputs and gives its outputs. */
final class StageOps {
  private final StepEmitter emitter;
  private final Variables variables;
  private final Blame blame;
  private final EntryPoint entry;
  private final Map<Integer, Cell> temporaries = new HashMap<>();
  private @Nullable Cell payload;

  StageOps(StepEmitter emitter, Variables variables, Blame blame, EntryPoint entry) {
    this.blame = blame;
    this.emitter = emitter;
    this.variables = variables;
    this.entry = entry;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    return switch (call.op()) {
      case TEMP_REG_LOAD, TEMP_REG_STORE -> temporary(call);
      // No clock is the same in two runs.
      case CYCLE_COUNTER_LEGACY -> new Cell[] {emitter.undefined(Scalar.I32), emitter.undefined(Scalar.I32)};
      default -> entry.stage() == Stage.COMPUTE ? null : graphics(call);
    };
  }

  private Cell @Nullable [] graphics(DecodedCall call) {
    Signatures signatures = entry.signatures();
    return switch (call.op()) {
      case LOAD_INPUT, EVAL_CENTROID, EVAL_SAMPLE_INDEX, EVAL_SNAPPED, ATTRIBUTE_AT_VERTEX ->
          read(call, signatures.input());
      case LOAD_OUTPUT_CONTROL_POINT ->
          read(call, entry.stage() == Stage.HULL ? signatures.output() : signatures.input());
      case LOAD_PATCH_CONSTANT -> read(call, signatures.patchOrPrimitive());
      case STORE_OUTPUT, STORE_VERTEX_OUTPUT -> write(call, signatures.output());
      case STORE_PATCH_CONSTANT, STORE_PRIMITIVE_OUTPUT -> write(call, signatures.patchOrPrimitive());
      case SAMPLE_INDEX, COVERAGE, INNER_COVERAGE, GS_INSTANCE_ID, DOMAIN_LOCATION, OUTPUT_CONTROL_POINT_ID,
          PRIMITIVE_ID, VIEW_ID, START_VERTEX_LOCATION, START_INSTANCE_LOCATION, RENDER_TARGET_GET_SAMPLE_COUNT,
          RENDER_TARGET_GET_SAMPLE_POSITION -> systemValue(call);
      case EMIT_STREAM, CUT_STREAM, EMIT_THEN_CUT_STREAM -> give(call, call.cell(0), List.of(Cell.ZERO));
      case SET_MESH_OUTPUT_COUNTS -> give(call, Cell.ZERO, call.cells(0, 2));
      case EMIT_INDICES -> give(call, call.cell(0), call.cells(1, 4));
      case GET_MESH_PAYLOAD -> takePayload(call);
      case DISPATCH_MESH -> dispatchMesh(call);
      case DISCARD -> {
        blame.require(call.cell(0), "discards on");
        yield none(new Discard(call.cell(0)));
      }
      default -> null;
    };
  }

  private Cell[] none(Step step) {
    emitter.add(step);
    return new Cell[0];
  }

  private static SignatureElement element(DecodedCall call, List<SignatureElement> signature) {
    return call.choose(0, signature);
  }

  /** After the element, its row and its column, these ops have a vertex, a sample or an offset. */
  private Cell[] read(DecodedCall call, List<SignatureElement> signature) {
    Cell result = emitter.cell(call.firstResult());
    Port port = new Port(call.op(), element(call, signature), call.firstResult(), emitter.read(-1));
    emitter.add(new StageRead(port, call.cell(1), call.cell(2), further(call, 3), further(call, 4), result));
    return new Cell[] {result};
  }

  private Cell[] write(DecodedCall call, List<SignatureElement> signature) {
    Port port = new Port(call.op(), element(call, signature), call.type(3), -1);
    blame.require(call.cell(3), "outputs");
    return none(new StageWrite(port, call.cell(1), call.cell(2), further(call, 4), call.cell(3)));
  }

  private static Cell further(DecodedCall call, int operand) {
    return operand < call.operandCount() ? call.optional(operand) : Cell.ZERO;
  }

  /** The op's operand is the row, and a field of its result the column. */
  private Cell[] systemValue(DecodedCall call) {
    Cell[] result = emitter.cells(call.resultType());
    for (int i = 0; i < result.length; i++) {
      Port port = new Port(call.op(), null, call.firstResult(), emitter.read(result.length == 1 ? -1 : i));
      emitter.add(new StageRead(port, further(call, 0), emitter.constant(i), Cell.ZERO, Cell.ZERO, result[i]));
    }
    return result;
  }

  /** Writes some words, each as a column. */
  private Cell[] give(DecodedCall call, Cell index, List<Cell> words) {
    Port port = new Port(call.op(), null, Scalar.I32, -1);
    for (int i = 0; i < words.size(); i++) {
      emitter.add(new StageWrite(port, Cell.ZERO, emitter.constant(i), index, words.get(i)));
    }
    return new Cell[0];
  }

  private Cell[] takePayload(DecodedCall call) {
    Type type = pointee(call.resultType());
    Cell pointer = payload != null ? payload : variables.hidden("the payload", type, Variable.Scope.GROUP);
    payload = pointer;
    emitter.add(new Payload(true, pointer, members(type)));
    return new Cell[] {pointer};
  }

  private Cell[] dispatchMesh(DecodedCall call) {
    emitter.add(new Payload(false, call.cell(3), members(pointee(call.call().operand(3).type()))));
    return give(call, Cell.ZERO, call.cells(0, 3));
  }

  private static Type pointee(Type type) {
    if (type instanceof PointerType pointer && pointer.pointee() instanceof Type pointee) {
      return pointee;
    }
    throw new Refusal("a payload must be given by a typed pointer");
  }

  private List<Payload.Member> members(Type type) {
    List<Payload.Member> members = new ArrayList<>(Shapes.count(type));
    collect(type, 0, members);
    return members;
  }

  private void collect(Type type, int offset, List<Payload.Member> members) {
    if (!Shapes.isComposite(type)) {
      members.add(new Payload.Member(offset, new Port(DxilOp.GET_MESH_PAYLOAD, null, Shapes.scalar(type), -1)));
      return;
    }
    for (int i = 0; i < type.memberCount(); i++) {
      collect(type.member(i), offset + variables.offsetOf(type, i), members);
    }
  }

  /** A temporary register of shader model 5, which converted shaders keep a word in. */
  private Cell[] temporary(DecodedCall call) {
    if (call.op() == DxilOp.TEMP_REG_STORE && emitter.known(call.cell(0).low()) instanceof Integer index
        && PrintRegister.of(index) instanceof PrintRegister piece) {
      emitter.note(Program.Trait.PRINTS);
      return none(new Print(piece, call.cell(1)));
    }
    int number = call.constant(OperandName.INDEX, 1 << 16);
    Cell register = temporaries.computeIfAbsent(number, index -> emitter.cell(Scalar.I32));
    if (call.op() == DxilOp.TEMP_REG_STORE) {
      return none(new Copy(register.low(), call.cell(1).low()));
    }
    Cell result = emitter.cell(Scalar.I32);
    emitter.add(new Copy(result.low(), register.low()));
    return new Cell[] {emitter.convert(Conversion.Kind.RESIZE, Scalar.I32, call.firstResult(), result)};
  }
}
