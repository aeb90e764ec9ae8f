package dev.dxilkit.optimizer;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.flow.BlockMerging;
import dev.dxilkit.optimizer.flow.DeadCode;
import dev.dxilkit.optimizer.flow.IrreducibleLoops;
import dev.dxilkit.optimizer.flow.Sinking;
import dev.dxilkit.optimizer.loops.Invariants;
import dev.dxilkit.optimizer.loops.Rotation;
import dev.dxilkit.optimizer.loops.Unrolling;
import dev.dxilkit.optimizer.memory.LocalArrays;
import dev.dxilkit.optimizer.values.RedundantPhis;
import dev.dxilkit.optimizer.values.Simplification;
import java.util.function.BiConsumer;

/** Optimizes the functions of a {@link Draft}, or with optimizing off only makes them legal. */
public final class Optimizer {
  /** Each round after the first needs a pass to have opened a new chance, such as a constant index. */
  private static final int MOST_ROUNDS = 12;

  private final Body body;
  private final boolean optimize;
  private final BiConsumer<String, Function> observer;

  private Optimizer(Body body, BiConsumer<String, Function> observer) {
    this.body = body;
    this.optimize = body.optimizes();
    this.observer = observer;
  }

  /** Changes each function that has a body. */
  public static void run(Draft draft) {
    run(draft, (pass, function) -> {});
  }

  /** As {@link #run(Draft)}, and shows {@code observer} the function after each pass, with the name of that. */
  public static void run(Draft draft, BiConsumer<String, Function> observer) {
    Effects effects = new Effects(draft);
    for (Function function : draft.module().functions()) {
      if (!function.isDeclaration()) {
        Body body = new Body(draft, effects, function, draft.options().optimize());
        new Optimizer(body, observer).run();
        if (!body.optimizes() && awaitsConstant(body)) {
          new Optimizer(new Body(draft, effects, function, true), observer).run();
        }
      }
    }
  }

  /** A function that is not legal without more work is better optimized than refused. */
  private static boolean awaitsConstant(Body body) {
    for (Instruction instruction : body.function().instructions()) {
      if (body.awaitedConstant(instruction) != null) {
        return true;
      }
    }
    return false;
  }

  private void run() {
    body.flow();
    after("irreducible loops", IrreducibleLoops.mend(body));
    after("local arrays", LocalArrays.promote(body));
    after("redundant phis", RedundantPhis.remove(body));
    after("block merging", BlockMerging.run(body, optimize));
    boolean loopsAwait = optimize;
    boolean again = true;
    for (int round = 1; again && round <= MOST_ROUNDS; round++) {
      after("simplification", Simplification.run(body));
      after("dead code", DeadCode.remove(body));
      again = after("redundant phis", RedundantPhis.remove(body));
      again |= after("local arrays", LocalArrays.promote(body));
      again |= after("block merging", BlockMerging.run(body, optimize));
      boolean unrolled = after("unrolling", round < MOST_ROUNDS && Unrolling.run(body));
      again |= unrolled;
      if (loopsAwait && !unrolled) {
        loopsAwait = false;
        again |= improveLoops();
      }
    }
    if (optimize) {
      Sinking.run(body);
      after("sinking", false);
    }
  }

  /** Tells whether there is any new value to simplify. */
  private boolean improveLoops() {
    boolean madeSelects = after("rotation", Rotation.run(body)) && after("block merging", BlockMerging.run(body, true));
    after("invariants", Invariants.hoist(body));
    return madeSelects;
  }

  private boolean after(String pass, boolean result) {
    observer.accept(pass, body.function());
    return result;
  }
}
