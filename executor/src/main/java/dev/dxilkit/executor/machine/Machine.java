package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.math.Variation;
import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.ir.Instruction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one run. It holds one batch of groups at a time, so its size does not depend on their number. */
public final class Machine {
  /** The blame of a word of memory that nothing has written. */
  public static final int UNWRITTEN = -1;
  private final Program program;
  private final Host host;
  private final Lanes lanes;
  private final int[][] registers;
  /** The registers that are known to hold the same word in every lane. */
  private final boolean[] uniform;
  private final int[][] memory;
  /** For each word of memory, why it is undefined, or 0. It is made when it is first asked for. */
  private final int[] @Nullable [] blame;
  private final Scheduler scheduler;
  private final Handles handles;
  private final Budget budget;
  private Wave wave;
  private final LaneSet selected = new LaneSet();
  private LaneSet active = new LaneSet();
  private @Nullable Instruction instruction;
  private @Nullable Variation variation;
  private boolean hasHelpers;
  private boolean wroteAstray;

  /** Prepares to run a program. The host may be asked for nothing until the first run. */
  public Machine(Program program, Host host, Lanes lanes, long maxIterations) {
    this.program = program;
    this.host = host;
    this.lanes = lanes;
    registers = new int[program.registers().count()][lanes.count()];
    uniform = new boolean[registers.length];
    for (Map.Entry<Integer, Integer> entry : program.registers().constants().entrySet()) {
      Arrays.fill(registers[entry.getKey()], entry.getValue());
      uniform[entry.getKey()] = true;
    }
    memory = new int[program.variables().size()][];
    for (int i = 0; i < memory.length; i++) {
      memory[i] = variable(i).allocate(lanes);
    }
    blame = new int[memory.length][];
    handles = new Handles(this, program, lanes.count());
    scheduler = new Scheduler(program.blocks());
    budget = new Budget(lanes.count(), maxIterations);
    for (int lane = 0; lane < lanes.count(); lane++) {
      registers[Builtin.LANE_IN_BATCH.register()][lane] = lane;
      registers[Builtin.GROUP_IN_BATCH.register()][lane] = lane / lanes.groupSize();
    }
    setWaveSize(lanes.waveSize());
  }

  /** Cuts each group into waves of another size. */
  public void setWaveSize(int size) {
    wave = new Wave(register(Builtin.LANE_IN_WAVE.register()), size, groupSize());
    for (int lane = 0; lane < lanes.count(); lane++) {
      registers[Builtin.LANE_IN_WAVE.register()][lane] = lane % groupSize() % size;
      registers[Builtin.WAVE_IN_GROUP.register()][lane] = lane % groupSize() / size;
    }
    Arrays.fill(registers[Builtin.WAVE_SIZE.register()], size);
    Arrays.fill(registers[Builtin.WAVE_COUNT.register()], Math.ceilDiv(groupSize(), size));
  }

  /** Forgets the last batch. Without a variation, undefined values are zero and floats round to nearest. */
  public void reset(@Nullable Variation next) {
    variation = next;
    budget.reset();
    scheduler.reset();
    handles.reset();
    wroteAstray = false;
    if (hasHelpers) {
      Arrays.fill(registers[Builtin.HELPER.register()], 0);
      hasHelpers = false;
    }
    for (Map.Entry<Scalar, Cell> entry : program.registers().undefined().entrySet()) {
      set(entry.getValue(), 0, undefined(entry.getKey(), -1));
      broadcast(entry.getValue().low());
      broadcast(entry.getValue().high());
    }
  }

  /**
   * Runs a function with fresh variables in the first {@code count} lanes.
   *
   * @throws Fault if a thread goes wrong
   */
  public void run(Routine routine, int count) {
    for (int i = 0; i < memory.length; i++) {
      variable(i).initialize(memory[i], variation);
      if (blame[i] instanceof int[] words) {
        forget(i, words);
      }
    }
    scheduler.add(routine.start(), 0, count);
    scheduler.run(this, routine);
  }

  /** Returns a register itself, with a word for each lane. */
  public int[] register(int number) {
    return registers[number];
  }

  /** Tells whether a register is known to hold the same word in every lane. */
  public boolean isUniform(int register) {
    return uniform[register];
  }

  /** Gives every lane of a register the word of lane 0. */
  public void broadcast(int register) {
    int[] words = registers[register];
    if (!uniform[register] || words[0] != words[words.length - 1]) {
      Arrays.fill(words, words[0]);
    }
    uniform[register] = true;
  }

  /** Says that the lanes of a register, which may have been broadcast to before, are about to differ. */
  public void markVarying(int register) {
    uniform[register] = false;
  }

  /** Copies some lanes of a register to another. */
  public void copy(int source, int destination, int from, int to) {
    System.arraycopy(registers[source], from, registers[destination], from, to - from);
    uniform[destination] = uniform[source] && to - from == registers[source].length;
  }

  /** Returns one lane's value. */
  public long get(Cell cell, int lane) {
    return Words.join(registers[cell.low()][lane], registers[cell.high()][lane]);
  }

  /** Returns one lane's 32-bit value. */
  public int getInt(Cell cell, int lane) {
    return registers[cell.low()][lane];
  }

  /** Returns one lane's 32-bit float. */
  public float getFloat(Cell cell, int lane) {
    return Float.intBitsToFloat(getInt(cell, lane));
  }

  /** Sets one lane's value. */
  public void set(Cell cell, int lane, long value) {
    registers[cell.low()][lane] = (int) value;
    if (cell.isWide()) {
      registers[cell.high()][lane] = (int) (value >>> Integer.SIZE);
    }
  }

  /** Returns the first lane before {@code to} whose value differs from that of lane {@code from}, or {@code to}. */
  public int endOfEqual(Cell cell, int from, int to) {
    return endOfEqual(cell.high(), from, endOfEqual(cell.low(), from, to));
  }

  /** The same for one register. */
  public int endOfEqual(int register, int from, int to) {
    if (uniform[register]) {
      return to;
    }
    int[] words = registers[register];
    if (from + 1 == to || words[from] != words[from + 1]) {
      return from + 1;
    }
    int mismatch = Arrays.mismatch(words, from, to - 1, words, from + 1, to);
    return mismatch < 0 ? to : from + mismatch + 1;
  }

  /** Returns the variable with this number. */
  public Variable variable(int number) {
    return program.variables().get(number);
  }

  /** Returns the copies of a variable, one after another. */
  public int[] memory(int variable) {
    return memory[variable];
  }

  /** Returns, for each word of a variable's copies, 0 if it is defined, {@link #UNWRITTEN}, or why it is not. */
  public int[] blame(int variable) {
    int[] words = blame[variable];
    if (words == null) {
      words = new int[memory[variable].length];
      forget(variable, words);
      blame[variable] = words;
    }
    return words;
  }

  private void forget(int variable, int[] words) {
    Arrays.fill(words, variable(variable).initial() == null ? UNWRITTEN : 0);
  }

  /** Returns the number of the variable that a lane's pointer points into. */
  public int variableOf(Cell pointer, int lane) {
    int number = registers[pointer.high()][lane] - 1;
    if (number < 0 || number >= memory.length) {
      throw new Fault(lane, "uses a null or undefined pointer");
    }
    return number;
  }

  /** Returns an undefined value. */
  public long undefined(Scalar type, long salt) {
    return variation == null ? 0 : variation.garbage(type, salt);
  }

  /** Returns how this run varies what a shader may not rely on, if it does. */
  public @Nullable Variation variation() {
    return variation;
  }

  /** Notes a write outside a variable, which a host that is not strict lets pass. */
  public void writeAstray() {
    wroteAstray = true;
  }

  /** Tells whether there was such a write, after which any memory may hold anything. */
  public boolean wroteAstray() {
    return wroteAstray;
  }

  /** Makes a pixel's lane a helper, which goes on but has no effects. */
  public void demote(int lane) {
    registers[Builtin.HELPER.register()][lane] = 1;
    hasHelpers = true;
  }

  /** Tells whether a lane is a helper. */
  public boolean isHelper(int lane) {
    return registers[Builtin.HELPER.register()][lane] != 0;
  }

  /** Returns the helpers among some lanes, or the others. The set may be empty, and lasts until the next call. */
  public LaneSet helpers(LaneSet among, boolean helpers) {
    if (!hasHelpers) {
      selected.clear();
      return helpers ? selected : among;
    }
    return selected.select(among, registers[Builtin.HELPER.register()], helpers ? 1 : 0);
  }

  /** Returns the number of lanes in a group. */
  public int groupSize() {
    return lanes.groupSize();
  }

  /** Returns a cursor before the first wave that has any of these lanes. There is one cursor, which is reused. */
  public Wave waves(LaneSet among) {
    wave.reset(among);
    return wave;
  }

  /** Returns the blocks that have run since the last reset. */
  public BitSet visited() {
    return scheduler.visited();
  }

  /** Returns how many instructions all lanes together have run since the last reset. */
  public long executed() {
    return scheduler.executed();
  }

  /** Returns the instruction that is running, or that went wrong. */
  public Instruction instruction() {
    return Objects.requireNonNull(instruction);
  }

  /** Returns the lanes that are running it. */
  public LaneSet active() {
    return active;
  }

  public Program program() {
    return program;
  }

  public Host host() {
    return host;
  }

  public Lanes lanes() {
    return lanes;
  }

  public Handles handles() {
    return handles;
  }

  public Budget budget() {
    return budget;
  }

  void at(Instruction origin) {
    instruction = origin;
  }

  void setActive(LaneSet running) {
    active = running;
  }

  Scheduler scheduler() {
    return scheduler;
  }
}
