package dev.dxilkit.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Decides from the dependency file that dxilkit wrote whether an output must be made again. */
final class Staleness {
  private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\)\\s+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([ #:])|\\$(\\$)");

  private Staleness() {}

  /** Tells two builds of dxilkit apart, even snapshots of one version. */
  static String fingerprint(List<Path> jars) throws IOException {
    CRC32 sum = new CRC32();
    for (Path jar : jars) {
      try (Stream<Path> files = Files.walk(jar)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          sum.update(Files.readAllBytes(file));
        }
      }
    }
    return Long.toHexString(sum.getValue());
  }

  /** Paths in the dependency file are relative to {@code folder}. The {@code inputs} count as dependencies too. */
  static boolean isStale(Path output, Path dependencyFile, Path folder, Path... inputs) throws IOException {
    if (!Files.exists(output) || !Files.exists(dependencyFile)) {
      return true;
    }
    List<Path> dependencies = new ArrayList<>(List.of(inputs));
    SEPARATOR.splitAsStream(Files.readString(dependencyFile)).skip(1)
        .forEach(word -> dependencies.add(folder.resolve(ESCAPE.matcher(word).replaceAll("$1$2"))));
    FileTime made = Files.getLastModifiedTime(output);
    for (Path dependency : dependencies) {
      if (!Files.exists(dependency) || Files.getLastModifiedTime(dependency).compareTo(made) > 0) {
        return true;
      }
    }
    return false;
  }
}
