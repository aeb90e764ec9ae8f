package dev.dxilkit.dxil.flags;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** The flags that follow from what a module declares, whatever its code does. */
final class DeclarationFlags {
  private static final int FEW_UAVS = 8;

  private DeclarationFlags() {}

  /** Those that every function of the module has. */
  static long ofEveryFunction(ShaderMetadata metadata, FlagOptions options) {
    ValidatorVersion validator = metadata.validatorVersion();
    List<Resource> uavs = metadata.resources().uavs();
    long registers = 0;
    boolean multisampled = false;
    for (Resource uav : uavs) {
      registers += Integer.toUnsignedLong(uav.binding().size());
      multisampled |= uav.kind().isMultisampled();
    }
    // Before 1.8, validators look at the module's UAVs where later ones look at those that a function uses.
    boolean old = !validator.atLeast(1, 8);
    boolean unusualStage = switch (metadata.model().stage()) {
      case VERTEX, HULL, DOMAIN, GEOMETRY -> true;
      case PIXEL, COMPUTE -> false;
      default -> old;
    };
    return ShaderFlag.DISABLE_OPTIMIZATIONS.maskIf(options.disableOptimizations())
        | ShaderFlag.ALL_RESOURCES_BOUND.maskIf(options.allResourcesBound())
        | ShaderFlag.NATIVE_LOW_PRECISION_MODE.maskIf(options.nativeLowPrecision())
        | ShaderFlag.MAX_64_UAVS.maskIf((validator.atLeast(1, 6) ? registers : uavs.size()) > FEW_UAVS)
        | ShaderFlag.UAVS_AT_EVERY_STAGE.maskIf(unusualStage && registers > 0)
        | ShaderFlag.RESOURCES_MAY_NOT_ALIAS.maskIf(old && !uavs.isEmpty())
        | ShaderFlag.WRITEABLE_MSAA_TEXTURES.maskIf(old && multisampled);
  }

  /** Those that only the module as a whole has. */
  static long ofResources(Resources resources) {
    long flags = 0;
    for (Resource resource : resources.all()) {
      flags |= ShaderFlag.RAW_AND_STRUCTURED_BUFFERS.maskIf(resource.kind().isRawOrStructured())
          | ShaderFlag.ROVS.maskIf(resource.uav().rasterizerOrdered());
    }
    return flags;
  }

  /** Those that an entry point's function has for its signatures. */
  static long ofSignatures(EntryPoint entry, ValidatorVersion validator) {
    Stage stage = entry.stage();
    boolean tessellates = stage == Stage.HULL || stage == Stage.DOMAIN;
    List<SignatureElement> input = entry.signatures().input();
    List<SignatureElement> output = entry.signatures().output();
    boolean readsIndex = (stage == Stage.GEOMETRY || (tessellates && validator.atLeast(1, 4))) && hasArrayIndex(input);
    boolean writesIndex = (stage == Stage.VERTEX || tessellates) && hasArrayIndex(output);
    return ShaderFlag.VIEWPORT_AND_RT_ARRAY_INDEX.maskIf(readsIndex || writesIndex)
        | ShaderFlag.SHADING_RATE.maskIf(
            Signatures.has(input, SemanticKind.SHADING_RATE) || Signatures.has(output, SemanticKind.SHADING_RATE))
        | ShaderFlag.BARYCENTRICS.maskIf(Signatures.has(input, SemanticKind.BARYCENTRICS))
        | ShaderFlag.STENCIL_REF.maskIf(Signatures.has(output, SemanticKind.STENCIL_REF));
  }

  /** Those that a function cannot have, because the validator or the DXIL version is too old for them. */
  static long unavailable(ShaderMetadata metadata, FlagOptions options) {
    ValidatorVersion validator = metadata.validatorVersion();
    return ShaderFlag.BARYCENTRICS.maskIf(!validator.atLeast(1, 6))
        | ShaderFlag.USES_DERIVATIVES.maskIf(!validator.atLeast(1, 8))
        | ShaderFlag.REQUIRES_GROUP.maskIf(!validator.atLeast(1, 8))
        | ShaderFlag.SAMPLER_FEEDBACK.maskIf(!validator.atLeast(1, 9))
        | ShaderFlag.RESOURCES_MAY_NOT_ALIAS.maskIf(
            options.resourcesMayAlias() || !metadata.dxilVersion().atLeast(new DxilVersion(1, 7)));
  }

  private static boolean hasArrayIndex(List<SignatureElement> signature) {
    return Signatures.has(signature, SemanticKind.VIEWPORT_ARRAY_INDEX)
        || Signatures.has(signature, SemanticKind.RENDER_TARGET_ARRAY_INDEX);
  }
}
