package dev.dxilkit.dxil.rootsig;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.ir.IrModule;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RootSignatureMetadataTest {
  private static final String MODULE = """
      define void @main() {
        ret void
      }
      !dx.rootsignatures = !{!0}
      !0 = !{void ()* @main, !1, i32 2}
      !1 = !{!2, !3, !4, !5, !6}
      !2 = !{!"RootFlags", i32 1}
      !3 = !{!"RootConstants", i32 5, i32 1, i32 2, i32 3}
      !4 = !{!"RootUAV", i32 0, i32 4, i32 0, i32 2}
      !5 = !{!"DescriptorTable", i32 0, !{!"SRV", i32 -1, i32 6, i32 7, i32 -1, i32 3}}
      !6 = !{!"StaticSampler", i32 85, i32 1, i32 1, i32 1, float 0.5, i32 16, i32 4, i32 2, float 0.0, float 8.0,
             i32 9, i32 0, i32 0}
      """;

  @Test
  void takesEveryKindOfElement() {
    IrModule module = Samples.read(MODULE);
    assertThat(RootSignatureMetadata.take(module)).containsExactly(Map.entry(requireNonNull(module.function("main")),
        RootSignatureTest.parse(
            """
                RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT),
                RootConstants(b1, space = 2, num32BitConstants = 3, visibility = SHADER_VISIBILITY_PIXEL),
                UAV(u4, flags = DATA_VOLATILE),
                DescriptorTable(SRV(t6, space = 7, numDescriptors = unbounded,
                    flags = DESCRIPTORS_VOLATILE | DATA_VOLATILE)),
                StaticSampler(s9, mipLODBias = 0.5, maxLOD = 8)""")));
    assertThat(module.namedMetadata()).isEmpty();
  }

  @Test
  void dropsOnlyTheFlagsThatVersion10Implies() {
    assertThat(take("!1, i32 2}", "!1, i32 1}").parameters().get(1))
        .isEqualTo(new RootParameter.Descriptor(0, ResourceClass.UAV, 4, 0, 0));
    assertRefused("in version 1.0 they are always DATA_VOLATILE", "!1, i32 2}", "!1, i32 1}", "i32 0, i32 2}",
        "i32 0, i32 8}");
  }

  @Test
  void takesLlvm22sSamplersUnlessTheyHaveFlags() {
    assertThat(take("i32 9, i32 0, i32 0}", "i32 9, i32 0, i32 0, i32 0}")).isEqualTo(take());
    assertRefused("gives a static sampler flags", "i32 9, i32 0, i32 0}", "i32 9, i32 0, i32 0, i32 1}");
  }

  @Test
  void namesWhatIsWrong() {
    assertRefused("root signature version 1.2 is not supported", "!1, i32 2}", "!1, i32 3}");
    assertRefused("should have a function as operand 0", "void ()* @main,", "null,");
    assertRefused("is the second one for 'main'", "!{!0}", "!{!0, !0}");
    assertRefused("is of the kind 'RootUav'", "RootUAV", "RootUav");
    assertRefused("a descriptor range has the type 'Texture'", "\"SRV\"", "\"Texture\"");
    assertRefused("sample.ll:6:", "i32 4, i32 2, float", "i32 4, i32 7, float");
    assertRefused("unknown borderColor 7", "i32 4, i32 2, float", "i32 4, i32 7, float");
    assertRefused("has the shader register 4294967295", "i32 5, i32 1,", "i32 5, i32 -1,");
  }

  private static RootSignature take(String... edits) {
    return RootSignatureMetadata.take(Samples.read(MODULE, edits)).values().iterator().next();
  }

  private static void assertRefused(String message, String... edits) {
    assertThatThrownBy(() -> take(edits)).isInstanceOf(DiagnosticException.class).hasMessageContaining(message);
  }
}
