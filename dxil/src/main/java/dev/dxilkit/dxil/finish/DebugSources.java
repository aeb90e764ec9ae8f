package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Source;
import java.util.List;

/**
 * What debug information records of a compile, so that a debugger can show and repeat it.
 *
 * @param files every file that was read, the main one first
 * @param defines each as {@code NAME} or {@code NAME=VALUE}
 * @param arguments the options, as DXC spells them
 */
public record DebugSources(List<Source> files, List<String> defines, List<String> arguments) {
  /** No sources. */
  public static final DebugSources NONE = new DebugSources(List.of(), List.of(), List.of());

  /** Copies the lists. */
  public DebugSources {
    files = List.copyOf(files);
    defines = List.copyOf(defines);
    arguments = List.copyOf(arguments);
  }
}
