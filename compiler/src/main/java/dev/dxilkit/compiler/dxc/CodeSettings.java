package dev.dxilkit.compiler.dxc;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.DraftOptions.DebugInformation;
import dev.dxilkit.dxil.finish.DraftOptions.DenormMode;
import dev.dxilkit.dxil.finish.DraftOptions.Packing;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import java.util.Locale;

/** Turns DXC's arguments into the options of the optimizer and the back end. */
final class CodeSettings {
  private static final ValidatorVersion NO_VALIDATOR = new ValidatorVersion(0, 0);

  private CodeSettings() {}

  static DraftOptions of(DxcArguments arguments) {
    arguments.refuseTogether(DxcOption.PACK_OPTIMIZED, DxcOption.PACK_STABLE);
    Profile profile = arguments.profile();
    ValidatorVersion validator = validator(arguments, profile);
    boolean likeFxc = !profile.older().isEmpty() && !profile.older().equals("5_1");
    DraftOptions options = DraftOptions.DEFAULT
        .withNative16BitTypes(arguments.has(DxcOption.SIXTEEN_BITS))
        .withOptimize(optimizes(arguments.value(DxcOption.LEVEL, "3")))
        .withValidate(!arguments.has(DxcOption.NO_VALIDATION) && validator.major() != 0)
        .withValidatorVersion(validator)
        .withAllResourcesBound(arguments.has(DxcOption.ALL_BOUND))
        .withResourcesMayAlias(arguments.has(DxcOption.MAY_ALIAS))
        .withPacking(arguments.has(DxcOption.PACK_OPTIMIZED) ? Packing.OPTIMIZED : Packing.PREFIX_STABLE)
        .withKeepUnusedResources(arguments.has(DxcOption.KEEP_UNUSED))
        .withLegacyReservation(likeFxc || arguments.has(DxcOption.LEGACY_RESERVATION))
        .withReflection(!PartEdits.stripsReflection(arguments) || arguments.has(DxcOption.REFLECTION));
    if (arguments.value(DxcOption.DENORMALS) instanceof String mode) {
      options = options.withDenormMode(denormMode(mode, profile.model()));
    }
    if (arguments.value(DxcOption.BINDING_SPACE) instanceof String space) {
      if (!space.matches("[0-9]{1,9}")) {
        throw new OptionException("-auto-binding-space takes a whole number, not '" + space + "'");
      }
      options = options.withAutoBindingSpace(Integer.parseInt(space));
    }
    return withDebugInformation(options, arguments);
  }

  private static boolean optimizes(String level) {
    return switch (level) {
      case "d", "0" -> false;
      case "1", "2", "3" -> true;
      default -> throw new OptionException("unknown option '-O" + level + "'; the levels are -Od and -O0 to -O3");
    };
  }

  private static DenormMode denormMode(String mode, ShaderModel model) {
    if (!model.atLeast(6, 2)) {
      throw new OptionException("-denorm needs shader model 6.2 or later");
    }
    return switch (mode.toLowerCase(Locale.ROOT)) {
      case "any" -> DenormMode.ANY;
      case "preserve" -> DenormMode.PRESERVE;
      case "ftz" -> DenormMode.FLUSH_TO_ZERO;
      default -> throw new OptionException("-denorm is any, preserve or ftz, not '" + mode + "'");
    };
  }

  private static ValidatorVersion validator(DxcArguments arguments, Profile profile) {
    String text = arguments.value(DxcOption.VALIDATOR);
    ShaderModel model = profile.model();
    if (profile.isOffline() || (model.isLibrary() && !model.atLeast(6, 3))) {
      if ((text != null && !text.equals("0.0")) || !(profile.isOffline() || arguments.has(DxcOption.NO_VALIDATION))) {
        throw new OptionException("no validator takes this profile, which is only for linking; use lib_6_3 or -Vd");
      }
      return NO_VALIDATOR;
    }
    if (text == null || text.equals("0.0")) {
      return text == null ? ValidatorVersion.LATEST : NO_VALIDATOR;
    }
    for (int minor = 0; minor <= ValidatorVersion.LATEST.minor(); minor++) {
      if (text.equals("1." + minor)) {
        if (minor < model.minor()) {
          throw new OptionException(
              "the profile " + model + " needs -validator-version 1." + model.minor() + " or later");
        }
        return new ValidatorVersion(1, minor);
      }
    }
    throw new OptionException(
        "-validator-version is 0.0, or 1.0 to " + ValidatorVersion.LATEST + ", not '" + text + "'");
  }

  private static DraftOptions withDebugInformation(DraftOptions options, DxcArguments arguments) {
    arguments.refuseTogether(DxcOption.DEBUG, DxcOption.SMALL_DEBUG);
    arguments.refuseTogether(DxcOption.HASH_SOURCE, DxcOption.HASH_BINARY);
    boolean full = arguments.has(DxcOption.DEBUG);
    if (!full && arguments.has(DxcOption.EMBED_DEBUG)) {
      throw new OptionException("-Qembed_debug needs -Zi");
    }
    if (!full && !arguments.has(DxcOption.SMALL_DEBUG)) {
      if (arguments.has(DxcOption.PDB) || arguments.has(DxcOption.HASH_SOURCE)) {
        throw new OptionException((arguments.has(DxcOption.PDB) ? "-Fd" : "-Zss") + " needs -Zi or -Zs");
      }
      return options;
    }
    // With nowhere else to go, the information stays in the container, as in DXC.
    boolean embeds = full && !arguments.has(DxcOption.STRIP_DEBUG)
        && (arguments.has(DxcOption.EMBED_DEBUG) || !arguments.has(DxcOption.PDB));
    String file = arguments.value(DxcOption.PDB, "");
    return options.withDebugInformation(embeds ? DebugInformation.EMBEDDED : DebugInformation.SEPARATE)
        .withDebugName(file.endsWith("/") || file.endsWith("\\") ? "" : file)
        .withHashIncludesSource(arguments.has(DxcOption.HASH_SOURCE));
  }
}
