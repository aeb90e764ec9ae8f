package dev.dxilkit.executor.decode;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.GroupShape;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Routine;
import dev.dxilkit.executor.machine.Traced;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Control;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes an entry point and the functions that it calls. */
public final class Decoder {
  static final int MAX_REGISTERS = 1 << 22;
  private static final int MAX_THREADS = 1024;
  private static final int MAX_CALL_DEPTH = 64;
  private static final long MAX_BYTES_PER_GROUP = 1 << 28;

  private final StepEmitter emitter = new StepEmitter();
  private final Variables variables;
  private final Purpose purpose;
  private final Values values;
  private final Blame blame;
  private final Instructions instructions;
  private final Ops ops;
  private final IdentityHashMap<Function, Callee> decoded = new IdentityHashMap<>();
  private final List<Function> callers = new ArrayList<>();

  /** A function, with the cells that it leaves its result in. Nothing recurses, so its registers can be static. */
  private record Callee(Routine routine, Cell[] result, int depth) {}

  /** What a program is decoded for. Each does all that the one before does. */
  public enum Purpose {
    COMPARING, CHECKING, TRACING
  }

  private Decoder(Shader shader, Purpose purpose) {
    this.purpose = purpose;
    variables = new Variables(emitter, shader.module().dataLayout(), shader.debug());
    values = new Values(emitter, variables);
    blame = new Blame(emitter, values, variables, purpose != Purpose.COMPARING);
    instructions = new Instructions(emitter, values, variables, blame);
    ops = new Ops(emitter, values, variables, blame, shader);
  }

  /**
   * Decodes a shader of any stage but those of libraries.
   *
   * @throws DiagnosticException if it has anything that cannot be run
   */
  public static Program decode(Shader shader, Purpose purpose) {
    Decoder decoder = new Decoder(shader, purpose);
    try {
      return decoder.program(shader);
    } catch (Refusal refusal) {
      Instruction origin = decoder.emitter.origin();
      String message = String.valueOf(refusal.getMessage());
      throw new DiagnosticException(origin == null ? Diagnostic.error(message) : shader.debug().error(origin, message));
    }
  }

  private Program program(Shader shader) {
    EntryPoint entry = shader.entry();
    var threads = entry.group().threads();
    int x = shader.hasGroups() ? threads.x() : 1;
    int y = shader.hasGroups() ? threads.y() : 1;
    int z = shader.hasGroups() ? threads.z() : 1;
    if (x < 1 || y < 1 || z < 1 || (double) x * y * z > MAX_THREADS) {
      throw new DiagnosticException("a group has from 1 to " + MAX_THREADS + " threads, not " + x + "x" + y + "x" + z);
    }
    Routine patch = entry.state() instanceof StageState.Hull hull ? entry(hull.patchConstantFunction()) : null;
    Routine routine = patch != null && entry.function() == null ? null : entry(entry.function());
    // Shader model 6.6 fixes the quads of a two-dimensional group. Before it, they are any four lanes in a row.
    boolean tiled = emitter.traits().contains(Program.Trait.QUADS) && shader.metadata().model().atLeast(6, 6)
        && x % 2 == 0 && y % 2 == 0;
    Program program = new Program(emitter.blocks(), routine, patch, new GroupShape(x, y, z, tiled),
        emitter.registers(), variables.all(), ops.handles().ranges(), ops.queryCount(), emitter.reads(),
        emitter.traits());
    int lanes = shader.hasGroups() ? x * y * z : Shader.USUAL_WAVE_SIZE;
    if (program.wordsPerGroup(lanes) * Integer.BYTES > MAX_BYTES_PER_GROUP) {
      throw new DiagnosticException(
          "one group's values and variables need more than " + MAX_BYTES_PER_GROUP + " bytes");
    }
    return program;
  }

  private Routine entry(@Nullable Function function) {
    if (function == null || function.isDeclaration() || !function.arguments().isEmpty()) {
      throw new DiagnosticException("the entry point must be a function with a body and no parameters");
    }
    return function(function).routine();
  }

  private Callee function(Function function) {
    Callee callee = decoded.get(function);
    if (callee == null) {
      if (callers.contains(function)) {
        throw new Refusal("cannot run a recursive call, which DXIL forbids");
      }
      checkDepth(callers.size());
      callers.add(function);
      callee = body(function);
      callers.removeLast();
      decoded.put(function, callee);
    }
    return callee;
  }

  private static void checkDepth(int depth) {
    if (depth > MAX_CALL_DEPTH) {
      throw new Refusal("calls nest at most " + MAX_CALL_DEPTH + " deep");
    }
  }

  /** Decodes the callees first, so that a function's blocks follow theirs and stay together. */
  private Callee body(Function function) {
    emitter.at(function.entry().terminator());
    BlockOrder order = new BlockOrder(function);
    int depth = 0;
    for (BlockOrder.Entry entry : order.entries()) {
      for (Instruction instruction : entry.block()) {
        Function called = instruction.calledFunction();
        if (called != null && !called.isDeclaration()) {
          emitter.at(instruction);
          depth = Math.max(depth, function(called).depth() + 1);
          checkDepth(depth);
        }
      }
    }
    emitter.setDenormals(function.attributes().function().string("fp32-denorm-mode"));
    for (Argument argument : function.arguments()) {
      values.define(argument, emitter.cells(argument.type()));
    }
    Cell[] result = emitter.cells(function.valueType().result());
    int start = emitter.blocks().size();
    blame.survey(function);
    blocks(order, new Jumps(emitter, values, blame, order, start), result);
    return new Callee(new Routine(start, emitter.blocks().size()), result, depth);
  }

  private void blocks(BlockOrder order, Jumps jumps, Cell[] result) {
    for (BlockOrder.Entry entry : order.entries()) {
      if (!entry.turn()) {
        jumps.declarePhis(entry.block());
      }
    }
    for (BlockOrder.Entry entry : order.entries()) {
      if (entry.turn()) {
        emitter.note(Program.Trait.LOOPS);
        jumps.turn(entry.block());
      } else {
        for (Instruction at : entry.block()) {
          emitter.at(at);
          if (at.opcode() != Opcode.PHI) {
            emitter.count();
            instruction(at, jumps, result);
          }
          if (purpose == Purpose.TRACING) {
            trace(at);
          }
        }
      }
      emitter.endBlock();
    }
  }

  /** Shows an instruction that gives or stores numbers. */
  private void trace(Instruction instruction) {
    List<Value> shown = new ArrayList<>();
    if (instruction.opcode() == Opcode.STORE) {
      shown.add(instruction.operand(0));
    } else if (!instruction.type().isVoid()) {
      shown.add(instruction);
    } else if (OpCall.of(instruction) instanceof OpCall call && !call.is(DxilOp.TEMP_REG_STORE)) {
      for (int i = 0; i < call.op().operands().size(); i++) {
        String name = call.op().operands().get(i).name();
        if ((name.startsWith("value") || name.equals("condition")) && !(call.operand(i) instanceof ConstantUndef)) {
          shown.add(call.operand(i));
        }
      }
    }
    List<Cell> cells = new ArrayList<>();
    List<Scalar> types = new ArrayList<>();
    for (Value value : shown) {
      if (value.type().scalar() instanceof IntType || value.type().scalar() instanceof FloatType) {
        Collections.addAll(cells, values.of(value));
        types.addAll(Shapes.scalars(value.type()));
      }
    }
    if (!cells.isEmpty()) {
      emitter.add(new Traced(instruction, cells, types));
    }
  }

  private void instruction(Instruction instruction, Jumps jumps, Cell[] result) {
    int fresh = emitter.nextRegister();
    switch (instruction.opcode()) {
      case BR, SWITCH -> jumps.decode(instruction);
      case RET -> {
        if (instruction.operandCount() == 1) {
          emitter.copy(result, values.of(instruction.operand(0)));
        }
      }
      case UNREACHABLE -> emitter.add(Control.UNREACHABLE);
      case CALL -> {
        values.define(instruction, call(instruction));
        blame.follow(instruction, fresh);
      }
      default -> {
        if (!ops.handles().readsSymbol(instruction)) {
          values.define(instruction, instructions.decode(instruction));
          blame.follow(instruction, fresh);
        }
      }
    }
  }

  private Cell[] call(Instruction call) {
    OpCall op = OpCall.of(call);
    if (op != null) {
      return ops.decode(op);
    }
    Function function = call.calledFunction();
    if (function == null) {
      throw new Refusal("cannot run a call through a pointer");
    }
    if (function.isDeclaration()) {
      String name = function.name();
      if (call.type().isVoid()
          && (name.startsWith("llvm.dbg.") || name.startsWith("llvm.lifetime.") || name.equals("llvm.donothing"))) {
        return new Cell[0];
      }
      throw new Refusal("cannot run '" + ByteStrings.decode(name) + "', which is no known op and has no body");
    }
    Callee callee = function(function);
    for (int i = 0; i < function.arguments().size(); i++) {
      emitter.copy(values.of(function.arguments().get(i)), values.of(call.operand(i)));
    }
    emitter.add(callee.routine());
    Cell[] result = emitter.cells(call.type());
    emitter.copy(result, callee.result());
    return result;
  }
}
