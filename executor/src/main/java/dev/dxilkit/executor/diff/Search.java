package dev.dxilkit.executor.diff;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.generated.Inputs;
import dev.dxilkit.executor.generated.Outputs;
import dev.dxilkit.executor.math.Noise;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tries inputs until the shaders differ or the budget is spent. Inputs that reached rare blocks are tried again with
 * small changes. Budgets count work and never time, so that every machine gives the same answer.
 */
final class Search {
  /** Every pair gets this much work, or this many trials. */
  private static final long BASE_WORK = 3_000_000;
  private static final int BASE_TRIALS = 200;
  /** However large the shader, it gets this many trials if the most work allows. */
  private static final int LEAST_TRIALS = 32;
  private static final int MOST_UNFINISHED = 1000;
  private static final long MOST_WORK = 200_000_000;
  /** The search ends after so many trials, or so much work, that reached no rare block. */
  private static final int IDLE_TRIALS = 400;
  private static final long IDLE_WORK = 30_000_000;

  private final Judge judge;
  private final DiffOptions options;
  private final Coverage first;
  private final Coverage second;
  private final Judge.Tally tally = new Judge.Tally();
  private final RunLimits limits;
  private int trials;
  private int unfinished;
  private int lastUsefulTrial;
  private long lastUsefulWork;
  private long outputs;
  private String lastFailure = "";

  Search(Judge judge, DiffOptions options) {
    this.judge = judge;
    this.options = options;
    first = new Coverage(judge.first());
    second = new Coverage(judge.second());
    limits = new RunLimits(first.summary().instructions(), judge.first().lanes());
  }

  DiffReport run() {
    Difference difference = null;
    while (difference == null && goesOn()) {
      difference = attempt(next());
    }
    if (difference == null && unfinished == trials) {
      throw new DiagnosticException("cannot compare the shaders, since no run finished: " + lastFailure);
    }
    return new DiffReport(difference, first.summary(), second.summary(), trials, unfinished, outputs, tally.undefined,
        tally.undefinedInSecond, tally.unstable);
  }

  private boolean goesOn() {
    int effort = options.effort();
    if (judge.work() >= MOST_WORK * effort) {
      return false;
    }
    int finished = trials - unfinished;
    if (finished < LEAST_TRIALS * effort && unfinished < MOST_UNFINISHED * effort) {
      return true;
    }
    if (judge.work() < BASE_WORK * effort && trials < BASE_TRIALS * effort) {
      return true;
    }
    return !(first.isComplete() && second.isComplete()) && trials - lastUsefulTrial < IDLE_TRIALS * effort
        && judge.work() - lastUsefulWork < IDLE_WORK * effort;
  }

  private Inputs next() {
    long seed = Noise.mix(options.seed(), trials);
    int choice = Noise.below(Noise.mix(seed, 1), 6);
    Inputs parent = choice < 2 ? null : (choice < 4 ? first : second).rareExample(seed);
    return parent == null || trials < LEAST_TRIALS / 2 ? Inputs.of(seed) : parent.mutate(seed);
  }

  private @Nullable Difference attempt(Inputs inputs) {
    trials++;
    long runLimit = limits.next(judge.work());
    Judge.Pair pair = judge.run(inputs, runLimit);
    if (!pair.finished() && pair.second() != null && judge.isStuck(pair, runLimit)) {
      pair = judge.persist(pair);
      if (pair.second() instanceof Outputs stuck && stuck.failure() != null) {
        return Shrinker.difference("the end of the run", "reached", "not reached: " + stuck.failure(), inputs);
      }
    }
    if (!pair.finished()) {
      limits.waste(pair.first().work());
      unfinished++;
      lastFailure = pair.second() instanceof Outputs other
          ? "in the second, " + other.failure()
          : "in the first, " + pair.first().failure();
      return null;
    }
    boolean useful = first.add(inputs);
    if (second.add(inputs) || useful) {
      lastUsefulTrial = trials;
      lastUsefulWork = judge.work();
    }
    outputs += pair.outputs();
    List<Mismatch> differences = judge.differences(pair, tally);
    return differences.isEmpty() ? null : new Shrinker(judge, runLimit).explain(pair, differences.getFirst());
  }

}
