package dev.dxilkit.spec.load;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.TableGen;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The specification's own files, which the build packs into this module. */
public final class BundledFiles {
  private BundledFiles() {}

  /** A TableGen that falls back on the bundled files for includes. */
  public static TableGen tableGen() {
    return new TableGen().withBuiltInFiles(BundledFiles::find);
  }

  /** The records of {@code types.td}. */
  static Records types() {
    return tableGen().parse(Source.of("<built-in>", "include \"types.td\"\n"));
  }

  private static @Nullable Source find(String name) {
    if (!name.matches("(ops/|hlsl/)?[a-z-]+\\.td")) {
      return null;
    }
    try (InputStream stream = BundledFiles.class.getResourceAsStream("/dev/dxilkit/spec/td/" + name)) {
      return stream == null ? null : Source.of("<built-in>/" + name, stream.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
