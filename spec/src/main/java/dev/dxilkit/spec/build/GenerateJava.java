package dev.dxilkit.spec.build;

import dev.dxilkit.spec.Generators;
import dev.dxilkit.spec.Specification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Does {@code --gen-dxil-java} for the build, which cannot use the command line before it has built it. */
public final class GenerateJava {
  private GenerateJava() {}

  /** Takes the top {@code .td} file and a source root. Files that are up to date keep their time stamps. */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 2) {
      throw new IllegalArgumentException("usage: GenerateJava SPECIFICATION.td SOURCE-ROOT");
    }
    Map<String, String> sources = Generators.java(Specification.tableGen().parse(Path.of(arguments[0])));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = Path.of(arguments[1], source.getKey());
      if (!Files.exists(file) || !Files.readString(file).equals(source.getValue())) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, source.getValue());
      }
    }
  }
}
