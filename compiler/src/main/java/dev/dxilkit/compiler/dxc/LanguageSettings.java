package dev.dxilkit.compiler.dxc;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.options.EntryOptions;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.options.WarningOptions.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns DXC's arguments into the options of the HLSL front end. */
final class LanguageSettings {
  private LanguageSettings() {}

  static HlslOptions of(DxcArguments arguments) {
    arguments.refuseTogether(DxcOption.ROW_MAJOR, DxcOption.COLUMN_MAJOR);
    Profile profile = arguments.profile();
    int version = version(arguments);
    if (arguments.has(DxcOption.SIXTEEN_BITS) && (version < 2018 || !profile.model().atLeast(6, 2))) {
      throw new OptionException("-enable-16bit-types needs shader model 6.2 and HLSL 2018, or later ones");
    }
    List<Path> folders = new ArrayList<>();
    for (String folder : arguments.values(DxcOption.INCLUDE)) {
      folders.add(Path.of(folder));
    }
    // Where the outputs go must not change them.
    List<String> recorded = new ArrayList<>();
    for (DxcArguments.Given given : arguments.options()) {
      if (given.option().group() != DxcOption.Group.OUTPUT) {
        recorded.addAll(given.words());
      }
    }
    return HlslOptions.of(profile.model())
        .withArguments(recorded)
        .withEntryPoint(arguments.value(DxcOption.ENTRY, "main"))
        .withMacros(arguments.values(DxcOption.DEFINE))
        .withIncludeFolders(folders)
        .withLanguageVersion(version)
        .withRowMajor(arguments.has(DxcOption.ROW_MAJOR))
        .withStrictFloats(arguments.has(DxcOption.STRICT_FLOATS))
        .withBackwardsCompatible(arguments.has(DxcOption.COMPATIBLE))
        .withLegacyMacroExpansion(arguments.has(DxcOption.LEGACY_MACROS))
        .withIgnoreLineDirectives(arguments.has(DxcOption.IGNORE_LINES))
        .withWarnings(warnings(arguments))
        .withEntries(entries(arguments, profile))
        .withDraft(CodeSettings.of(arguments));
  }

  private static int version(DxcArguments arguments) {
    boolean compatible = arguments.has(DxcOption.COMPATIBLE);
    String text = arguments.value(DxcOption.VERSION, compatible ? "2016" : "2021");
    int version = switch (text) {
      case "2016", "2017", "2018", "2021" -> Integer.parseInt(text);
      case "202x" -> HlslOptions.HLSL_202X;
      default -> throw new OptionException("-HV is 2016, 2017, 2018, 2021 or 202x, not '" + text + "'");
    };
    if (compatible && version > 2016) {
      throw new OptionException("-Gec needs HLSL 2016, not " + text);
    }
    return version;
  }

  private static WarningOptions warnings(DxcArguments arguments) {
    boolean asErrors = arguments.has(DxcOption.WARNINGS_ARE_ERRORS);
    Map<String, Level> levels = new HashMap<>();
    for (String text : arguments.values(DxcOption.WARNING)) {
      if (text.equals("error") || text.equals("no-error")) {
        asErrors = text.equals("error");
      } else if (text.startsWith("error=") || text.startsWith("error-")) {
        levels.put(text.substring("error=".length()), Level.ERROR);
      } else if (text.startsWith("no-error=") || text.startsWith("no-error-")) {
        String group = text.substring("no-error=".length());
        levels.put(group, levels.get(group) == Level.IGNORED ? Level.IGNORED : Level.NEVER_ERROR);
      } else if (text.startsWith("no-")) {
        levels.put(text.substring("no-".length()), Level.IGNORED);
      } else {
        levels.put(text, Level.WARNING);
      }
    }
    return new WarningOptions(arguments.has(DxcOption.NO_WARNINGS), asErrors, levels);
  }

  private static EntryOptions entries(DxcArguments arguments, Profile profile) {
    ShaderModel model = profile.model();
    for (DxcOption option : List.of(DxcOption.EXPORTS, DxcOption.SHADERS_ONLY, DxcOption.LINKAGE)) {
      if (arguments.has(option) && !model.isLibrary()) {
        throw new OptionException(option + " needs a library's profile, such as lib_6_3");
      }
    }
    String linkage = arguments.value(DxcOption.LINKAGE, profile.isOffline() ? "external" : "internal");
    if (!linkage.equalsIgnoreCase("internal") && !linkage.equalsIgnoreCase("external")) {
      throw new OptionException("-default-linkage is internal or external, not '" + linkage + "'");
    }
    Boolean qualifiers = null;
    if (arguments.has(DxcOption.NO_PAYLOAD_QUALIFIERS) || arguments.has(DxcOption.PAYLOAD_QUALIFIERS)) {
      qualifiers = !arguments.has(DxcOption.NO_PAYLOAD_QUALIFIERS);
      if (qualifiers && !model.atLeast(6, 6)) {
        throw new OptionException("-enable-payload-qualifiers needs shader model 6.6 or later");
      }
    }
    boolean alone = profile.isRootSignature();
    return new EntryOptions(
        alone ? arguments.value(DxcOption.ENTRY, "main") : arguments.value(DxcOption.ROOT_MACRO, ""),
        alone ? profile.rootSignatureVersion()
            : Profile.rootSignatureVersion(arguments.value(DxcOption.ROOT_VERSION, "rootsig_1_1")),
        arguments.values(DxcOption.EXPORTS), linkage.equalsIgnoreCase("external"),
        arguments.has(DxcOption.SHADERS_ONLY), qualifiers);
  }
}
