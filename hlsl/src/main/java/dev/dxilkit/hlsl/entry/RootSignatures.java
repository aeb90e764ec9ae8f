package dev.dxilkit.hlsl.entry;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureChecks;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import dev.dxilkit.hlsl.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the root signatures that HLSL holds in strings, of which an engine has few. Threads may share it. */
public final class RootSignatures {
  private static final int LOCAL = 0x80;

  private final Map<String, RootSignature> known = new ConcurrentHashMap<>();

  /** A global root signature. Any mistake in it ends the compilation, at the given token. */
  public RootSignature parse(String text, int version, int at, Messages messages) {
    RootSignature signature = known.get(text);
    if (signature == null || signature.version() != version) {
      signature = parse(text, version, false, at, messages);
      known.put(text, signature);
    }
    return signature;
  }

  static RootSignature parse(String text, int version, boolean local, int at, Messages messages) {
    Source source = Source.of("root signature", (version == RootSignature.VERSION_1_0 ? "Version(1.0), " : "") + text);
    RootSignature signature;
    try {
      signature = RootSignatureText.parse(source, 0, source.bytes().length);
    } catch (DiagnosticException mistake) {
      throw messages.fatal(at, "in the root signature: " + mistake.diagnostics().getFirst().message());
    }
    if (local) {
      signature = new RootSignature(signature.version(), signature.flags() | LOCAL, signature.parameters(),
          signature.samplers(), false);
    } else if ((signature.flags() & LOCAL) != 0) {
      throw messages.fatal(at, "only a LocalRootSignature has the flag LOCAL_ROOT_SIGNATURE");
    }
    List<String> problems = RootSignatureChecks.check(signature);
    if (!problems.isEmpty()) {
      throw messages.fatal(at, "in the root signature: " + problems.getFirst());
    }
    return signature;
  }
}
