package dev.dxilkit.executor.diff;

import dev.dxilkit.executor.generated.Inputs;
import dev.dxilkit.executor.generated.Spot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets inputs to zero while an output still differs, so that those which are left are the cause. */
final class Shrinker {
  private static final int MOST_RUNS = 1500;
  private static final long MOST_WORK = 20_000_000;
  /** A difference may shrink to this part of its value, but no further, lest it pass for rounding. */
  private static final double CLEAR_GAP = 0.01;

  private final Judge judge;
  private final long runLimit;
  private final long workLimit;
  private int runs;

  Shrinker(Judge judge, long runLimit) {
    this.judge = judge;
    this.runLimit = runLimit;
    workLimit = judge.work() + MOST_WORK;
  }

  Difference explain(Judge.Pair found, Mismatch mismatch) {
    Judge.Pair smallest = shrink(found, mismatch);
    Mismatch confirmed = find(judge.differences(smallest, new Judge.Tally()), mismatch.spot());
    Mismatch shown = confirmed == null ? mismatch : confirmed;
    return difference(shown.spot().toString(), shown.spell(true), shown.spell(false),
        (confirmed == null ? found : smallest).inputs());
  }

  private Judge.Pair shrink(Judge.Pair found, Mismatch mismatch) {
    double leastGap = Math.min(CLEAR_GAP, mismatch.relativeGap() / 2);
    Judge.Pair best = found;
    List<Spot> kept = found.inputs().nonZero();
    for (int chunk = Integer.highestOneBit(kept.size()); chunk > 0; chunk /= 2) {
      for (int end = kept.size(); end > 0 && runs < MOST_RUNS && judge.work() < workLimit; end -= chunk) {
        List<Spot> fewer = new ArrayList<>(kept);
        fewer.subList(Math.max(0, end - chunk), end).clear();
        runs++;
        Judge.Pair pair = judge.run(found.inputs().keeping(fewer), runLimit);
        Mismatch still = find(pair.mismatches(), mismatch.spot());
        if (still != null && Double.isFinite(still.relativeGap()) == Double.isFinite(mismatch.relativeGap())
            && still.relativeGap() >= leastGap) {
          best = pair;
          kept = fewer;
        }
      }
    }
    return best;
  }

  private static @Nullable Mismatch find(List<Mismatch> mismatches, Spot spot) {
    for (Mismatch mismatch : mismatches) {
      if (mismatch.spot().equals(spot)) {
        return mismatch;
      }
    }
    return null;
  }

  static Difference difference(String output, String first, String second, Inputs inputs) {
    List<Difference.Input> named = new ArrayList<>();
    for (Spot spot : inputs.nonZero()) {
      named.add(new Difference.Input(spot.toString(), inputs.spell(spot)));
    }
    return new Difference(output, first, second, named);
  }
}
