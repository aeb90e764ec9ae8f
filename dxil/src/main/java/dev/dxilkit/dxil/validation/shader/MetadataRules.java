package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.validation.context.Faults;
import dev.dxilkit.dxil.validation.context.MetadataLimits;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.DxilVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The triple, the versions and the named metadata. */
public final class MetadataRules {
  private static final List<String> REQUIRED = List.of("dx.version", "dx.shaderModel", "dx.entryPoints");

  private MetadataRules() {}

  /** Reads the metadata that all other rules need, or reports why that cannot be done and returns null. */
  public static @Nullable ShaderMetadata read(IrModule module, Faults faults) {
    for (String name : REQUIRED) {
      if (module.namedMetadata(name).isEmpty()) {
        faults.error(Rule.META_REQUIRED, null, "the module has no !" + name + ", which DXIL requires");
        return null;
      }
    }
    boolean waveSizesAreRight = WaveSizeRules.checkShapes(module, faults);
    try {
      return ShaderMetadata.read(module);
    } catch (DiagnosticException malformed) {
      if (waveSizesAreRight) {
        faults.error(Rule.META_WELL_FORMED, malformed);
      }
      return null;
    }
  }

  /** Checks all that concerns the module as a whole. */
  public static void check(ValidatedModule validated) {
    String triple = validated.module().triple().text();
    if (!triple.equals("dxil-ms-dx")) {
      validated.report(Rule.META_TARGET, null,
          "the triple is \"" + ByteStrings.decode(triple) + "\", but must be \"dxil-ms-dx\"");
    }
    checkVersions(validated);
    for (String name : validated.module().namedMetadata().keySet()) {
      if (!isKnown(name) && !(validated.isBeforeAssembly() && movesToAnotherPart(name))) {
        validated.atNamed(name).error(Rule.META_KNOWN,
            "DXIL does not define !" + ByteStrings.decode(name) + "; remove it");
      }
    }
    for (String unknown : validated.metadata().unknownTags()) {
      validated.report(Rule.META_WELL_FORMED, null, "the shader model does not define " + unknown);
    }
    if (AnnotationRules.check(validated)) {
      ConstantBufferRules.check(validated);
    }
  }

  private static void checkVersions(ValidatedModule validated) {
    ShaderModel model = validated.metadata().model();
    ValidatorVersion validator = validated.metadata().validatorVersion();
    if (validator.major() != 1 || !ValidatorVersion.LATEST.atLeast(1, validator.minor())) {
      validated.atNamed("dx.valver").error(Rule.META_VERSION_SUPPORTED,
          "the validator version is " + validator + ", but must be from 1.0 to " + ValidatorVersion.LATEST);
    }
    DxilVersion version = validated.metadata().dxilVersion();
    if (version.major() != 1 || version.minor() < 0 || version.minor() > MetadataLimits.PREVIEW_MINOR) {
      validated.atNamed("dx.version").error(Rule.META_VERSION_SUPPORTED,
          "the DXIL version is " + version + ", but must be from 1.0 to 1." + MetadataLimits.PREVIEW_MINOR);
    }
    boolean offline = model.isLibrary() && model.minor() == MetadataLimits.OFFLINE_MINOR;
    int first = switch (model.stage()) {
      case LIBRARY -> 1;
      case MESH, AMPLIFICATION -> 5;
      default -> 0;
    };
    if (model.major() != 6 || model.minor() < first || (model.minor() > MetadataLimits.PREVIEW_MINOR && !offline)) {
      validated.atNamed("dx.shaderModel").error(Rule.SM_NAME,
          "there is no shader model " + model + "; " + model.prefix() + " has 6." + first
              + " to 6." + MetadataLimits.PREVIEW_MINOR);
      return;
    }
    DxilVersion expected = offline ? new DxilVersion(1, MetadataLimits.PREVIEW_MINOR) : model.dxilVersion();
    if (version.compareTo(expected) != 0) {
      validated.atNamed("dx.version").error(Rule.SM_DXIL_VERSION,
          "the DXIL version is " + version + ", but " + model + " needs " + expected);
    }
  }

  private static boolean isKnown(String name) {
    return switch (name) {
      case "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints", "dx.resources", "dx.typeAnnotations",
          "dx.viewIdState", "dx.dxrPayloadAnnotations", "dx.targetTypes", "llvm.ident", "llvm.module.flags" -> true;
      default -> false;
    };
  }

  private static boolean movesToAnotherPart(String name) {
    return name.startsWith("llvm.dbg.") || name.startsWith("dx.source.") || name.equals("dx.subobjects")
        || name.equals("dx.counters");
  }
}
