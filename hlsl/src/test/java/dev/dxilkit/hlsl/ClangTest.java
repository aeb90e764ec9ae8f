package dev.dxilkit.hlsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Shell scripts play clang here. CI's checks use the real one. */
@DisabledOnOs(OS.WINDOWS)
class ClangTest {
  @TempDir Path folder;

  private String program(String name, String script) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------")).toString();
  }

  @Test
  void findsOnlyTheVersionsWhoseIrIsRead() throws IOException {
    String old = program("clang", "echo Debian clang version 14.0.6");
    assertThatThrownBy(() -> ClangFinder.find(folder.toString())).hasMessageContaining("HLSL needs clang 21 or 22");
    assertThatThrownBy(() -> ClangFinder.check(old)).hasMessageContaining("not a suitable clang");
    String plain = program("clang", "echo clang version 21.1.8");
    assertThat(ClangFinder.find(folder.toString())).isEqualTo(plain);
    String versioned = program("clang-22", "");
    assertThat(ClangFinder.find(folder.toString())).isEqualTo(versioned);
  }

  @Test
  void passesArgumentsAsTheyAreAndKeepsMessages() throws IOException {
    var options = new HlslOptions("cs_6_2", "go", List.of("A=$(true) 'b'"), List.of(Path.of("my inc")), "2021", 1, true,
        true);
    try (var clang = new Clang(program("clang", "printf '%s\\n' \"$@\" >&2; exit 1"))) {
      Translation translation = clang.translate(Path.of("-x.hlsl"), options);
      assertThat(translation.ir()).isNull();
      assertThat(translation.messages().lines()).contains("-DA=$(true) 'b'", "-Imy inc", "-Ego", "-HV2021", "-O1",
          "-enable-16bit-types", "-fno-fast-math").doesNotContain("-mreassociate").endsWith("--", "./-x.hlsl");
    }
  }

  @Test
  void namesTheConstantBuffersThatUsePackoffset() {
    assertThat(PackOffsets.metadataFor("""
        cbuffer Plain { float a; float2 packoffset; };
        cbuffer
          Größe : register(b1) { float c : packoffset(c0.x); float d
        # 7 "x.hlsl"
          :packoffset(c1); };
        cbuffer Last { float e; };
        """)).isEqualTo("!dxilkit.no.packoffset = !{}\n!dxilkit.packoffset.Gr\\C3\\B6\\C3\\9Fe = !{}\n");
  }

  @Test
  void returnsTheIrAndTheIncludedFilesAndCleansUp() throws IOException {
    Translation translation;
    try (var clang = new Clang(program("clang", """
        while [ $# -gt 0 ]; do
          case $1 in
            -Fc) echo '; module' > "$2" ;;
            -header-include-file) printf 'a b.h\\na b.h\\n' > "$3" ;;
            -idirafter) test -f "$3/hlsl.h" || exit 1 ;;
          esac
          shift
        done
        """))) {
      translation = clang.translate(Path.of("x.hlsl"), HlslOptions.of("cs_6_0"));
    }
    assertThat(translation.ir().text()).isEqualTo("; module\n");
    assertThat(translation.dependencies()).containsExactly(Path.of("x.hlsl"), Path.of("a b.h"));
    assertThat(Path.of(translation.command().get(translation.command().indexOf("-idirafter") + 2))).doesNotExist();
  }
}
