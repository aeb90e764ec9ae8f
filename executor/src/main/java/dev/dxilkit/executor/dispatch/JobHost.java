package dev.dxilkit.executor.dispatch;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.executor.check.Races;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.Host;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Lanes;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.ResourceAccess;
import dev.dxilkit.executor.machine.SharedAccess;
import dev.dxilkit.executor.machine.Traced;
import dev.dxilkit.executor.resource.Descriptor;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.View;
import dev.dxilkit.executor.source.DebugInformation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every stage of a pipeline has in common: a machine, its resources, its checks and its trace. */
public abstract class JobHost implements Host, Races.Identities {
  private final Job job;
  private final Lanes lanes;

  private final Map<Integer, Printer> printers = new HashMap<>();
  private @Nullable Machine machine;
  private @Nullable Races races;
  private @Nullable Tracer tracer;

  /** Prepares to run so many lanes at a time. */
  protected JobHost(Job job, Lanes lanes) {
    this.job = job;
    this.lanes = lanes;

  }

  /** Returns the machine, which is made when it is first needed. */
  protected final Machine machine() {
    Machine made = machine;
    if (made == null) {
      made = new Machine(job.program(), this, lanes, job.maxIterations());
      machine = made;
      races = job.checks() ? new Races(made, this) : null;
      tracer = job.traced().isEmpty() ? null : new Tracer(job.shader().debug(), job.log());
    }
    return made;
  }

  /** Tells whether a lane is the thread to follow. */
  protected abstract boolean isTraced(int lane, List<Integer> traced);

  /**
   * Runs the entry point in the first lanes.
   *
   * @throws DiagnosticException if a thread goes wrong
   */
  protected final void execute(int count) {
    Machine running = machine();
    if (races != null) {
      races.startBatch(count);
    }
    try {
      running.run(Objects.requireNonNull(job.program().entry()), count);
    } catch (Fault fault) {
      DebugInformation debug = job.shader().debug();
      Diagnostic error = debug.error(machine().instruction(), describe(fault.lane()) + " " + fault.getMessage());
      Fault.Note note = fault.note();
      throw new DiagnosticException(note == null ? error : debug.note(error, note.instruction(), note.message()));
    } finally {
      if (tracer != null) {
        tracer.flush();
      }
    }
  }

  @Override
  public final Descriptor find(Range range, int index) {
    return job.descriptors().find(range, index);
  }

  @Override
  public final String describe(int lane) {
    return describeThread(thread(lane));
  }

  @Override
  public final boolean isStrict() {
    return true;
  }

  @Override
  public final boolean checks() {
    return job.checks();
  }

  @Override
  public boolean watchesResources() {
    return job.checks() && job.hasEffects();
  }

  @Override
  public void touch(ResourceAccess access, View view, int from, int to) {
    if (races != null) {
      races.touch(access, view, from, to);
    }
  }

  @Override
  public final void share(Machine running, SharedAccess access, LaneSet active) {
    if (races != null) {
      races.share(access, active);
    }
  }

  @Override
  public final void pass(Barrier barrier, LaneSet active) {
    if (races != null) {
      races.pass(barrier, active);
    }
  }

  @Override
  public final void print(int lane, PrintRegister register, int word) {
    if (printers.computeIfAbsent(lane, key -> new Printer()).add(lane, register, word) instanceof String line) {
      job.log().accept(describe(lane) + ": " + line);
    }
  }

  @Override
  public final void trace(Traced traced, LaneSet active) {
    for (int run = 0; tracer != null && run < active.runs(); run++) {
      for (int lane = active.start(run); lane < active.end(run); lane++) {
        if (isTraced(lane, job.traced())) {
          tracer.add(traced, machine(), lane);
        }
      }
    }
  }
}
