package dev.dxilkit.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.table.OpTable;
import org.junit.jupiter.api.Test;

/** A user's specification adds intrinsics, and says what they do, with no Java. */
class UserIntrinsicsTest {
  private static final OpTable TABLE = Specification.load(Specification.tableGen().parse(Source.of("mine.td", """
      include "dxil.td"
      def int_dx_resource_bump : Intrinsic<[Int32Ty], [Int32Ty]>;
      def int_dx_wave_peek : Intrinsic<[Int32Ty], [Int32Ty]>, Lanewise;
      def bump : DXILOpClass;
      def Bump : Op<400, bump, "Has an effect", Int32Ty, (ins Int32Ty:$a)>, LowersFrom<int_dx_resource_bump>;
      def Peek : Op<401, bump, "Has none", Int32Ty, (ins Int32Ty:$a)>, LowersFrom<int_dx_wave_peek>;
      def Tenth : FloatUnary<402, "Ten to the power of the value">, LowersFrom<int_exp10>;
      def int_my_max : Intrinsic<[OverloadTy], [OverloadTy, OverloadTy]>,
                       LowersTo<FMax, [IntrinArgIndex<1>, IntrinArgIndex<0>]>;
      """)));

  private static String lowered(String function) {
    Source source = Source.of("mine.ll", "target triple = \"dxil-pc-shadermodel6.6-library\"\n" + function);
    return new String(new LlvmFrontEnd(TABLE, null, null).compileToText(source), UTF_8);
  }

  @Test
  void theSpecificationSaysWhichCallsHaveAnEffect() {
    assertThat(lowered("""
        define void @f(i32 %a) {
          %x = call i32 @llvm.dx.resource.bump(i32 %a)
          %y = call i32 @llvm.dx.wave.peek(i32 %a)
          ret void
        }""")).contains("(i32 400, i32 %a)").doesNotContain("i32 401");
  }

  @Test
  void aNewIntrinsicCanLowerToABuiltInOp() {
    assertThat(lowered("""
        define <2 x float> @f(<2 x float> %a) {
          %x = call <2 x float> @llvm.my.max.v2f32(<2 x float> %a, <2 x float> <float 1.0, float 2.0>)
          ret <2 x float> %x
        }""")).contains("(i32 35, float 1.000000e+00, float %", "(i32 35, float 2.000000e+00, float %");
  }

  @Test
  void anOpTakesThePlaceOfAnExpansion() {
    assertThat(lowered("""
        define float @f(float %a) {
          %x = call float @llvm.exp10.f32(float %a)
          ret float %x
        }""")).contains("(i32 402, float %a)").doesNotContain("fmul");
  }
}
