package dev.dxilkit.hlsl;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to compile an HLSL file. The options are DXC's.
 *
 * @param profile as for {@code -T}, such as {@code cs_6_6}
 * @param entry as for {@code -E}
 * @param defines as for {@code -D}: {@code NAME} or {@code NAME=VALUE}
 * @param includeFolders as for {@code -I}
 * @param languageVersion as for {@code -HV}, or null for clang's default
 * @param optimization 0 to 3, as for {@code -O0} to {@code -O3}
 * @param native16BitTypes as for {@code -enable-16bit-types}
 * @param strictFloats as for {@code -Gis}: no float operation is reordered or approximated
 */
public record HlslOptions(String profile, String entry, List<String> defines, List<Path> includeFolders,
    @Nullable String languageVersion, int optimization, boolean native16BitTypes, boolean strictFloats) {

  public HlslOptions {
    defines = List.copyOf(defines);
    includeFolders = List.copyOf(includeFolders);
  }

  /** The defaults for a profile: the entry {@code main}, fully optimized. */
  public static HlslOptions of(String profile) {
    return new HlslOptions(profile, "main", List.of(), List.of(), null, 3, false, false);
  }
}
