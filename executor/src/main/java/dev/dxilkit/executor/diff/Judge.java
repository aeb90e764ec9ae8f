package dev.dxilkit.executor.diff;

import dev.dxilkit.executor.generated.Harness;
import dev.dxilkit.executor.generated.Inputs;
import dev.dxilkit.executor.generated.Outputs;
import dev.dxilkit.executor.generated.Spot;
import dev.dxilkit.executor.math.Variation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs both shaders on one trial's inputs. Where they disagree, each runs again with its undefined values changed and
 * its floats rounded differently. An output that moves as far as the disagreement is no difference.
 */
final class Judge {
  private static final int VARIED_RUNS = 32;
  /** Long runs are varied less often, once this much work is spent on one trial. */
  private static final int FEWEST_VARIED_RUNS = 6;
  private static final long VARIED_WORK = 100_000_000;
  /** One in so many varied runs leaves the rounding alone, to tell what is undefined from what is unstable. */
  private static final int UNDEFINED_EVERY = 4;
  /** A build without optimization may take this many times the work of one with it. */
  private static final int SLOWER = 4;
  /** And it may still have a long loop that the other has dropped. */
  private static final long PATIENCE = 100_000_000;

  private final Harness first;
  private final Harness second;
  private long work;

  /** Both shaders' outputs for some inputs. The second has not run if the first did not finish. */
  record Pair(Inputs inputs, long maxWork, Outputs first, @Nullable Outputs second, int outputs,
      List<Mismatch> mismatches) {
    boolean finished() {
      return second != null && second.failure() == null;
    }
  }

  /** The outputs that did not count for or against agreement. */
  static final class Tally {
    long undefined;
    long undefinedInSecond;
    long unstable;
  }

  Judge(Harness first, Harness second) {
    this.first = first;
    this.second = second;
  }

  Harness first() {
    return first;
  }

  Harness second() {
    return second;
  }

  /** Returns the work of all runs so far. */
  long work() {
    return work;
  }

  private Outputs run(Harness harness, Inputs inputs, @Nullable Variation variation, long maxWork) {
    Outputs outputs = harness.run(inputs, variation, maxWork);
    work += outputs.work();
    return outputs;
  }

  Pair run(Inputs inputs, long maxWork) {
    Outputs one = run(first, inputs, null, maxWork);
    if (one.failure() != null) {
      return new Pair(inputs, maxWork, one, null, 0, List.of());
    }
    long allowed = maxWork + SLOWER * one.work();
    Outputs other = run(second, inputs, null, allowed);
    Map<Spot, Outputs.Output> all = new LinkedHashMap<>(other.failure() == null ? one.written() : Map.of());
    if (other.failure() == null) {
      other.written().forEach(all::putIfAbsent);
    }
    List<Mismatch> mismatches = new ArrayList<>();
    for (Map.Entry<Spot, Outputs.Output> output : all.entrySet()) {
      Mismatch mismatch = Mismatch.of(output.getKey(), output.getValue(), one, other);
      if (mismatch != null) {
        mismatches.add(mismatch);
      }
    }
    return new Pair(inputs, allowed, one, other, all.size(), mismatches);
  }

  /** Returns the mismatches that nothing explains, and counts the rest. */
  List<Mismatch> differences(Pair pair, Tally tally) {
    List<Mismatch> open = new ArrayList<>(pair.mismatches());
    open.removeIf(mismatch -> pair.first().isAstray() || mismatch.isUnwrittenInFirst());
    tally.undefined += pair.mismatches().size() - open.size();
    long limit = work + VARIED_WORK;
    for (int i = 0; i < 2 * (work < limit ? VARIED_RUNS : FEWEST_VARIED_RUNS) && !open.isEmpty(); i++) {
      boolean ofFirst = i % 2 == 0;
      Variation variation = new Variation(i, i / 2 % UNDEFINED_EVERY != 0);
      Outputs varied = run(ofFirst ? first : second, pair.inputs(), variation, pair.maxWork());
      open.removeIf(mismatch -> explains(mismatch, mismatch.movement(varied, ofFirst), variation, ofFirst, tally));
    }
    return open;
  }

  private static boolean explains(Mismatch mismatch, double movement, Variation variation, boolean ofFirst,
      Tally tally) {
    if (variation.rounds()) {
      boolean explained = mismatch.widen(movement);
      tally.unstable += explained && mismatch.isCoarse() ? 1 : 0;
      return explained;
    }
    if (movement > 0) {
      tally.undefined++;
      tally.undefinedInSecond += ofFirst ? 0 : 1;
    }
    return movement > 0;
  }

  /** Runs a trial again that only the first shader finished, with much more patience for the second. */
  Pair persist(Pair pair) {
    return run(pair.inputs(), pair.maxWork() + PATIENCE);
  }

  /** Tells whether the second shader's failure to finish is its own, and no matter of rounding or undefined values. */
  boolean isStuck(Pair pair, long maxWork) {
    for (int i = 0; i < UNDEFINED_EVERY; i++) {
      Variation variation = new Variation(i, true);
      if (run(first, pair.inputs(), variation, maxWork).failure() != null
          || run(second, pair.inputs(), variation, maxWork).failure() == null) {
        return false;
      }
    }
    return !pair.first().isAstray();
  }
}
