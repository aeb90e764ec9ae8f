package dev.dxilkit.hlsl.options;

import dev.dxilkit.dxil.rootsig.RootSignature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options that bear on entry points and exports.
 *
 * @param rootSignatureMacro the macro whose text replaces the entry point's root signature; empty for none
 * @param rootSignatureVersion {@link RootSignature#VERSION_1_0} or {@link RootSignature#VERSION_1_1}
 * @param exports the values of {@code -exports}, as written
 * @param externalLinkage whether a library exports every function that is not {@code static}
 * @param shadersOnly whether a library exports its entry points alone
 * @param payloadQualifiers whether payloads' access qualifiers count; null to leave that to the shader model
 */
public record EntryOptions(String rootSignatureMacro, int rootSignatureVersion, List<String> exports,
    boolean externalLinkage, boolean shadersOnly, @Nullable Boolean payloadQualifiers) {
  public static final EntryOptions DEFAULT =
      new EntryOptions("", RootSignature.VERSION_1_1, List.of(), false, false, null);

  /** Copies the list. */
  public EntryOptions {
    exports = List.copyOf(exports);
  }
}
