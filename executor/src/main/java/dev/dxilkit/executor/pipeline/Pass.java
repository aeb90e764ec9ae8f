package dev.dxilkit.executor.pipeline;

import dev.dxilkit.spec.table.Stage;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shader's part in a pipeline: a dispatch, or a stage of the draw.
 *
 * @param entry the name of the entry point, which matters for a library and for HLSL source
 * @param groups the number of thread groups along x, y and z
 * @param bindings what this shader alone is given. Each takes the place of the pipeline's binding of the same slot.
 */
public record Pass(Stage stage, @Nullable String entry, List<Integer> groups, List<Binding> bindings) {
  /** Checks the number of groups. */
  public Pass {
    if (groups.size() != 3 || Collections.min(groups) < 0 || Collections.max(groups) > Pipeline.MAX_GROUPS) {
      throw new IllegalArgumentException(
          "a dispatch has from 0 to " + Pipeline.MAX_GROUPS + " groups in each dimension");
    }
    groups = List.copyOf(groups);
    bindings = List.copyOf(bindings);
  }

  /** Returns the number of thread groups in all. */
  public long groupCount() {
    return (long) groups.get(0) * groups.get(1) * groups.get(2);
  }
}
