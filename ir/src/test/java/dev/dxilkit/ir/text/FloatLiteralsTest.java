package dev.dxilkit.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.IrModule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FloatLiteralsTest {
  private static long bits(String constant, Dialect dialect) {
    IrModule module = IrReader.read(Source.of("test.ll", "@g = global " + constant + ", align 8\n"), dialect);
    return ((ConstantFloat) module.variables().getFirst().initializer()).bits();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      float 4.000000e-01        | 3ecccccd
      float +1.5                | 3fc00000
      float 0x1.8p+1            | 40400000
      half 1.000000e-01         | 2e66
      half f0x3C01              | 3c01
      float f0x00000001         | 1
      double f0xBE50000000000000 | be50000000000000
      half +inf                 | 7c00
      double -inf               | fff0000000000000
      half +qnan                | 7e00
      float -nan(0x3FFFFF)      | ffffffff
      double +snan(0x1)         | 7ff0000000000001
      """)
  void llvm23SpellsFloatsInMoreWays(String constant, String expected) {
    assertThat(Long.toHexString(bits(constant, Dialect.MODERN))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"float f0x3C00", "half 1.0e5", "half +nan(0x200)", "float +snan(0x0)", "float -pi"})
  void aNumberThatDoesNotFitIsRefused(String constant) {
    assertThatThrownBy(() -> bits(constant, Dialect.MODERN)).hasMessageContaining("can hold");
  }

  @Test
  void aListingNeedsExactNumbers() {
    assertThatThrownBy(() -> bits("float 0.1", Dialect.LLVM_3_7)).hasMessageContaining("holds exactly");
  }
}
