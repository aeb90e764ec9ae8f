package dev.dxilkit.hlsl.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One inlined call: where its variables are, and where its jumps lead. */
final class Frame {
  /** A loop or a switch that is being generated. */
  static final class Target {
    final Flow.Join exit;
    /** Where {@code continue} leads; null for a switch. */
    final Flow.@Nullable Join next;
    final boolean repeats;
    /** The count of wave ops when the outermost branch within the loop's body began, or -1 outside any. */
    int wavesAtBranch = -1;

    Target(Flow.Join exit, Flow.@Nullable Join next, boolean repeats) {
      this.exit = exit;
      this.next = next;
      this.repeats = repeats;
    }
  }

  final @Nullable LValue[] variables;
  final List<Target> targets = new ArrayList<>(2);
  Flow.@Nullable Join exit;

  Frame(int slots) {
    variables = new LValue[slots];
  }
}
