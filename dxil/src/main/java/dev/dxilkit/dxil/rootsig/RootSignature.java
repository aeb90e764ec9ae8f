package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.List;

/**
 * What a pipeline binds for a shader, and where. Numbers are unsigned and kept as they were found, legal or not: see
 * {@link RootSignatureChecks}.
 *
 * @param version {@link #VERSION_1_0} or {@link #VERSION_1_1}; only the later one stores flags for descriptors
 * @param zeroSamplerOffset whether the bytes give 0 as the offset of an empty list of samplers, as LLVM 21's do, where
 *     DXC's point past the parameters. Direct3D takes both; it is kept so that a part survives a round trip unchanged.
 */
public record RootSignature(int version, int flags, List<RootParameter> parameters, List<StaticSampler> samplers,
    boolean zeroSamplerOffset) {
  /** The number that stands for version 1.0. */
  public static final int VERSION_1_0 = 1;

  /** The number that stands for version 1.1. */
  public static final int VERSION_1_1 = 2;

  /** Copies the lists, and refuses any other version. */
  public RootSignature {
    if (version != VERSION_1_0 && version != VERSION_1_1) {
      throw new IllegalArgumentException("root signature version " + version);
    }
    parameters = List.copyOf(parameters);
    samplers = List.copyOf(samplers);
    zeroSamplerOffset &= samplers.isEmpty();
  }

  /**
   * Reads an RTS0 part.
   *
   * @throws DiagnosticException if the bytes are damaged, or of another version
   */
  public static RootSignature read(byte[] part) {
    return new RootSignatureReader(part).read();
  }

  /** The bytes of an RTS0 part. */
  public byte[] toBytes() {
    return RootSignatureWriter.write(this);
  }

  /** {@code 1.0} or {@code 1.1}. */
  public String versionName() {
    return version == VERSION_1_0 ? "1.0" : "1.1";
  }

  static String unsupportedVersion(int version) {
    String name = version == VERSION_1_1 + 1 ? "1.2" : "number " + Integer.toUnsignedString(version);
    return "root signature version " + name + " is not supported: only 1.0 and 1.1 are";
  }
}
