package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Host;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Routine;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.machine.Threads;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.math.Variation;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.spec.table.Stage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs one shader on generated inputs, again and again: a few invocations, one patch or one group each time. */
public final class Harness implements Host {
  /** Two quads. Branches on constants need many trials, so few lanes are better than many. */
  private static final int INDEPENDENT_LANES = 8;
  private static final int MOST_CONTROL_POINTS = 32;
  private static final int MOST_DESCRIPTORS = 1 << 12;
  private static final Guess INTEGER = Guess.of(Guess.Kind.INTEGER);
  private static final Area GROUP = new Area("SV_GroupID", ".$c");
  private static final Area FIRST_THREAD = new Area("SV_GroupIndex", " of lane 0");
  private static final Area SKIPPED = new Area("threads skipped", " between lanes");
  private static final Area SEVERAL = new Area("more lanes", " than lane 0");
  private static final Area HELPER = new Area("IsHelperLane", " of lane $x");
  private static final Area WAVE = new Area("WaveGetLaneCount", "");
  private static final Area SHARED = new Area("group-shared memory", "");

  private final Shader shader;
  private final Program program;
  private final boolean waves;
  private final boolean wholeGroup;
  private final Machine machine;
  private final Threads threads;
  private final Trial trial;
  private final StageInputs stageInputs;
  private final StageOutputs stageOutputs;
  private final IdentityHashMap<Range, Map<Integer, Descriptor>> descriptors = new IdentityHashMap<>();

  /**
   * Prepares a shader to be compared with another. Both must be given the same reference and the same traits.
   *
   * @param reference the shader whose constants are tried as inputs
   * @param traits those of both programs
   */
  public Harness(Shader shader, Program program, Shader reference, Set<Program.Trait> traits) {
    this.shader = shader;
    this.program = program;
    waves = traits.contains(Program.Trait.WAVES);
    wholeGroup = shader.hasGroups() && (shader.stage() != Stage.COMPUTE || waves
        || traits.contains(Program.Trait.QUADS) || traits.contains(Program.Trait.SHARED_MEMORY));
    int waveSize = reference.waveSize(0);
    int lanes = wholeGroup ? program.shape().size() : waves ? waveSize : INDEPENDENT_LANES;
    if (shader.entry().state() instanceof StageState.Hull hull) {
      lanes = Math.clamp(hull.outputControlPoints(), 1, MOST_CONTROL_POINTS);
    }
    machine = new Machine(program, this, new Lanes(lanes, 1, waveSize), Long.MAX_VALUE);
    threads = new Threads(machine);
    trial = new Trial(machine, new Palette(Guess.comparedIn(reference.module())));
    stageInputs = new StageInputs(trial, shader.stage());
    stageOutputs = new StageOutputs(trial, shader.entry(), lanes);
  }

  public Program program() {
    return program;
  }

  /** Returns the number of lanes in a run. */
  public int lanes() {
    return machine.groupSize();
  }

  /** Returns the blocks that the last run reached. */
  public BitSet visited() {
    return machine.visited();
  }

  /** Returns how many instructions the lanes of the last run ran together. */
  public long executed() {
    return machine.executed();
  }

  /** Runs the shader, and gives up on a loop after some work. */
  public Outputs run(Inputs inputs, @Nullable Variation variation, long maxWork) {
    trial.start(inputs, variation);
    stageOutputs.start();
    machine.budget().limitWork(maxWork);
    String failure = null;
    try {
      if (waves) {
        pickWaveSize();
      }
      if (shader.entry().state() instanceof StageState.Hull hull) {
        runPatch(hull);
      } else if (shader.hasGroups()) {
        runGroup();
      } else {
        runInvocations();
      }
      trial.finish();
    } catch (Fault fault) {
      failure = describe(fault.lane()) + " " + fault.getMessage();
    }
    trial.outputs().finish(failure, machine.wroteAstray(), machine.budget().work());
    return trial.outputs();
  }

  /** Portable shaders have code for each size. An input of 0 is the usual one. */
  private void pickWaveSize() {
    WaveSize allowed = shader.entry().group().waveSize();
    int size = trial.input(new Spot(WAVE, 0, 0), Guess.of(Guess.Kind.WAVE_SIZE));
    boolean suits = !allowed.isDefined() || (size >= allowed.min() && size <= Math.max(allowed.min(), allowed.max()));
    machine.setWaveSize(size != 0 && suits ? size : machine.lanes().waveSize());
  }

  /** A lane by itself cannot race, so now and then it shows what a crowd would hide. */
  private int activeLanes() {
    return trial.input(new Spot(SEVERAL, 0, 0), Guess.of(Guess.Kind.USUALLY)) == 0 ? 1 : lanes();
  }

  private void runInvocations() {
    int active = activeLanes();
    int count = shader.stage() == Stage.PIXEL ? Math.max(active, 4) : active;
    BitSet helpers = new BitSet();
    for (int lane = 1; lane < count && shader.stage() == Stage.PIXEL; lane++) {
      if (lane >= active || trial.input(new Spot(HELPER, lane, 0), Guess.of(Guess.Kind.RARELY)) != 0) {
        helpers.set(lane);
        machine.demote(lane);
      }
    }
    machine.run(Objects.requireNonNull(program.entry()), count);
    for (int lane = helpers.nextClearBit(0); lane < count; lane = helpers.nextClearBit(lane + 1)) {
      stageOutputs.finish(lane);
    }
  }

  /** Threads that cannot work together are a sample, from one group and those after it. */
  private void runGroup() {
    int size = program.shape().size();
    int first = wholeGroup ? 0 : trial.inputBelow(size, new Spot(FIRST_THREAD, 0, 0), INTEGER);
    int step = wholeGroup ? 1 : 1 + trial.inputBelow(size, new Spot(SKIPPED, 0, 0), INTEGER);
    int[] group = new int[3];
    Arrays.setAll(group, axis -> trial.input(new Spot(GROUP, 0, axis), Guess.of(Guess.Kind.GROUP)));
    for (int lane = 0; lane < lanes(); lane++) {
      int thread = first + lane * step;
      threads.setThread(lane, thread % size);
      for (int axis = 0; axis < 3; axis++) {
        threads.setGroup(lane, lane + 1, axis, group[axis] + (axis == 0 ? thread / size : 0));
      }
    }
    trial.spend(lanes() / 4);
    machine.run(Objects.requireNonNull(program.entry()), wholeGroup ? size : activeLanes());
  }

  private void runPatch(StageState.Hull hull) {
    Routine points = program.entry();
    if (points != null) {
      machine.run(points, lanes());
    } else {
      for (SignatureElement element : shader.entry().signatures().output()) {
        passThrough(element, Math.min(hull.outputControlPoints(), lanes()));
      }
    }
    machine.run(Objects.requireNonNull(program.patchEntry()), 1);
  }

  private void passThrough(SignatureElement element, int points) {
    Scalar type = element.type().isFloat() ? Scalar.F32 : Scalar.I32;
    Port port = new Port(DxilOp.LOAD_INPUT, element, type, -1);
    for (int point = 0; point < points; point++) {
      for (int i = 0; i < element.rows() * element.columns(); i++) {
        int row = i / element.columns();
        int column = i % element.columns();
        stageOutputs.passThrough(element, type, row, column, point, stageInputs.read(0, port, row, column, point, 0));
      }
    }
  }

  @Override
  public Descriptor find(Range range, int index) {
    Map<Integer, Descriptor> found = descriptors.computeIfAbsent(range, key -> new HashMap<>());
    if (found.size() > MOST_DESCRIPTORS) {
      found.clear();
    }
    trial.spend(1);
    return found.computeIfAbsent(index, key -> makeUp(range, index));
  }

  private Descriptor makeUp(Range range, int index) {
    String slot = range.slot(index);
    return switch (range.kind()) {
      case SAMPLER ->
          new Descriptor.Filter("the sampler", Sampler.of(slot, Sampler.Filter.LINEAR, Sampler.Address.CLAMP));
      case ACCELERATION_STRUCTURE -> new Descriptor.Scene("the scene", Scenery.of(slot.hashCode()));
      case INVALID -> throw new Misuse("without saying what kind of resource it is");
      default -> new GeneratedStorage(trial, range, index);
    };
  }

  @Override
  public String describe(int lane) {
    return "lane " + lane;
  }

  @Override
  public boolean isStrict() {
    return false;
  }

  @Override
  public long read(int lane, Port port, int row, int column, int first, int second) {
    if (port.op() == DxilOp.LOAD_OUTPUT_CONTROL_POINT && shader.stage() == Stage.HULL) {
      return stageOutputs.controlPoint(Objects.requireNonNull(port.element()), port.type(), row, column, first);
    }
    return stageInputs.read(lane, port, row, column, first, second);
  }

  @Override
  public void write(int lane, Port port, int row, int column, int index, long bits) {
    stageOutputs.write(lane, port, row, column, index, bits);
  }

  @Override
  public void share(Machine running, SharedAccess access, LaneSet active) {
    for (int run = 0; running.variation() != null && run < active.runs(); run++) {
      for (int lane = active.start(run); lane < active.end(run); lane++) {
        Spot spot = Spot.atAddress(SHARED, running.get(access.pointer(), lane) + access.offset());
        long bits = trial.access(access.kind(), spot, lane, access.type(), running.get(access.value(), lane));
        if (access.kind() != AccessKind.STORE) {
          running.set(access.value(), lane, bits);
        }
        trial.spend(1);
      }
    }
  }

  @Override
  public void pass(Barrier barrier, LaneSet active) {
    if (barrier.waits()) {
      trial.passBarrier();
    }
  }
}
