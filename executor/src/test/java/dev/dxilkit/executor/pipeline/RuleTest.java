package dev.dxilkit.executor.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RuleTest {
  private static boolean accepts(Rule rule, float actual, float expected) {
    return rule.accepts(Format.FLOAT32, Integer.toUnsignedLong(Float.floatToRawIntBits(actual)),
        Integer.toUnsignedLong(Float.floatToRawIntBits(expected)));
  }

  @Test
  void ulpsCountRepresentableValues() {
    Rule one = new Rule.Ulp(1, 0, false);
    assertThat(accepts(one, Math.nextUp(1f), 1)).isTrue();
    assertThat(accepts(one, Math.nextUp(1f), Math.nextDown(1f))).isFalse();
    assertThat(accepts(one, -1, 1)).isFalse();
    assertThat(accepts(one, -0f, 0)).isTrue();
    assertThat(accepts(one, Float.NaN, Float.NaN)).isTrue();
    assertThat(accepts(one, Float.NaN, 1)).isFalse();
    assertThat(one.accepts(Format.FLOAT16, 0x3C02, 0x3C00)).isFalse();
  }

  @Test
  void zeroMayStandForADenormalOfItsSign() {
    assertThat(accepts(new Rule.Ulp(0, 0, true), -0f, -1e-40f)).isTrue();
    assertThat(accepts(new Rule.Ulp(0, 0, true), 0, -1e-40f)).isFalse();
    assertThat(accepts(new Rule.Ulp(0, 0, false), -0f, -1e-40f)).isFalse();
    assertThat(new Rule.Ulp(0, 0, true).accepts(Format.FLOAT16, 0, 1)).isFalse();
  }

  @Test
  void nearZeroAnAbsoluteToleranceTakesOver() {
    assertThat(accepts(new Rule.Ulp(0, 1e-6, false), -1e-7f, 0)).isTrue();
    assertThat(accepts(new Rule.Ulp(0, 1e-6, false), 1e-5f, 0)).isFalse();
  }

  @Test
  void epsilonIsAStrictBound() {
    assertThat(accepts(new Rule.Epsilon(0.5, false), 1.25f, 1)).isTrue();
    assertThat(accepts(new Rule.Epsilon(0.5, false), 1.5f, 1)).isFalse();
  }

  @Test
  void exactTellsTheZerosApart() {
    assertThat(accepts(new Rule.Exact(), -0f, 0)).isFalse();
  }
}
