package dev.dxilkit.executor.decode;

import dev.dxilkit.executor.machine.Block;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Read;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Flushing;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Compute;
import dev.dxilkit.executor.step.Copy;
import dev.dxilkit.executor.step.Select;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands out registers, and gathers the steps of one block after another. */
final class StepEmitter {
  private final Map<Integer, Integer> registerOfConstant = new HashMap<>(Map.of(0, Cell.ZERO_REGISTER));
  private final Map<Integer, Integer> constantInRegister = new HashMap<>(Map.of(Cell.ZERO_REGISTER, 0));
  private final Set<Integer> builtins = new HashSet<>();
  private final Map<Scalar, Cell> undefined = new EnumMap<>(Scalar.class);
  private final Set<Program.Trait> traits = new HashSet<>();
  private final List<Read> reads = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<Instruction> origins = new ArrayList<>();
  private int registerCount = Builtin.FIRST_FREE_REGISTER;
  private @Nullable Instruction origin;
  private boolean keepsDenormals;
  private int instructions;

  /** Says which instruction the next steps come from. */
  void at(Instruction instruction) {
    origin = instruction;
  }

  @Nullable
  Instruction origin() {
    return origin;
  }

  /** Takes a function's rule for 32-bit denormals. Where it leaves the choice they are flushed, as GPUs do. */
  void setDenormals(@Nullable String mode) {
    keepsDenormals = "preserve".equals(mode);
  }

  void add(Step step) {
    steps.add(step);
    origins.add(Objects.requireNonNull(origin));
  }

  /** Counts one more instruction in this block. */
  void count() {
    instructions++;
  }

  void note(Program.Trait trait) {
    traits.add(trait);
  }

  /** Numbers a place where a value enters: a field of the current instruction's result, or for -1 the whole. */
  int read(int field) {
    reads.add(new Read(Objects.requireNonNull(origin), field));
    return reads.size() - 1;
  }

  void endBlock() {
    blocks.add(new Block(steps, origins, instructions));
    instructions = 0;
    steps.clear();
    origins.clear();
  }

  int register() {
    if (registerCount == Decoder.MAX_REGISTERS) {
      throw new Refusal("the shader has more than " + Decoder.MAX_REGISTERS + " values");
    }
    return registerCount++;
  }

  Cell cell(Scalar type) {
    return new Cell(register(), type.words() == 2 ? register() : Cell.ZERO_REGISTER);
  }

  Cell[] cells(Type type) {
    List<Scalar> scalars = Shapes.scalars(type);
    Cell[] cells = new Cell[scalars.size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cell(scalars.get(i));
    }
    return cells;
  }

  Cell constant(long bits) {
    return new Cell(word((int) bits), word((int) (bits >>> Integer.SIZE)));
  }

  Cell undefined(Scalar type) {
    Cell cell = undefined.get(type);
    if (cell == null) {
      cell = cell(type);
      undefined.put(type, cell);
    }
    return cell;
  }

  boolean isUndefined(Cell cell) {
    return undefined.containsValue(cell);
  }

  /** Returns the number that the next register will have. */
  int nextRegister() {
    return registerCount;
  }

  /** Returns the register that holds a word in every lane. */
  int word(int value) {
    Integer register = registerOfConstant.get(value);
    if (register == null) {
      register = register();
      registerOfConstant.put(value, register);
      constantInRegister.put(register, value);
    }
    return register;
  }

  /** Returns what a register holds, if that is a constant. */
  @Nullable
  Integer known(int register) {
    return constantInRegister.get(register);
  }

  Cell builtin(Builtin builtin) {
    return builtin(builtin, 0);
  }

  Cell builtin(Builtin builtin, int axis) {
    Cell cell = builtin.cell(axis);
    builtins.add(cell.low());
    return cell;
  }

  Cell compute(Operation operation, Scalar type, Cell... operands) {
    Cell result = cell(operation.resultType(type));
    add(Compute.of(flushing(operation, type), type, isFast(), result, operands));
    return result;
  }

  /** Returns an operation under the function's rule for denormals. */
  Operation flushing(Operation operation, Scalar type) {
    boolean flushes = !keepsDenormals && (type == Scalar.F32 || operation.resultType(type) == Scalar.F32);
    return flushes ? new Flushing(operation) : operation;
  }

  /** An op is fast unless it is precise, and arithmetic only if it says so. A cast has no flags to say it with. */
  private boolean isFast() {
    Instruction instruction = Objects.requireNonNull(origin);
    return switch (instruction.opcode()) {
      case CALL -> instruction.attachments().get("dx.precise") == null;
      case FPTRUNC -> true;
      default -> (instruction.flags() & Flags.FAST) != 0;
    };
  }

  Cell convert(Conversion.Kind kind, Scalar from, Scalar to, Cell value) {
    if (kind == Conversion.Kind.RESIZE && from.bits() <= to.bits()) {
      return value;
    }
    if (kind == Conversion.Kind.RESIZE) {
      return to.bits() == Integer.SIZE
          ? value.lowHalf()
          : compute(IntegerOp.AND, to, value.lowHalf(), constant(to.mask()));
    }
    return compute(new Conversion(kind, to), from, value);
  }

  Cell select(Cell condition, Cell ifTrue, Cell ifFalse) {
    return new Cell(select(condition, ifTrue.low(), ifFalse.low()), select(condition, ifTrue.high(), ifFalse.high()));
  }

  private int select(Cell condition, int ifTrue, int ifFalse) {
    if (ifTrue == ifFalse) {
      return ifTrue;
    }
    int result = register();
    add(new Select(result, condition.low(), ifTrue, ifFalse));
    return result;
  }

  void copy(Cell[] into, Cell[] from) {
    for (int i = 0; i < into.length; i++) {
      add(new Copy(into[i].low(), from[i].low()));
      if (into[i].isWide()) {
        add(new Copy(into[i].high(), from[i].high()));
      }
    }
  }

  List<Block> blocks() {
    return blocks;
  }

  Program.Registers registers() {
    return new Program.Registers(registerCount, constantInRegister, builtins, undefined);
  }

  List<Read> reads() {
    return reads;
  }

  Set<Program.Trait> traits() {
    return traits;
  }
}
