package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of clang 23's texture intrinsics becomes a valid call of its op, with each operand in its place. */
class TexturesTest {
  private static String lowered(String body) {
    Source source = Shaders.module(("""
        target triple = "dxil-pc-shadermodel6.6-compute"
        !dx.valver = !{!0}
        !0 = !{i32 1, i32 8}
        define void @main() #0 {
          %t = call i32 @lane()
          %texture = call TEXTURE @llvm.dx.resource.handlefrombinding.t(i32 0, i32 5, i32 1, i32 0, ptr null)
          %sampler = call SAMPLER @llvm.dx.resource.handlefrombinding.s(i32 0, i32 0, i32 1, i32 0, ptr null)
        """ + body + """

          %word = bitcast float %r to i32
          call void @put(i32 %t, i32 %word)
          ret void
        }""").replace("TEXTURE", "target(\"dx.Texture\", <4 x float>, 0, 0, 0, 2)")
        .replace("IMAGE", "target(\"dx.Texture\", <2 x float>, 1, 0, 0, 7)")
        .replace("SAMPLER", "target(\"dx.Sampler\", 0)").replace("OFFSET", "<2 x i32> <i32 1, i32 -2>")
        .replace("DX", "<2 x float> <float 5.0, float 6.0>").replace("DY", "<2 x float> <float 7.0, float 8.0>"));
    assertThat(new TestCompiler().compile(source).warnings()).isEmpty();
    return new TestCompiler().text(source).replaceAll("%dx.types.Handle %\\w+", "H").replace(".000000e+00", "")
        .replaceAll("(float|i32|i8|i1) ", "").replace("undef", "_").replace(",", "");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      sample             | OFFSET                       | 60 H H 1 2 _ _ 1 -2 _ _
      sample.clamp       | OFFSET, float 4.0            | 60 H H 1 2 _ _ 1 -2 _ 4
      samplebias         | float 3.0, OFFSET            | 61 H H 1 2 _ _ 1 -2 _ 3 _
      samplebias.clamp   | float 3.0, OFFSET, float 4.0 | 61 H H 1 2 _ _ 1 -2 _ 3 4
      samplelevel        | float 3.0, OFFSET            | 62 H H 1 2 _ _ 1 -2 _ 3
      samplegrad         | DX, DY, OFFSET               | 63 H H 1 2 _ _ 1 -2 _ 5 6 _ 7 8 _ _
      samplegrad.clamp   | DX, DY, OFFSET, float 4.0    | 63 H H 1 2 _ _ 1 -2 _ 5 6 _ 7 8 _ 4
      samplecmp          | float 3.0, OFFSET            | 64 H H 1 2 _ _ 1 -2 _ 3 _
      samplecmp.clamp    | float 3.0, OFFSET, float 4.0 | 64 H H 1 2 _ _ 1 -2 _ 3 4
      samplecmplevelzero | float 3.0, OFFSET            | 65 H H 1 2 _ _ 1 -2 _ 3
      gather             | i32 2, OFFSET                | 73 H H 1 2 _ _ 1 -2 2
      gather.cmp         | float 3.0, i32 0, OFFSET     | 74 H H 1 2 _ _ 1 -2 0 3
      """)
  void samples(String name, String more, String operands) {
    assertThat(lowered("""
        %%v = call <4 x float> @llvm.dx.resource.%s.v4f32(TEXTURE %%texture, SAMPLER %%sampler,
            <2 x float> <float 1.0, float 2.0>, %s)
        %%r = extractelement <4 x float> %%v, i32 2""".formatted(name, more))).contains("(" + operands + ")")
        .containsPattern("extractvalue %dx.types.ResRet.f32 %v 2");
  }

  @ParameterizedTest
  @CsvSource({"lod, true", "lod.unclamped, false"})
  void levelsOfDetail(String name, String clamped) {
    assertThat(lowered("%r = call float @llvm.dx.resource.calculate." + name
        + "(TEXTURE %texture, SAMPLER %sampler, DX)")).contains("(81 H H 5 6 _ " + clamped + ")");
  }

  @Test
  void theCountOfLevelsIsTheFourthMember() {
    assertThat(lowered("""
        %v = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy(TEXTURE %texture, i32 1)
        %levels = extractelement <3 x i32> %v, i32 2
        %r = uitofp i32 %levels to float""")).contains("(72 H 1)", "%dx.types.Dimensions %v 3");
  }

  @Test
  void aStoreToOneLaneOfATexelKeepsTheOther() {
    assertThat(lowered("""
        %image = call IMAGE @llvm.dx.resource.handlefrombinding.i(i32 0, i32 3, i32 1, i32 0, ptr null)
        %texel = call ptr @llvm.dx.resource.getpointer.i(IMAGE %image, <3 x i32> <i32 4, i32 5, i32 6>)
        store float 9.0, ptr %texel
        %v = call <4 x float> @llvm.dx.resource.load.level(TEXTURE %texture, OFFSET, i32 3, OFFSET)
        %r = extractelement <4 x float> %v, i32 0""")).contains("(66 H _ 4 5 6 _ _ _)", "(66 H 3 1 -2 _ 1 -2 _)")
        .containsPattern("\\(67 H 4 5 6 9 %\\w+ 9 9 15\\)");
  }

  @Test
  void aSamplerThatIsChosenAtRunTimeSamplesUnderABranch() {
    assertThat(lowered("""
        %other = call SAMPLER @llvm.dx.resource.handlefrombinding.s(i32 0, i32 1, i32 1, i32 0, ptr null)
        %odd = trunc i32 %t to i1
        %chosen = select i1 %odd, SAMPLER %sampler, SAMPLER %other
        %r = call float @llvm.dx.resource.samplelevel(TEXTURE %texture, SAMPLER %chosen, DX, float 0.0, OFFSET)"""))
        .containsPattern("(?s)switch.*\\(62 H H.*\\(62 H H.*phi");
  }
}
