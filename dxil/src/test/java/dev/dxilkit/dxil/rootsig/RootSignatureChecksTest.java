package dev.dxilkit.dxil.rootsig;

import static dev.dxilkit.dxil.rootsig.RootSignatureTest.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.junit.jupiter.api.Test;

class RootSignatureChecksTest {
  private static final String ALL_BOUND = "CBV(b1), SRV(t0), StaticSampler(s0), "
      + "DescriptorTable(UAV(u0, space = 2, numDescriptors = 4))";

  @Test
  void acceptsTheSameRegistersForDifferentStages() {
    assertThat(RootSignatureChecks.check(parse("""
        CBV(b0, visibility = SHADER_VISIBILITY_VERTEX), CBV(b0, visibility = SHADER_VISIBILITY_PIXEL), SRV(t0),
        DescriptorTable(SRV(t1, numDescriptors = unbounded), SRV(t0, space = 1, offset = 9))"""))).isEmpty();
  }

  @Test
  void findsEachKindOfFault() {
    assertFault("RootFlags(4096)", "unknown bits 0x1000");
    assertFault("CBV(b0, visibility = 8)", "unknown shader visibility 8");
    assertFault("CBV(b0, space = 4294967280)", "the system reserves");
    assertFault("CBV(b0, flags = DATA_STATIC | DATA_VOLATILE)", "may have only one of the flags");
    assertFault("CBV(b0, flags = DESCRIPTORS_VOLATILE)", "cannot have the flags DESCRIPTORS_VOLATILE");
    assertFault("DescriptorTable(Sampler(s0, flags = DATA_STATIC))", "cannot have the flags DATA_STATIC");
    assertFault("DescriptorTable(SRV(t0, flags = DATA_STATIC | DESCRIPTORS_VOLATILE))", "rules out DATA_STATIC");
    assertFault("DescriptorTable(SRV(t0, numDescriptors = 0))", "has 0 descriptors");
    assertFault("DescriptorTable(SRV(t0), Sampler(s0))", "mixes samplers with other resources");
    assertFault("DescriptorTable(SRV(t0, numDescriptors = unbounded), UAV(u0))", "needs an offset");
    assertFault("DescriptorTable(SRV(t4294967294, numDescriptors = 3))", "ends past the last register");
    assertFault("DescriptorTable(SRV(t0, numDescriptors = 3, offset = 4294967294))", "past the last offset");
    assertFault("DescriptorTable(SRV(t2, numDescriptors = 3)), SRV(t4, visibility = SHADER_VISIBILITY_HULL)",
        "root parameter 1 (t4) of the root signature overlaps range 0 of root parameter 0 (t2..t4)");
    assertFault("StaticSampler(s0, filter = 45)", "unknown filter 45");
    assertFault("StaticSampler(s0, addressW = 0)", "unknown addressW 0");
    assertFault("StaticSampler(s0, mipLODBias = 16)", "mipLODBias 16.0");
    assertFault("StaticSampler(s0, maxAnisotropy = 17)", "maxAnisotropy 17");
    assertFault("StaticSampler(s0, minLOD = NaN)", "minLOD that is not a number");
    assertFault("StaticSampler(s0, filter = FILTER_COMPARISON_ANISOTROPIC, comparisonFunc = 0)", "comparisonFunc 0");
  }

  @Test
  void holdsAShadersBindingsAgainstIt() {
    assertThat(unbound(ALL_BOUND, Stage.COMPUTE)).isEmpty();
    assertThat(unbound(ALL_BOUND.replace("= 4", "= 3"), Stage.COMPUTE))
        .containsExactly("UAV 'pixels' (u3.., space2) is not fully bound in the root signature");
    assertThat(unbound("CBV(b1), SRV(t0), StaticSampler(s0), UAV(u3, space = 2)", Stage.COMPUTE))
        .singleElement().asString().contains("'pixels'", "a root descriptor");
    String forPixels = ALL_BOUND.replace("t0", "t0, visibility = SHADER_VISIBILITY_PIXEL");
    assertThat(unbound(forPixels, Stage.PIXEL)).isEmpty();
    assertThat(unbound(forPixels, Stage.VERTEX)).singleElement().asString().contains("'lights'", "for vertex shaders");
    assertThat(unbound(ALL_BOUND + ", RootFlags(DENY_MESH_SHADER_ROOT_ACCESS)", Stage.MESH))
        .singleElement().asString().contains("DENY_MESH_SHADER_ROOT_ACCESS");
  }

  private static List<String> unbound(String text, Stage stage) {
    return RootSignatureChecks.checkBindings(parse(text), stage,
        ShaderMetadata.read(Samples.read(Samples.COMPUTE)).resources());
  }

  private static void assertFault(String text, String message) {
    assertThat(RootSignatureChecks.check(parse(text))).singleElement().asString().contains(message);
  }
}
