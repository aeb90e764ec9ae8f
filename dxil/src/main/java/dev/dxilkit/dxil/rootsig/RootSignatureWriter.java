package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Lays a root signature out as an RTS0 part: header, parameter list, each parameter's body, samplers. */
final class RootSignatureWriter {
  static final int HEADER_SIZE = 24;
  static final int PARAMETER_SIZE = 12;
  static final int SAMPLER_SIZE = 52;

  static final int TABLE = 0;
  static final int CONSTANTS = 1;
  static final int CBV = 2;
  static final int SRV = 3;
  static final int UAV = 4;

  private static final int LARGEST_RANGE = 24;
  private static final int LARGEST_BODY = 12;

  private RootSignatureWriter() {}

  static byte[] write(RootSignature signature) {
    List<RootParameter> parameters = signature.parameters();
    boolean hasFlags = signature.version() != RootSignature.VERSION_1_0;
    ByteBuffer out = ByteBuffer.allocate(sizeAtMost(signature)).order(ByteOrder.LITTLE_ENDIAN);
    out.position(HEADER_SIZE + PARAMETER_SIZE * parameters.size());
    for (int i = 0; i < parameters.size(); i++) {
      int body = out.position();
      int type = writeBody(out, parameters.get(i), hasFlags);
      int entry = HEADER_SIZE + PARAMETER_SIZE * i;
      out.putInt(entry, type).putInt(entry + 4, parameters.get(i).visibility()).putInt(entry + 8, body);
    }
    int samplerOffset = signature.zeroSamplerOffset() ? 0 : out.position();
    for (StaticSampler sampler : signature.samplers()) {
      out.putInt(sampler.filter()).putInt(sampler.addressU()).putInt(sampler.addressV()).putInt(sampler.addressW())
          .putFloat(sampler.mipLodBias()).putInt(sampler.maxAnisotropy()).putInt(sampler.comparisonFunc())
          .putInt(sampler.borderColor()).putFloat(sampler.minLod()).putFloat(sampler.maxLod())
          .putInt(sampler.register()).putInt(sampler.space()).putInt(sampler.visibility());
    }
    int size = out.position();
    out.position(0).putInt(signature.version()).putInt(parameters.size()).putInt(HEADER_SIZE)
        .putInt(signature.samplers().size()).putInt(samplerOffset).putInt(signature.flags());
    return Arrays.copyOf(out.array(), size);
  }

  /** Returns the number of the parameter's type. */
  private static int writeBody(ByteBuffer out, RootParameter parameter, boolean hasFlags) {
    if (parameter instanceof RootParameter.Constants constants) {
      out.putInt(constants.register()).putInt(constants.space()).putInt(constants.count());
      return CONSTANTS;
    }
    if (parameter instanceof RootParameter.Descriptor descriptor) {
      out.putInt(descriptor.register()).putInt(descriptor.space());
      if (hasFlags) {
        out.putInt(descriptor.flags());
      }
      return descriptor.type() == ResourceClass.CBV ? CBV : descriptor.type() == ResourceClass.SRV ? SRV : UAV;
    }
    List<RootParameter.Range> ranges = ((RootParameter.Table) parameter).ranges();
    int firstRange = out.position() + 8;
    out.putInt(ranges.size()).putInt(firstRange);
    for (RootParameter.Range range : ranges) {
      Binding binding = range.binding();
      out.putInt(binding.resourceClass().ordinal()).putInt(binding.size()).putInt(binding.lowerBound())
          .putInt(binding.space());
      if (hasFlags) {
        out.putInt(range.flags());
      }
      out.putInt(range.offset());
    }
    return TABLE;
  }

  private static int sizeAtMost(RootSignature signature) {
    int size = HEADER_SIZE + SAMPLER_SIZE * signature.samplers().size();
    for (RootParameter parameter : signature.parameters()) {
      size += PARAMETER_SIZE + LARGEST_BODY;
      if (parameter instanceof RootParameter.Table table) {
        size += LARGEST_RANGE * table.ranges().size();
      }
    }
    return size;
  }
}
