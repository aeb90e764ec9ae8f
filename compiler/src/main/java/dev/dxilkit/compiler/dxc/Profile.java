package dev.dxilkit.compiler.dxc;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/**
 * The value of {@code -T}.
 *
 * @param model never older than 6.0
 * @param older the model as written, such as {@code 5_0}, if it is older than that; otherwise empty
 * @param rootSignatureVersion that of a profile for a root signature alone; otherwise 0
 */
public record Profile(ShaderModel model, String older, int rootSignatureVersion) {
  private static final List<String> OLDER = List.of("4_0", "4_1", "5_0", "5_1");
  /** The minor version of {@code lib_6_x}, a library that is only for linking. */
  private static final int OFFLINE = 15;

  static Profile parse(String text) {
    if (text.startsWith("rootsig")) {
      return new Profile(new ShaderModel(Stage.COMPUTE, 6, 0), "", rootSignatureVersion(text));
    }
    int split = text.indexOf('_');
    Stage stage = split < 0 ? null : ShaderModel.stageOfPrefix(text.substring(0, split));
    String version = text.substring(split + 1);
    int first = stage == Stage.LIBRARY ? 1 : stage == Stage.MESH || stage == Stage.AMPLIFICATION ? 5 : 0;
    if (stage != null && first == 0 && OLDER.contains(version)) {
      return new Profile(new ShaderModel(stage, 6, 0), version, 0);
    }
    if (stage == Stage.LIBRARY && version.equals("6_x")) {
      return new Profile(new ShaderModel(stage, 6, OFFLINE), "", 0);
    }
    int last = ValidatorVersion.LATEST.minor();
    for (int minor = first; stage != null && minor <= last; minor++) {
      if (version.equals("6_" + minor)) {
        return new Profile(new ShaderModel(stage, 6, minor), "", 0);
      }
    }
    throw new OptionException("unknown profile '" + text + "'; "
        + (stage == null ? "a profile is vs, ps, cs, gs, hs, ds, ms, as or lib, and a shader model, as in ps_6_0"
            : "that stage has the models 6_" + first + " to 6_" + last));
  }

  static int rootSignatureVersion(String text) {
    return switch (text) {
      case "rootsig_1_0" -> RootSignature.VERSION_1_0;
      case "rootsig_1_1" -> RootSignature.VERSION_1_1;
      default -> throw new OptionException("a root signature is rootsig_1_0 or rootsig_1_1, not '" + text + "'");
    };
  }

  /** Whether it asks for a root signature, and no shader. */
  public boolean isRootSignature() {
    return rootSignatureVersion != 0;
  }

  boolean isOffline() {
    return model.minor() == OFFLINE;
  }
}
