package dev.dxilkit.dxil.rootsig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RootSignatureTest {
  @Provide
  Arbitrary<RootSignature> signatures() {
    Arbitrary<Integer> any = Arbitraries.oneOf(Arbitraries.integers().between(-1, 16), Arbitraries.integers());
    Arbitrary<Float> real = Arbitraries.of(0f, -0f, 1.425f, -16f, Float.MAX_VALUE, Float.NEGATIVE_INFINITY, Float.NaN);
    Arbitrary<StaticSampler> samplers = Combinators.combine(any.array(int[].class).ofSize(10), real, real, real)
        .as((n, bias, min, max) -> new StaticSampler(n[0], n[1], n[2], n[3], bias, n[4], n[5], n[6], min, max, n[7],
            n[8], n[9]));
    return Arbitraries.of(RootSignature.VERSION_1_0, RootSignature.VERSION_1_1).flatMap(version -> {
      Arbitrary<Integer> flags = version == RootSignature.VERSION_1_0 ? Arbitraries.just(0) : any;
      Arbitrary<Binding> bindings = Combinators.combine(Arbitraries.of(ResourceClass.class), any, any, any)
          .as(Binding::new);
      Arbitrary<RootParameter> parameters = Arbitraries.oneOf(
          Combinators.combine(any, any, any, any).as(RootParameter.Constants::new),
          Combinators.combine(any, Arbitraries.of(ResourceClass.CBV, ResourceClass.SRV, ResourceClass.UAV), any, any,
              flags).as(RootParameter.Descriptor::new),
          Combinators.combine(any,
              Combinators.combine(bindings, flags, any).as(RootParameter.Range::new).list().ofMaxSize(3))
              .as(RootParameter.Table::new));
      return Combinators.combine(Arbitraries.just(version), any, parameters.list().ofMaxSize(4),
          samplers.list().ofMaxSize(2), Arbitraries.of(true, false)).as(RootSignature::new);
    });
  }

  @Property(seed = "1", tries = 200)
  void survivesBytesAndText(@ForAll("signatures") RootSignature signature) {
    assertThat(RootSignature.read(signature.toBytes())).isEqualTo(signature);
    assertThat(parse(String.join("\n; ", RootSignatureText.print(signature)))).isEqualTo(signature);
  }

  @Property(seed = "2", tries = 200)
  void refusesAnyTruncation(@ForAll("signatures") RootSignature signature, @ForAll int seed) {
    byte[] bytes = signature.toBytes();
    byte[] cut = Arrays.copyOf(bytes, Math.floorMod(seed, bytes.length));
    assertThatThrownBy(() -> RootSignature.read(cut)).isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("the root signature (RTS0) is damaged");
  }

  static RootSignature parse(String text) {
    Source source = Source.of("root", text);
    return RootSignatureText.parse(source, 0, source.bytes().length);
  }
}
