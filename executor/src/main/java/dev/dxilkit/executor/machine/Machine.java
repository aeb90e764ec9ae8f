package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.executor.ray.RayQuery;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Descriptors;
import dev.dxilkit.executor.resource.Range;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of one run. It holds one batch of groups at a time, so its size does not depend on their number. */
public final class Machine {
  /** Enough lanes to share a step's cost among, and few enough for the registers to stay in the cache. */
  private static final int BATCH_LANES = 4096;
  private static final int BATCH_WORDS = 1 << 20;

  private final Program program;
  private final Descriptors descriptors;
  private final int groupsPerBatch;
  private final int[][] registers;
  /** The registers that are known to hold the same word in every lane. */
  private final boolean[] uniform;
  private final int[][] memory;
  private final @Nullable RayQuery[][] queries;
  private final Scheduler scheduler;
  private final Threads threads;
  private final Budget budget;
  private final Wave wave;
  private final int[] lastIndex;
  private final @Nullable Descriptor[] lastDescriptor;

  /** Prepares to run a program with the pipeline's number of groups. */
  public Machine(Program program, Pipeline pipeline, Descriptors descriptors, int waveSize, long maxIterations) {
    this.program = program;
    this.descriptors = descriptors;
    long fitting = Math.min(BATCH_LANES / program.shape().size(), BATCH_WORDS / program.wordsPerGroup());
    groupsPerBatch = program.groupsMayWait() ? 1 : (int) Math.max(1, Math.min(fitting, pipeline.groupCount()));
    int lanes = groupsPerBatch * program.shape().size();
    registers = new int[program.registerCount()][lanes];
    uniform = new boolean[registers.length];
    for (Map.Entry<Integer, Integer> entry : program.constants().entrySet()) {
      Arrays.fill(registers[entry.getKey()], entry.getValue());
      uniform[entry.getKey()] = true;
    }
    memory = new int[program.variables().size()][];
    for (int i = 0; i < memory.length; i++) {
      Variable variable = program.variables().get(i);
      memory[i] = new int[variable.stride() * switch (variable.scope()) {
        case CONSTANT -> 1;
        case GROUP -> groupsPerBatch;
        case THREAD -> lanes;
      }];
    }
    queries = new RayQuery[program.queryCount()][lanes];
    lastIndex = new int[program.ranges().size()];
    lastDescriptor = new Descriptor[lastIndex.length];
    scheduler = new Scheduler(program.blocks());
    budget = new Budget(lanes, maxIterations);
    wave = new Wave(register(Builtin.LANE_IN_WAVE.register()), waveSize, program.shape().size());
    threads = new Threads(this, program, pipeline, lanes, waveSize);
  }

  /**
   * Runs as many of the groups from {@code first} to before {@code end} as fit in a batch, and returns their number.
   *
   * @throws Fault if a thread goes wrong
   */
  public int runBatch(long first, long end) {
    // The first group runs alone, so that a loop which never ends uses up its budget soon.
    int count = first == 0 ? 1 : (int) Math.min(groupsPerBatch, end - first);
    threads.select(first, count);
    budget.reset();
    for (int i = 0; i < memory.length; i++) {
      if (first == 0 || variable(i).scope() != Variable.Scope.CONSTANT) {
        initialize(variable(i), memory[i]);
      }
    }
    scheduler.add(program.entry().start(), 0, count * groupSize());
    scheduler.run(this, program.entry());
    return count;
  }

  private static void initialize(Variable variable, int[] copies) {
    Buffer initial = variable.initial();
    if (initial == null) {
      Arrays.fill(copies, 0);
      return;
    }
    int[] words = initial.ints();
    for (int at = 0; at < copies.length; at += words.length) {
      System.arraycopy(words, 0, copies, at, words.length);
    }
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

  private int endOfEqual(int register, int from, int to) {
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

  /** Returns the number of the variable that a lane's pointer points into. */
  public int variableOf(Cell pointer, int lane) {
    int number = registers[pointer.high()][lane] - 1;
    if (number < 0 || number >= memory.length) {
      throw new Fault(lane, "uses a null or undefined pointer");
    }
    return number;
  }

  /** Returns the range of a lane's handle. */
  public Range range(Cell handle, int lane) {
    return program.ranges().get(rangeOf(handle, lane));
  }

  private int rangeOf(Cell handle, int lane) {
    int number = registers[handle.high()][lane] - 1;
    if (number < 0 || number >= lastIndex.length) {
      throw new Fault(lane, "uses an undefined resource handle");
    }
    return number;
  }

  /** Returns what a lane's handle stands for, which must be of the given class. */
  public <T extends Descriptor> T descriptor(Cell handle, int lane, Class<T> expected) {
    int number = rangeOf(handle, lane);
    int index = getInt(handle, lane);
    Descriptor found = lastDescriptor[number];
    if (found == null || lastIndex[number] != index) {
      Range range = range(handle, lane);
      if (!range.contains(index)) {
        throw new Fault(lane, "uses " + range.describe(index) + ", outside the array at " + range.registers());
      }
      found = descriptors.find(range, index);
      if (found == null) {
        throw new Fault(lane, "uses " + range.describe(index) + ", where the pipeline binds nothing");
      }
      lastDescriptor[number] = found;
      lastIndex[number] = index;
    }
    if (!expected.isInstance(found)) {
      throw misuse(handle, lane, found, "is the wrong kind of resource");
    }
    return expected.cast(found);
  }

  /** Returns the fault of using a resource that, as the end of the sentence says, does not suit the op. */
  public Fault misuse(Cell handle, int lane, Descriptor found, String problem) {
    Binding binding = found.binding();
    return new Fault(lane, "uses " + range(handle, lane).describe(getInt(handle, lane)) + ", but the " + binding.kind()
        + " '" + binding.resource().name() + "' there " + problem);
  }

  /** Gives a lane a new ray query, as the one with this number. */
  public void setQuery(int number, int lane, RayQuery query) {
    queries[number][lane] = query;
  }

  /** Returns the ray query of a lane's handle, which counts from 1. */
  public RayQuery query(Cell handle, int lane) {
    int number = getInt(handle, lane) - 1;
    RayQuery query = number >= 0 && number < queries.length ? queries[number][lane] : null;
    if (query == null) {
      throw new Fault(lane, "uses a ray query that it has not allocated");
    }
    return query;
  }

  /** Returns the number of threads in a group, which is also the number of its lanes. */
  public int groupSize() {
    return program.shape().size();
  }

  /** Returns a cursor before the first wave that has any of these lanes. There is one cursor, which is reused. */
  public Wave waves(LaneSet active) {
    wave.reset(active);
    return wave;
  }

  /** Counts one more trip round a loop for these lanes. */
  public void countIteration(LaneSet active) {
    budget.spend(active);
  }

  /** Names the thread in a lane of the current batch. */
  public String describe(int lane) {
    return threads.describe(lane);
  }

  Scheduler scheduler() {
    return scheduler;
  }
}
