package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.math.Comparison;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Checking;
import dev.dxilkit.executor.step.MergeBlame;
import dev.dxilkit.executor.step.MoveBlame;
import dev.dxilkit.executor.step.RequireDefined;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Follows undefined values to where they matter. A value that may be undefined has a second register, its blame: 0 if
 * it is defined, and else the number of the cause. Where that is unsure the value counts as defined, so that no right
 * shader is stopped.
 */
final class Blame {
  private static final int NONE = Cell.ZERO_REGISTER;

  private final StepEmitter emitter;
  private final Values values;
  private final Variables variables;
  private final boolean on;
  private final Map<Integer, Integer> registers = new HashMap<>();
  private final List<Fault.Note> causes = new ArrayList<>();
  private final Set<Instruction> suspects = Collections.newSetFromMap(new IdentityHashMap<>());

  /** If it is not {@code on}, it emits nothing. */
  Blame(StepEmitter emitter, Values values, Variables variables, boolean on) {
    this.on = on;
    this.emitter = emitter;
    this.values = values;
    this.variables = variables;
  }

  /** Finds all that an {@code undef} or a load might reach, since a phi needs its blame before its operands have theirs. */
  void survey(Function function) {
    Deque<Instruction> work = new ArrayDeque<>();
    for (Instruction instruction : on ? function.instructions() : List.<Instruction>of()) {
      boolean source = instruction.opcode() == Opcode.LOAD || instruction.atomic() != null;
      for (int i = 0; i < instruction.operandCount() && instruction.opcode() != Opcode.CALL; i++) {
        source |= instruction.operand(i) instanceof ConstantUndef;
      }
      if (source && suspects.add(instruction)) {
        work.add(instruction);
      }
    }
    while (!work.isEmpty()) {
      for (Use use = work.remove().firstUse(); use != null; use = use.next()) {
        if (suspects.add(use.user())) {
          work.add(use.user());
        }
      }
    }
  }

  void declare(Instruction phi) {
    for (Cell cell : suspects.contains(phi) ? values.of(phi) : new Cell[0]) {
      registers.put(cell.low(), emitter.register());
    }
  }

  /** Adds the copy that gives a phi its blame on an edge. */
  void join(Cell phi, Cell incoming, Map<Integer, Integer> sources) {
    if (registers.get(phi.low()) instanceof Integer register) {
      sources.put(register, of(incoming));
    }
  }

  private int of(Cell cell) {
    return emitter.isUndefined(cell)
        ? emitter.word(cause("it comes from a variable that has no value yet ('undef')"))
        : registers.getOrDefault(cell.low(), NONE);
  }

  private int cause(String message) {
    causes.add(new Fault.Note(Objects.requireNonNull(emitter.origin()), message));
    return causes.size();
  }

  /** Adds a step that only a program for checking has. */
  void check(Step step) {
    if (on) {
      emitter.add(step);
    }
  }

  void require(Cell cell, String action) {
    int blame = on ? of(cell) : NONE;
    if (blame != NONE) {
      emitter.add(new Checking(new RequireDefined(blame, action, causes)));
    }
  }

  /** Follows an access of a variable that has just been decoded. */
  void access(AccessKind kind, Cell pointer, int offset, Cell value) {
    Variable variable = variables.behind(pointer);
    if (!on || (variable != null && variable.scope() == Variable.Scope.CONSTANT)) {
      return;
    }
    if (kind == AccessKind.STORE) {
      emitter.add(new Checking(new MoveBlame(kind, pointer, offset, of(value), 0)));
      return;
    }
    int register = emitter.register();
    registers.put(value.low(), register);
    emitter.add(new Checking(new MoveBlame(kind, pointer, offset, register,
        cause(
            "it comes from reading " + (variable == null ? "memory" : variable.description()) + " before any write"))));
  }

  /** Gives blame to the results of an instruction that lie in registers from {@code fresh} on. */
  void follow(Instruction instruction, int fresh) {
    if (!suspects.contains(instruction) || !passesOn(instruction)) {
      return;
    }
    Cell[] results = values.of(instruction);
    for (int i = 0; i < results.length; i++) {
      if (results[i].low() >= fresh && emitter.known(results[i].low()) == null && !emitter.isUndefined(results[i])) {
        registers.put(results[i].low(), switch (instruction.opcode()) {
          case SELECT -> select(instruction, i);
          case AND, OR, MUL, FMUL -> masked(instruction, i);
          default -> merged(instruction, i);
        });
      }
    }
  }

  /** A call is followed only if it is an op that works within a lane. */
  private static boolean passesOn(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD, ATOMICRMW, CMPXCHG, ALLOCA, EXTRACTELEMENT, INSERTELEMENT -> false;
      case CALL -> !instruction.type().isVoid() && OpCall.of(instruction) instanceof OpCall call
          && !(call.builtIn() instanceof DxilOp op && OpGroups.isWave(op));
      default -> !instruction.type().isVoid();
    };
  }

  private Cell operand(Instruction instruction, int operand, int element) {
    Cell[] cells = values.of(instruction.operand(operand));
    return cells.length == 1 ? cells[0] : element < cells.length ? cells[element] : Cell.ZERO;
  }

  private int merged(Instruction instruction, int element) {
    boolean call = instruction.opcode() == Opcode.CALL;
    int blame = NONE;
    for (int i = 0; i < (call ? instruction.argumentCount() : instruction.operandCount()); i++) {
      // An op takes undef for an operand that it does not use.
      if (!(call && instruction.operand(i) instanceof Constant)) {
        blame = merge(blame, of(operand(instruction, i, element)));
      }
    }
    return blame;
  }

  private int merge(int left, int right) {
    if (left == NONE || right == NONE || left == right) {
      return left == NONE ? right : left;
    }
    int result = emitter.register();
    emitter.add(new Checking(new MergeBlame(result, left, right)));
    return result;
  }

  private int select(Instruction instruction, int element) {
    Cell condition = operand(instruction, 0, element);
    return merge(of(condition), emitter.select(condition, word(of(operand(instruction, 1, element))),
        word(of(operand(instruction, 2, element)))).low());
  }

  /** A defined operand can settle the result: zero in a product, and a mask, which may keep only defined bits. */
  private int masked(Instruction instruction, int element) {
    Cell left = operand(instruction, 0, element);
    Cell right = operand(instruction, 1, element);
    int leftBlame = of(left);
    int rightBlame = of(right);
    if (leftBlame == NONE && rightBlame == NONE) {
      return NONE;
    }
    Scalar type = Shapes.scalar(instruction.type());
    if (type != Scalar.I1 && instruction.opcode() == Opcode.AND && emitter.known(right.low()) instanceof Integer mask
        && Integer.bitCount(mask + 1) != 1) {
      // Inserting a bit field clears part of a word that is not whole yet.
      return NONE;
    }
    Cell settles = emitter.constant(instruction.opcode() == Opcode.OR ? type.mask() : 0);
    return merge(unless(right, rightBlame, settles, type, leftBlame),
        unless(left, leftBlame, settles, type, rightBlame));
  }

  private int unless(Cell other, int otherBlame, Cell settles, Scalar type, int blame) {
    if (blame == NONE) {
      return NONE;
    }
    Cell equal = emitter.compute(Comparison.SAME, type.words() == 2 ? Scalar.I64 : Scalar.I32, other, settles);
    return emitter.select(equal, word(otherBlame), word(blame)).low();
  }

  private static Cell word(int register) {
    return new Cell(register, Cell.ZERO_REGISTER);
  }
}
