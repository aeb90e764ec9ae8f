package dev.dxilkit.executor.resource;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.rootsig.RootParameter;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.StaticSampler;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Sampler;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bindings that come from a shader's root signature. */
final class RootBindings {
  // The fields of a D3D12_FILTER.
  private static final int MIP_LINEAR = 1;
  private static final int MAG_LINEAR = 1 << 2;
  private static final int MIN_LINEAR = 1 << 4;
  private static final int REDUCTION_SHIFT = 7;

  private RootBindings() {}

  /** Returns the register that the root signature gives to the pipeline's root parameter. */
  static Binding.Register register(@Nullable RootSignature signature, Binding binding, int index) {
    String subject = "the pipeline binds '" + binding.resource().name() + "' to root parameter " + index;
    if (signature == null) {
      throw new DiagnosticException(subject + ", but the shader has no root signature");
    }
    List<RootParameter> parameters = signature.parameters();
    RootParameter parameter = index >= 0 && index < parameters.size() ? parameters.get(index) : null;
    char letter = binding.kind().registerLetter();
    if (parameter instanceof RootParameter.Constants constants && letter == 'b') {
      return new Binding.Register(constants.register(), constants.space());
    }
    if (parameter instanceof RootParameter.Descriptor descriptor && descriptor.type().registerLetter() == letter) {
      return new Binding.Register(descriptor.register(), descriptor.space());
    }
    throw new DiagnosticException(subject + ", but the shader's root signature takes no " + binding.kind() + " there");
  }

  static Binding sampler(StaticSampler sampler) {
    int filter = sampler.filter();
    Sampler.Reduction reduction = switch (filter >> REDUCTION_SHIFT) {
      case 2 -> Sampler.Reduction.MINIMUM;
      case 3 -> Sampler.Reduction.MAXIMUM;
      default -> Sampler.Reduction.AVERAGE;
    };
    Sampler state = new Sampler("static sampler",
        new Sampler.Filtering(filter(filter & MIN_LINEAR), filter(filter & MAG_LINEAR), filter(filter & MIP_LINEAR),
            reduction),
        pick(Sampler.Address.values(), sampler.addressU() - 1), pick(Sampler.Address.values(), sampler.addressV() - 1),
        pick(Sampler.Address.values(), sampler.addressW() - 1),
        // The last two colours are the opaque ones again, for integer formats.
        pick(Sampler.Border.values(), sampler.borderColor() > 2 ? sampler.borderColor() - 2 : sampler.borderColor()),
        new Sampler.Levels(sampler.mipLodBias(), sampler.minLod(), sampler.maxLod()),
        pick(Sampler.Comparison.values(), Math.max(0, sampler.comparisonFunc() - 1)));
    return new Binding(BindingKind.SAMPLER, state, new Binding.Register(sampler.register(), sampler.space()));
  }

  private static Sampler.Filter filter(int linearBit) {
    return linearBit == 0 ? Sampler.Filter.NEAREST : Sampler.Filter.LINEAR;
  }

  private static <T> T pick(T[] choices, int index) {
    if (index < 0 || index >= choices.length) {
      throw new DiagnosticException("a static sampler of the root signature has an invalid setting");
    }
    return choices[index];
  }
}
