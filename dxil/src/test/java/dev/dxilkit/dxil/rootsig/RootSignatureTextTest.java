package dev.dxilkit.dxil.rootsig;

import static dev.dxilkit.dxil.rootsig.RootSignatureTest.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class RootSignatureTextTest {
  @Test
  void readsHlslWithItsDefaultsAndInAnyOrder() {
    assertThat(RootSignatureText.print(parse("""
        rootflags(deny_pixel_shader_root_access | ALLOW_STREAM_OUTPUT), CBV(space = 1, b2, flags = DATA_STATIC),
        DescriptorTable(visibility = SHADER_VISIBILITY_PIXEL, SRV(t1, numDescriptors = unbounded)),
        RootConstants(b0, num32BitConstants = 3), StaticSampler(s4, maxLOD = 2.5f)"""))).containsExactly(
        "Version(1.1),",
        "RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS | ALLOW_STREAM_OUTPUT),",
        "CBV(b2, space = 1, flags = DATA_STATIC),",
        "DescriptorTable(",
        "    SRV(t1, numDescriptors = unbounded),",
        "    visibility = SHADER_VISIBILITY_PIXEL),",
        "RootConstants(num32BitConstants = 3, b0),",
        "StaticSampler(s4, filter = FILTER_ANISOTROPIC,",
        "    addressU = TEXTURE_ADDRESS_WRAP, addressV = TEXTURE_ADDRESS_WRAP, addressW = TEXTURE_ADDRESS_WRAP,",
        "    comparisonFunc = COMPARISON_LESS_EQUAL, borderColor = STATIC_BORDER_COLOR_OPAQUE_WHITE,",
        "    mipLODBias = 0.0, maxAnisotropy = 16, minLOD = 0.0, maxLOD = 2.5)");
  }

  @Test
  void writesTheLayoutOfEachVersion() {
    String table = "DescriptorTable(UAV(u1, space = 2, numDescriptors = 3, offset = 4))";
    assertThat(words(parse("Version(1.0), " + table))).containsExactly(1, 1, 24, 0, 64, 0, 0, 0, 36, 1, 44, 1, 3, 1, 2,
        4);
    assertThat(words(parse(table))).containsExactly(2, 1, 24, 0, 68, 0, 0, 0, 36, 1, 44, 1, 3, 1, 2, 0, 4);
  }

  @Test
  void pointsAtAMistake() {
    assertMistake("CBV(b0) SRV(t0)", "root:1:9", "expected ','");
    assertMistake("CBV(t0)", "root:1:5", "CBV needs a register such as b0");
    assertMistake("CBV(b0, spaec = 1)", "root:1:9", "did you mean 'space'?");
    assertMistake("CBV(b0, space = 1, SPACE = 2)", "root:1:20", "given twice");
    assertMistake("CBV(b4294967296)", "root:1:5", "expected a number from 0 to 4294967295");
    assertMistake("CBV(b0, flags = DATA_STATIK)", "root:1:17", "did you mean 'DATA_STATIC'?");
    assertMistake("Version(1.0), CBV(b0, flags = DATA_STATIC)", "root:1:15", "no flags in version 1.0");
    assertMistake("RootConstants(b0)", "root:1:1", "needs num32BitConstants");
    assertMistake("DescriptorTable(CBV(b0),", "root:1:25", "expected a name or a number");
  }

  private static void assertMistake(String text, String... message) {
    assertThatThrownBy(() -> parse(text)).isInstanceOf(DiagnosticException.class).hasMessageContainingAll(message);
  }

  private static int[] words(RootSignature signature) {
    int[] words = new int[signature.toBytes().length / Integer.BYTES];
    ByteBuffer.wrap(signature.toBytes()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }
}
