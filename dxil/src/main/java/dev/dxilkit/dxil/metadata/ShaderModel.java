package dev.dxilkit.dxil.metadata;

import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/** A target profile, such as {@code cs_6_6}. */
public record ShaderModel(Stage stage, int major, int minor) {
  private static final Stage[] PROFILE_STAGES = {Stage.PIXEL, Stage.VERTEX, Stage.GEOMETRY, Stage.HULL, Stage.DOMAIN,
      Stage.COMPUTE, Stage.MESH, Stage.AMPLIFICATION, Stage.LIBRARY};

  /** The stage of a profile's first letters, such as {@code cs} or {@code lib}, or null. */
  public static @Nullable Stage stageOfPrefix(String prefix) {
    for (Stage stage : PROFILE_STAGES) {
      if (prefixOf(stage).equals(prefix)) {
        return stage;
      }
    }
    return null;
  }

  /** Whether this is the given model or a later one. */
  public boolean atLeast(int otherMajor, int otherMinor) {
    return major > otherMajor || (major == otherMajor && minor >= otherMinor);
  }

  /** Whether the module is a library of functions, not one shader. */
  public boolean isLibrary() {
    return stage == Stage.LIBRARY;
  }

  /** The version of DXIL that goes with this model. */
  public DxilVersion dxilVersion() {
    // lib_6_x, a library that is only for linking, has the newest version.
    return DxilVersion.ofShaderModel(major, isLibrary() && minor == 15 ? ValidatorVersion.LATEST.minor() : minor);
  }

  /** The profile's first letters. Ray-tracing and node shaders exist only in libraries. */
  public String prefix() {
    return prefixOf(stage);
  }

  @Override
  public String toString() {
    return prefix() + "_" + major + "_" + minor;
  }

  private static String prefixOf(Stage stage) {
    return switch (stage) {
      case PIXEL -> "ps";
      case VERTEX -> "vs";
      case GEOMETRY -> "gs";
      case HULL -> "hs";
      case DOMAIN -> "ds";
      case COMPUTE -> "cs";
      case MESH -> "ms";
      case AMPLIFICATION -> "as";
      default -> "lib";
    };
  }
}
