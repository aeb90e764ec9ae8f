package dev.dxilkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {
  private static final Pattern MENTION =
      Pattern.compile("(?m)^import (?:static )?(dev\\.dxilkit(?:\\.[a-z]\\w*)+)\\.[A-Z]");

  @Test
  void noPackagesUseEachOther() throws IOException {
    Map<String, Set<String>> uses = new TreeMap<>();
    try (Stream<Path> files = Files.find(Path.of(".."), 12,
        (file, attributes) -> file.toString().replace('\\', '/')
            .matches("\\.\\./[\\w-]+/src/main/java/dev/.*\\.java"))) {
      for (Path file : files.toList()) {
        String name = file.subpath(5, file.getNameCount() - 1).toString().replaceAll("[/\\\\]", ".");
        Set<String> used = uses.computeIfAbsent(name, key -> new TreeSet<>());
        MENTION.matcher(Files.readString(file)).results().forEach(mention -> used.add(mention.group(1)));
        used.remove(name);
      }
    }
    assertThat(uses.get("dev.dxilkit.cli")).contains("dev.dxilkit.cli.frame");
    assertThat(inCycles(uses)).isEmpty();
  }

  @Test
  void findsACycle() {
    assertThat(inCycles(Map.of("top", Set.of("a"), "a", Set.of("b"), "b", Set.of("a", "leaf"), "leaf", Set.of())))
        .containsOnlyKeys("a", "b");
  }

  /** What is left once no package can be removed for using none of the others, or for being used by none. */
  private static Map<String, Set<String>> inCycles(Map<String, Set<String>> uses) {
    Map<String, Set<String>> left = new TreeMap<>(uses);
    boolean removed = true;
    while (removed) {
      removed = left.entrySet().removeIf(entry -> Collections.disjoint(entry.getValue(), left.keySet())
          || left.values().stream().noneMatch(used -> used.contains(entry.getKey())));
    }
    return left;
  }
}
