package dev.dxilkit.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StalenessTest {
  @TempDir Path folder;

  private Path file(String name, long time) throws IOException {
    return Files.setLastModifiedTime(Files.writeString(folder.resolve(name), ""), FileTime.fromMillis(time));
  }

  @Test
  void seesARebuiltJarOfTheSameNameAndTime() throws IOException {
    Path jar = file("dxilkit-SNAPSHOT.jar", 1000);
    String before = Staleness.fingerprint(List.of(jar));
    Files.setLastModifiedTime(Files.writeString(jar, "new"), FileTime.fromMillis(1000));
    assertThat(Staleness.fingerprint(List.of(jar))).isNotEqualTo(before);
  }

  @Test
  void followsEscapedDependencies() throws IOException {
    Path output = file("my out", 2000);
    Path header = file("a #$b.h", 1000);
    Path rule = Files.writeString(folder.resolve("out.d"), "my\\ out: a\\ \\#$$b.h\n");
    assertThat(Staleness.isStale(output, rule, folder)).isFalse();
    assertThat(Staleness.isStale(output, rule, folder, file("settings", 3000))).isTrue();
    file("a #$b.h", 3000);
    assertThat(Staleness.isStale(output, rule, folder)).isTrue();
    Files.delete(header);
    assertThat(Staleness.isStale(output, rule, folder)).isTrue();
  }
}
