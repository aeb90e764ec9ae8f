package dev.dxilkit.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.hlsl.HlslOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompilerHlslTest {
  private static final Map<Path, String> FILES = Map.of(Path.of("lib/scale.hlsli"),
      "float4 scaled(float4 c) { return c * SCALE; }", Path.of("main.hlsl"), """
          #include <scale.hlsli>
          float4 main(float4 c : COLOR) : SV_Target { return scaled(c); }
          """);

  private static Compiler compiler() {
    return new Compiler().withIncludes(path -> FILES.containsKey(path) ? FILES.get(path).getBytes(UTF_8) : null);
  }

  private static HlslOptions options(int scale) {
    return DxcArguments.parse("-Tps_6_0", "-Ilib", "-DSCALE=" + scale).hlslOptions();
  }

  private static List<byte[]> compileAll(IntStream scales, Supplier<Compiler> compilers) {
    return scales.mapToObj(i -> compilers.get().compileHlsl(Path.of("main.hlsl"), options(i % 8)).container().toBytes())
        .toList();
  }

  @Test
  void readsEveryFileThroughTheCallersHandler() {
    Compilation shader = compiler().compileHlsl(Path.of("main.hlsl"), options(2));
    assertThat(shader.includes()).containsExactly(Path.of("lib/scale.hlsli"));
    assertThat(shader.container().signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(compiler().withoutValidation().compileHlsl(Path.of("main.hlsl"), options(2)).container().signing())
        .isEqualTo(Container.Signing.UNSIGNED);
    assertThatThrownBy(() -> compiler().compileHlsl(Path.of("pom.xml"), options(2)))
        .hasMessageContaining("no such file");
  }

  @Test
  void threadsThatShareACompilerGetWhatFreshOnesGive() {
    Compiler shared = compiler();
    List<byte[]> alone = compileAll(IntStream.range(0, 32), CompilerHlslTest::compiler);
    assertThat(compileAll(IntStream.range(0, 32).parallel(), () -> shared)).containsExactlyElementsOf(alone);
    assertThat(alone.get(2)).isNotEqualTo(alone.get(3));
  }
}
