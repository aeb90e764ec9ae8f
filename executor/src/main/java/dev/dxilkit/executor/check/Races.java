package dev.dxilkit.executor.check;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.ResourceAccess;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;
import dev.dxilkit.ir.Instruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds races: two threads touch one place, one of them writes, they are not both atomic, and no barrier of their group
 * orders them. It serves one dispatch, or one stage of a draw.
 */
public final class Races {
  /** A group has at most 1,024 threads. */
  public static final int THREAD_BITS = 10;

  private static final int SITE_MASK = (1 << AccessLog.SITE_BITS) - 1;

  private final Machine machine;
  private final Identities identities;
  /** The size of the places in untyped memory that threads can race for. */
  private final int unitBytes;
  private final @Nullable AccessLog[] shared;
  private final Map<Memory, AccessLog> logs = new HashMap<>();
  private final List<Instruction> sites = new ArrayList<>();
  private final IdentityHashMap<Instruction, Integer> siteNumbers = new IdentityHashMap<>();
  private final Epochs sharedEpochs;
  private final Epochs uavEpochs;
  private final AccessLog.Accesses accesses;
  private final int[] parts;
  private int unnamedLanes;

  /** Tells the threads of a run apart. */
  public interface Identities {
    /** Tells whether threads come in groups, whose number is above the low {@link #THREAD_BITS} of a thread's. */
    boolean hasGroups();

    /** Returns the number of the thread in a lane, of which 43 bits count. */
    long thread(int lane);

    /** Names the thread with a number. */
    String describeThread(long thread);
  }

  private record Memory(Object words, int unitBytes) {}

  /** For one kind of memory, the barriers that each lane has passed, and the groups whose fence waits for the next. */
  private static final class Epochs {
    private final int[] passed;
    private final BitSet fenced = new BitSet();
    private int lanesInUse;
    private int earliest;
    private int latest;

    Epochs(int lanes) {
      passed = new int[lanes];
    }

    void startBatch(int lanes) {
      lanesInUse = lanes;
      fenced.clear();
      Arrays.fill(passed, 0, lanes, latest);
      earliest = latest;
    }

    void findRange(int groupSize) {
      earliest = passed[0];
      for (int lane = 0; lane < lanesInUse; lane += groupSize) {
        earliest = Math.min(earliest, passed[lane]);
        latest = Math.max(latest, passed[lane]);
      }
    }

    void pass(int group, int size, boolean fences, boolean waits) {
      boolean pending = fences || fenced.get(group);
      if (pending && waits) {
        Arrays.fill(passed, group * size, (group + 1) * size, passed[group * size] + 1);
      }
      fenced.set(group, pending && !waits);
    }
  }

  /** Prepares to watch a machine. */
  public Races(Machine machine, Identities identities) {
    this.machine = machine;
    this.identities = identities;
    unitBytes = machine.program().has(Program.Trait.SMALL_ACCESSES) ? Short.BYTES : Integer.BYTES;
    shared = new AccessLog[machine.program().variables().size()];
    int lanes = machine.lanes().count();
    sharedEpochs = new Epochs(lanes);
    uavEpochs = new Epochs(lanes);
    accesses = new AccessLog.Accesses(lanes);
    parts = new int[lanes];
  }

  /** Notes that the first lanes are other threads now. */
  public void startBatch(int lanes) {
    unnamedLanes = lanes;
    sharedEpochs.startBatch(lanes);
    uavEpochs.startBatch(lanes);
  }

  /** A barrier orders the memory that it fences, and that which a fence before it did. */
  public void pass(Barrier barrier, LaneSet active) {
    int size = machine.groupSize();
    for (int run = 0; run < active.runs(); run++) {
      for (int group = active.start(run) / size; group * size < active.end(run); group++) {
        sharedEpochs.pass(group, size, barrier.ordersShared(), barrier.waits());
        uavEpochs.pass(group, size, barrier.ordersUavs(), barrier.waits());
      }
    }
    sharedEpochs.findRange(size);
    uavEpochs.findRange(size);
  }

  /** Checks an access of group-shared memory. */
  public void share(SharedAccess access, LaneSet active) {
    start(access.kind(), sharedEpochs);
    for (int run = 0; run < active.runs(); run++) {
      for (int from = active.start(run), to; from < active.end(run); from = to) {
        to = machine.endOfEqual(access.pointer().highHalf(), from, active.end(run));
        share(access, machine.variableOf(access.pointer(), from), from, to);
      }
    }
  }

  private void share(SharedAccess access, int number, int from, int to) {
    Variable variable = machine.variable(number);
    int shift = Integer.numberOfTrailingZeros(unitBytes);
    AccessLog log = shared[number];
    if (log == null) {
      log = new AccessLog(((long) machine.memory(number).length * Integer.BYTES) >> shift, THREAD_BITS, false);
      shared[number] = log;
    }
    int[] offsets = machine.register(access.pointer().low());
    int[] groups = machine.register(Builtin.GROUP_IN_BATCH.register());
    int[] units = accesses.units;
    int stride = variable.stride() * Integer.BYTES;
    int offset = access.offset();
    for (int lane = from; lane < to; lane++) {
      units[lane] = (groups[lane] * stride + offsets[lane] + offset) >> shift;
    }
    int lane = firstRace(log, access.value(), access.type().bytes() / unitBytes, from, to);
    if (lane >= 0) {
      throw race(log, lane, "byte " + (offsets[lane] + offset) + " of " + variable.description());
    }
  }

  /** Checks some lanes' access of a writable resource. */
  public void touch(ResourceAccess access, View view, int from, int to) {
    start(access.kind(), uavEpochs);
    AccessLog log = logs.computeIfAbsent(new Memory(view.bytes().identity(), view.unitBytes(unitBytes)),
        memory -> new AccessLog(view.units(unitBytes), identities.hasGroups() ? THREAD_BITS : 0, true));
    AddressOperands site = access.site();
    Component component = access.component();
    Range range = machine.handles().range(site.handle(), from);
    access.findUnits(machine, view, unitBytes, accesses.units, from, to);
    int lane = firstRace(log, access.stored(), view.isTyped() ? 1 : component.type().bytes() / unitBytes, from, to);
    if (lane >= 0) {
      throw race(log, lane, view.describe(site.locate(machine, range, lane), component) + " of "
          + range.describe(machine.getInt(site.handle(), lane)));
    }
  }

  private void start(AccessKind kind, Epochs epochs) {
    for (int lane = 0; lane < unnamedLanes; lane++) {
      accesses.threads[lane] = Long.MIN_VALUE | identities.thread(lane) << AccessLog.SITE_BITS;
    }
    unnamedLanes = 0;
    int site = siteNumbers.computeIfAbsent(machine.instruction(), key -> sites.size());
    if (site == sites.size()) {
      sites.add(machine.instruction());
    }
    accesses.site = site & SITE_MASK;
    accesses.kind = kind;
    accesses.epochs = epochs.passed;
    accesses.earliest = epochs.earliest;
    accesses.latest = epochs.latest;
  }

  /** Checks each of the units that a value takes, from the lanes' first ones on. */
  private int firstRace(AccessLog log, Cell value, int unitCount, int from, int to) {
    if (unitCount <= 1) {
      accesses.stored = machine.register(value.low());
      return log.add(accesses, from, to);
    }
    accesses.stored = parts;
    for (int i = 0; i < unitCount; i++) {
      for (int lane = from; lane < to; lane++) {
        long part = machine.get(value, lane) >>> (i * unitBytes * Byte.SIZE);
        parts[lane] = unitBytes == Integer.BYTES ? (int) part : (char) part;
        accesses.units[lane] += i > 0 && accesses.units[lane] >= 0 ? 1 : 0;
      }
      int lane = log.add(accesses, from, to);
      if (lane >= 0) {
        return lane;
      }
    }
    return -1;
  }

  private Fault race(AccessLog log, int lane, String place) {
    String other = identities.describeThread((log.rival() & Long.MAX_VALUE) >>> AccessLog.SITE_BITS);
    return new Fault(lane, verb(accesses.kind) + " " + place + ", in a race with " + other).withNote(
        new Fault.Note(sites.get((int) log.rival() & SITE_MASK),
            "with no barrier between, " + other + " " + verb(log.rivalKind()) + " it"));
  }

  private static String verb(AccessKind kind) {
    return switch (kind) {
      case LOAD -> "reads";
      case STORE -> "writes";
      case ATOMIC -> "atomically updates";
    };
  }
}
