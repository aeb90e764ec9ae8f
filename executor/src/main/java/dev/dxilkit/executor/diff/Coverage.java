package dev.dxilkit.executor.diff;

import dev.dxilkit.executor.generated.Harness;
import dev.dxilkit.executor.generated.Inputs;
import dev.dxilkit.executor.math.Noise;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often each block of a shader has run in a trial that finished, and with which inputs. */
final class Coverage {
  /** A mistake often shows only now and then, so a block needs several visits. */
  private static final int ENOUGH = 24;
  /** The most words of inputs to keep for one block, and for all. */
  private static final int LARGEST_KEPT = 1 << 15;
  private static final int MOST_KEPT = 1 << 20;
  private static final int CANDIDATES = 6;

  private final Harness harness;
  private final int[] visits;
  private final @Nullable Inputs[] examples;
  private final List<Integer> reached = new ArrayList<>();
  private final IdentityHashMap<Inputs, int[]> holders = new IdentityHashMap<>();
  private long kept;
  private long executed;

  Coverage(Harness harness) {
    this.harness = harness;
    visits = new int[harness.program().blocks().size()];
    examples = new Inputs[visits.length];
  }

  /** Takes in the last run, and tells whether it reached a block that had not had enough visits. */
  boolean add(Inputs inputs) {
    boolean useful = false;
    executed += harness.executed();
    BitSet visited = harness.visited();
    for (int block = visited.nextSetBit(0); block >= 0; block = visited.nextSetBit(block + 1)) {
      if (visits[block]++ == 0) {
        reached.add(block);
      }
      if (visits[block] <= ENOUGH) {
        useful = true;
        keep(block, inputs);
      }
    }
    return useful;
  }

  private void keep(int block, Inputs inputs) {
    int[] holder = holders.get(inputs);
    if (holder == null) {
      if (inputs.size() > LARGEST_KEPT || kept > MOST_KEPT) {
        return;
      }
      // The number of blocks that keep them, and their size.
      holder = new int[] {0, inputs.size()};
      holders.put(inputs, holder);
      kept += holder[1];
    }
    holder[0]++;
    int[] former = holders.get(examples[block]);
    if (former != null && --former[0] == 0) {
      holders.remove(examples[block]);
      kept -= former[1];
    }
    examples[block] = inputs;
  }

  /** Returns inputs that reached one of the rarer blocks, if any has run. */
  @Nullable
  Inputs rareExample(long hash) {
    int rarest = -1;
    for (int i = 0; i < CANDIDATES && !reached.isEmpty(); i++) {
      int block = reached.get(Noise.below(Noise.mix(hash, i), reached.size()));
      rarest = rarest < 0 || visits[block] < visits[rarest] ? block : rarest;
    }
    return rarest < 0 ? null : examples[rarest];
  }

  boolean isComplete() {
    for (int count : visits) {
      if (count < ENOUGH) {
        return false;
      }
    }
    return true;
  }

  DiffReport.Ran summary() {
    int ran = 0;
    int all = 0;
    for (int block = 0; block < visits.length; block++) {
      int instructions = harness.program().blocks().get(block).instructions();
      all += instructions;
      ran += visits[block] > 0 ? instructions : 0;
    }
    return new DiffReport.Ran(ran, all, executed);
  }
}
