package dev.dxilkit.hlsl;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.spec.table.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The text that comes before every source: DXC's macros, the prelude, and the macros of the options. */
final class Predefined {
  static final byte[] PRELUDE = prelude();
  /** The release of DXC whose language this is. */
  private static final String COMPILER = """
      #define __hlsl_dx_compiler 1
      #define __dxilkit__ 1
      #define __DXC_VERSION_MAJOR 1
      #define __DXC_VERSION_MINOR 9
      #define __DXC_VERSION_RELEASE 2607
      #define __DXC_VERSION_COMMITS 0
      """;

  private Predefined() {}

  private static byte[] prelude() {
    try (InputStream stream = requireNonNull(Predefined.class.getResourceAsStream("prelude.hlsl"))) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The macros that describe the compiler and the target. */
  static String target(Dialect dialect) {
    StringBuilder text = new StringBuilder(COMPILER);
    for (Stage stage : List.of(Stage.PIXEL, Stage.VERTEX, Stage.GEOMETRY, Stage.HULL, Stage.DOMAIN, Stage.COMPUTE,
        Stage.LIBRARY, Stage.MESH, Stage.AMPLIFICATION)) {
      define(text, "__SHADER_STAGE_" + stage.name(), stage.kind());
    }
    define(text, "__SHADER_TARGET_STAGE", dialect.model().stage().kind());
    define(text, "__SHADER_TARGET_MAJOR", dialect.model().major());
    define(text, "__SHADER_TARGET_MINOR", dialect.model().minor());
    define(text, "__HLSL_VERSION", dialect.year());
    if (dialect.native16Bit()) {
      define(text, "__HLSL_ENABLE_16_BIT", 1);
    }
    return text.toString();
  }

  /** The definition that {@code -D} makes. It ends at a line break, so that a value cannot add directives. */
  static String option(String macro) {
    String line = macro.lines().findFirst().orElse("");
    int equals = line.indexOf('=');
    return "#define " + (equals < 0 ? line + " 1" : line.substring(0, equals) + " " + line.substring(equals + 1));
  }

  private static void define(StringBuilder text, String name, int value) {
    text.append("#define ").append(name).append(' ').append(value).append('\n');
  }
}
