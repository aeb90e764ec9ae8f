package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Reads an RTS0 part, trusting none of its counts and offsets. */
final class RootSignatureReader {
  private final ByteBuffer in;
  private boolean hasFlags;
  private long rangesRead;

  RootSignatureReader(byte[] part) {
    this.in = ByteBuffer.wrap(part).order(ByteOrder.LITTLE_ENDIAN);
  }

  RootSignature read() {
    seek(0, 1, RootSignatureWriter.HEADER_SIZE, "the header");
    int version = in.getInt();
    if (version != RootSignature.VERSION_1_0 && version != RootSignature.VERSION_1_1) {
      throw new DiagnosticException(RootSignature.unsupportedVersion(version));
    }
    hasFlags = version != RootSignature.VERSION_1_0;
    int parameterCount = in.getInt();
    int parameterOffset = in.getInt();
    int samplerCount = in.getInt();
    int samplerOffset = in.getInt();
    int flags = in.getInt();

    seek(parameterOffset, parameterCount, RootSignatureWriter.PARAMETER_SIZE, "the list of parameters");
    List<RootParameter> parameters = new ArrayList<>(parameterCount);
    for (int i = 0; i < parameterCount; i++) {
      in.position(parameterOffset + i * RootSignatureWriter.PARAMETER_SIZE);
      parameters.add(parameter(i));
    }
    seek(samplerOffset, samplerCount, RootSignatureWriter.SAMPLER_SIZE, "the list of static samplers");
    List<StaticSampler> samplers = new ArrayList<>(samplerCount);
    for (int i = 0; i < samplerCount; i++) {
      samplers.add(new StaticSampler(in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getFloat(), in.getInt(),
          in.getInt(), in.getInt(), in.getFloat(), in.getFloat(), in.getInt(), in.getInt(), in.getInt()));
    }
    return new RootSignature(version, flags, parameters, samplers, samplerOffset == 0);
  }

  private RootParameter parameter(int index) {
    int type = in.getInt();
    int visibility = in.getInt();
    int body = in.getInt();
    return switch (type) {
      case RootSignatureWriter.TABLE -> {
        seek(body, 1, 8, "a descriptor table");
        yield new RootParameter.Table(visibility, ranges(index, in.getInt(), in.getInt()));
      }
      case RootSignatureWriter.CONSTANTS -> {
        seek(body, 1, 12, "a set of root constants");
        yield new RootParameter.Constants(visibility, in.getInt(), in.getInt(), in.getInt());
      }
      case RootSignatureWriter.CBV -> descriptor(visibility, ResourceClass.CBV, body);
      case RootSignatureWriter.SRV -> descriptor(visibility, ResourceClass.SRV, body);
      case RootSignatureWriter.UAV -> descriptor(visibility, ResourceClass.UAV, body);
      default -> throw damaged("parameter " + index + " has the unknown type " + Integer.toUnsignedString(type));
    };
  }

  private RootParameter descriptor(int visibility, ResourceClass type, int body) {
    seek(body, 1, hasFlags ? 12 : 8, "a root descriptor");
    return new RootParameter.Descriptor(visibility, type, in.getInt(), in.getInt(), hasFlags ? in.getInt() : 0);
  }

  private List<RootParameter.Range> ranges(int parameter, int count, int offset) {
    seek(offset, count, hasFlags ? 24 : 20, "a list of descriptor ranges");
    // Tables may point at the same bytes, so without this a small part could make a huge model.
    rangesRead += count;
    if (rangesRead > in.limit()) {
      throw damaged("its tables have more ranges than the part has bytes");
    }
    List<RootParameter.Range> ranges = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int code = in.getInt();
      ResourceClass type = ResourceClass.of(code);
      if (type == null) {
        throw damaged("range " + i + " of parameter " + parameter + " has the unknown type "
            + Integer.toUnsignedString(code));
      }
      int size = in.getInt();
      int register = in.getInt();
      Binding binding = new Binding(type, in.getInt(), register, size);
      ranges.add(new RootParameter.Range(binding, hasFlags ? in.getInt() : 0, in.getInt()));
    }
    return ranges;
  }

  private void seek(int offset, int count, int itemSize, String what) {
    if (count == 0) {
      return;
    }
    long end = Integer.toUnsignedLong(offset) + Integer.toUnsignedLong(count) * itemSize;
    if (end > in.limit()) {
      throw damaged(what + " runs from offset " + Integer.toUnsignedString(offset) + " to " + end
          + ", but the part has " + in.limit() + " bytes");
    }
    in.position(offset);
  }

  private static DiagnosticException damaged(String why) {
    return new DiagnosticException("the root signature (RTS0) is damaged: " + why);
  }
}
