package dev.dxilkit.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompileAndOptCommandTest {
  private static final String EXPONENTIAL = """
      target triple = "dxil-pc-shadermodel6.3-library"
      define <2 x float> @grow(<2 x float> %x) {
        %y = call <2 x float> @llvm.exp.v2f32(<2 x float> %x)
        ret <2 x float> %y
      }
      """;

  @TempDir Path folder;

  private Path copyOfTheSpecification() throws IOException {
    Path original = Path.of("../spec");
    Files.createDirectories(folder.resolve("spec/ops"));
    for (Path source : new Path[] {original, original.resolve("ops")}) {
      try (Stream<Path> files = Files.list(source)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".td")).toList()) {
          Files.copy(file, folder.resolve("spec").resolve(original.relativize(file)));
        }
      }
    }
    return folder.resolve("spec/dxil.td");
  }

  @Test
  void anOpAddedToACopyOfTheSpecificationLowersWithNoJavaCode() throws IOException {
    Path specification = copyOfTheSpecification();
    Files.writeString(specification, Files.readString(specification) + """
        def int_dx_sort : Intrinsic<[FloatTy, FloatTy], [FloatTy, FloatTy]>;
        def sortPair : DXILOpClass;
        def SortedTy : StructType<"sorted", "dx.types.sorted", [FloatTy, FloatTy]>;
        def SortPair : Op<500, sortPair, "Two numbers in order", SortedTy, (ins OverloadTy:$a, OverloadTy:$b)>,
                       Over<[FloatTy]>, Pure, LowersFrom<int_dx_sort, [IntrinArgIndex<1>, IntrinArgIndex<0>]>;
        """);
    Path shader = Files.writeString(folder.resolve("sort.ll"), """
        target triple = "dxil-pc-shadermodel6.6-compute"
        @greater = addrspace(3) global float undef
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
          %pair = call { float, float } @llvm.dx.sort(float 1.0, float 2.0)
          %second = extractvalue { float, float } %pair, 1
          store float %second, ptr addrspace(3) @greater
          ret void
        }
        """);
    Path container = folder.resolve("sort.dxil");

    assertThat(Cli.run("compile", shader, "-o", container).err()).contains("llvm.dx.sort is not supported");
    assertThat(Cli.run("compile", "--spec", specification, shader, "-o", container)).isEqualTo(new Cli(0, "", ""));
    assertThat(Cli.run("dis", container).out()).contains("%dx.types.sorted = type { float, float }",
        "call %dx.types.sorted @dx.op.sortPair.f32(i32 500, float 2.000000e+00, float 1.000000e+00)",
        "extractvalue %dx.types.sorted %pair, 1");
  }

  @Test
  void aShaderThatFailsValidationIsWrittenOnlyUnderVd() throws IOException {
    Path shader = Files.writeString(folder.resolve("crowd.ll"), """
        target triple = "dxil-pc-shadermodel6.6-compute"
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,64,1" {
          ret void
        }
        """);
    Path container = folder.resolve("crowd.dxil");
    assertThat(Cli.run("compile", shader, "-o", container).status()).isEqualTo(1);
    assertThat(container).doesNotExist();
    assertThat(Cli.run("compile", "-Vd", shader, "-o", container).status()).isZero();
    assertThat(container).exists();
  }

  @Test
  void theShaderThatTrainsTheStartUpCacheCompiles() {
    assertThat(Cli.run("compile", "src/main/dist/lib/training/items.ll", "-o", folder.resolve("training.dxil")))
        .isEqualTo(new Cli(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-dxil-intrinsic-expansion -scalarizer --dxil-op-lower",
      "-passes=dxil-intrinsic-expansion,scalarizer,dxil-op-lower",
      "--passes module(dxil-intrinsic-expansion,function(scalarizer)) -dxil-op-lower"})
  void optTakesPassesAsLlvmSpellsThem(String passes) {
    Cli run = Cli.runWithInput(EXPONENTIAL, (Object[]) ("opt -S " + passes).split(" ", -1));
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("call float @dx.op.unary.f32(i32 21").doesNotContain("@llvm.");
  }

  @Test
  void optRunsPassesInTheOrderGiven() {
    Cli run = Cli.runWithInput(EXPONENTIAL, "opt", "-S", "-dxil-op-lower", "-dxil-intrinsic-expansion");
    assertThat(run.out()).contains("@llvm.exp2.v2f32").doesNotContain("@dx.op");
  }

  @Test
  void optReportsFlagsOnStandardError() {
    Cli run = Cli.runWithInput(EXPONENTIAL, "opt", "-disable-output", "-print-dx-shader-flags");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("; Function grow : 0x00000000");
  }

  @Test
  void optSuggestsAPass() {
    Cli run = Cli.runWithInput(EXPONENTIAL, "opt", "-S", "-passes=scalariser");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("unknown pass 'scalariser'; did you mean 'scalarizer'?");
  }
}
