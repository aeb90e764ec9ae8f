package dev.dxilkit.hlsl.options;

import java.util.HashMap;
import java.util.Map;

/**
 * What becomes of warnings. Names are those of DXC's groups, such as {@code conversion}.
 *
 * @param levels the groups that options such as {@code -Wno-NAME} and {@code -Werror=NAME} name
 */
public record WarningOptions(boolean silent, boolean asErrors, Map<String, Level> levels) {
  public static final WarningOptions DEFAULT = new WarningOptions(false, false, Map.of());

  /** How a group of warnings is reported. */
  public enum Level {
    IGNORED,
    /** As a warning, or as an error if all are. */
    WARNING,
    /** As a warning, even if all others are errors. */
    NEVER_ERROR,
    ERROR
  }

  public WarningOptions {
    levels = Map.copyOf(levels);
  }

  /** The same with a level for one group. */
  public WarningOptions with(String group, Level level) {
    Map<String, Level> more = new HashMap<>(levels);
    more.put(group, level);
    return new WarningOptions(silent, asErrors, more);
  }
}
