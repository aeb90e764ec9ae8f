package dev.dxilkit.executor.check;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.View;
import dev.dxilkit.ir.Instruction;
import java.util.ArrayList;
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

  private static final long SITE_MASK = (1 << AccessLog.SITE_BITS) - 1;

  private final Machine machine;
  private final Identities identities;
  private final int unitBytes;
  private final @Nullable AccessLog[] shared;
  private final Map<Memory, AccessLog> logs = new HashMap<>();
  private final IdentityHashMap<View, AccessLog> logOfView = new IdentityHashMap<>();
  private final List<Instruction> sites = new ArrayList<>();
  private final IdentityHashMap<Instruction, Integer> siteNumbers = new IdentityHashMap<>();
  // For each group of the batch, the barriers that it has passed, and whether a fence waits for the next meeting.
  private final int[] sharedEpochs;
  private final int[] uavEpochs;
  private final boolean[] sharedFenced;
  private final boolean[] uavFenced;
  private final int[] groups;
  private @Nullable View lastView;
  private @Nullable AccessLog lastLog;
  private int site = -1;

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

  /** Prepares to watch a machine. */
  public Races(Machine machine, Identities identities) {
    this.machine = machine;
    this.identities = identities;
    unitBytes = machine.program().has(Program.Trait.SMALL_ACCESSES) ? Short.BYTES : Integer.BYTES;
    shared = new AccessLog[machine.program().variables().size()];
    int count = machine.lanes().groups();
    sharedEpochs = new int[count];
    uavEpochs = new int[count];
    sharedFenced = new boolean[count];
    uavFenced = new boolean[count];
    groups = machine.register(Builtin.GROUP_IN_BATCH.register());
  }

  /** A barrier orders the memory that it fences, and that which a fence before it did. */
  public void pass(Barrier barrier, LaneSet active) {
    for (int run = 0; run < active.runs(); run++) {
      for (int group = groups[active.start(run)]; group <= groups[active.end(run) - 1]; group++) {
        sharedFenced[group] |= barrier.ordersShared();
        uavFenced[group] |= barrier.ordersUavs();
        if (barrier.waits()) {
          sharedEpochs[group] += sharedFenced[group] ? 1 : 0;
          uavEpochs[group] += uavFenced[group] ? 1 : 0;
          sharedFenced[group] = false;
          uavFenced[group] = false;
        }
      }
    }
  }

  /** Checks an access of group-shared memory. */
  public void share(SharedAccess access, LaneSet active) {
    int[] offsets = machine.register(access.pointer().low());
    int units = Math.max(1, access.type().bytes() / unitBytes);
    int shift = Integer.numberOfTrailingZeros(unitBytes);
    findSite();
    for (int run = 0; run < active.runs(); run++) {
      for (int lane = active.start(run); lane < active.end(run); lane++) {
        int number = machine.variableOf(access.pointer(), lane);
        Variable variable = machine.variable(number);
        AccessLog log = shared[number];
        if (log == null) {
          log = new AccessLog(((long) machine.memory(number).length * Integer.BYTES) >> shift, THREAD_BITS, false);
          shared[number] = log;
        }
        int at = offsets[lane] + access.offset();
        int first = (groups[lane] * variable.stride() * Integer.BYTES + at) >> shift;
        long stored = access.kind() == AccessKind.STORE ? machine.get(access.value(), lane) : 0;
        if (races(log, access.kind(), first, units, lane, sharedEpochs[groups[lane]], stored)) {
          throw race(log, access.kind(), lane, "byte " + at + " of " + variable.description());
        }
      }
    }
  }

  /** Checks one lane's access of a writable resource. */
  public void touch(AccessKind kind, View view, Cell handle, Location at, Component component, long stored) {
    long unit = view.unit(at, component, unitBytes);
    if (unit < 0) {
      return;
    }
    AccessLog log = logOf(view);
    int lane = at.lane();
    findSite();
    int units = view.isTyped() ? 1 : Math.max(1, component.type().bytes() / unitBytes);
    if (races(log, kind, (int) unit, units, lane, uavEpochs[groups[lane]], stored)) {
      throw race(log, kind, lane,
          view.describe(at, component) + " of " + at.range().describe(machine.getInt(handle, lane)));
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private AccessLog logOf(View view) {
    AccessLog log = lastLog;
    if (view != lastView || log == null) {
      log = logOfView.computeIfAbsent(view,
          key -> logs.computeIfAbsent(new Memory(view.bytes().identity(), view.unitBytes(unitBytes)),
              memory -> new AccessLog(view.units(unitBytes), identities.hasGroups() ? THREAD_BITS : 0, true)));
      lastView = view;
      lastLog = log;
    }
    return log;
  }

  private void findSite() {
    Instruction instruction = machine.instruction();
    if (site < 0 || !sites.get(site).equals(instruction)) {
      site = siteNumbers.computeIfAbsent(instruction, key -> sites.size());
      if (site == sites.size()) {
        sites.add(instruction);
      }
    }
  }

  private boolean races(AccessLog log, AccessKind kind, int first, int units, int lane, int epoch, long stored) {
    long record = Long.MIN_VALUE | identities.thread(lane) << AccessLog.SITE_BITS | (site & SITE_MASK);
    for (int i = 0; i < units; i++) {
      long part = units == 1 ? stored : stored >>> (i * unitBytes * Byte.SIZE);
      int value = units == 1 || unitBytes == Integer.BYTES ? (int) part : (char) part;
      if (log.races(kind, first + i, record, epoch, value)) {
        return true;
      }
    }
    return false;
  }

  private Fault race(AccessLog log, AccessKind kind, int lane, String place) {
    String other = identities.describeThread((log.rival() & Long.MAX_VALUE) >>> AccessLog.SITE_BITS);
    return new Fault(lane, verb(kind) + " " + place + ", in a race with " + other)
        .withNote(new Fault.Note(sites.get((int) (log.rival() & SITE_MASK)),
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
