package dev.dxilkit.dxil.metadata;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/** Reads the named metadata, and from it the entry points and resources. */
final class MetadataReader {
  private final IrModule module;
  private final List<String> unknownTags = new ArrayList<>();

  MetadataReader(IrModule module) {
    this.module = module;
  }

  ShaderMetadata read() {
    ShaderModel model = model(required(Tags.SHADER_MODEL).sized(3));
    Tuple dxil = required(Tags.VERSION).sized(2);
    DxilVersion dxilVersion = new DxilVersion(dxil.number(0, "the major version"), dxil.number(1, "the minor version"));
    ValidatorVersion validatorVersion = ValidatorVersion.declaredIn(module);

    List<Tuple> entries = Tuple.allNamed(module, Tags.ENTRY_POINTS, "an entry point");
    if (entries.isEmpty()) {
      throw missing(Tags.ENTRY_POINTS);
    }
    if (entries.size() > 1 && !model.isLibrary()) {
      throw entries.get(1).error("is one too many: only a library has several, and this is " + model);
    }
    // The first entry holds what belongs to the whole module.
    EntryPointReader first = new EntryPointReader(entries.getFirst(), model, unknownTags);
    EntryPoint firstEntry = first.read();
    Resources resources = new ResourceReader(unknownTags).read(entries.getFirst());
    List<EntryPoint> entryPoints = new ArrayList<>();
    if (!model.isLibrary()) {
      entryPoints.add(firstEntry);
    }
    for (int i = 1; i < entries.size(); i++) {
      entryPoints.add(new EntryPointReader(entries.get(i), model, unknownTags).read());
    }
    return new ShaderMetadata(model, dxilVersion, validatorVersion == null ? ValidatorVersion.FIRST : validatorVersion,
        first.flags(), resources, entryPoints, viewIdState(), unknownTags);
  }

  private static ShaderModel model(Tuple tuple) {
    String prefix = tuple.string(0, "the stage");
    Stage stage = ShaderModel.stageOfPrefix(prefix);
    if (stage == null) {
      throw tuple.error("names the stage '" + ByteStrings.decode(prefix)
          + "', which is none of vs, ps, gs, hs, ds, cs, ms, as and lib");
    }
    return new ShaderModel(stage, tuple.number(1, "the major version"), tuple.number(2, "the minor version"));
  }

  private List<Integer> viewIdState() {
    Tuple tuple = Tuple.named(module, Tags.VIEW_ID_STATE);
    if (tuple == null) {
      return List.of();
    }
    Constant array = tuple.sized(1).constant(0, "the state");
    List<Integer> words = new ArrayList<>();
    for (Constant element : Constants.parts(array)) {
      if (element instanceof ConstantInt word && word.type().bits() == Integer.SIZE) {
        words.add(word.intValue());
      }
    }
    if (!array.isZero() && (words.isEmpty() || words.size() != array.type().memberCount())) {
      throw tuple.error("should hold an array of i32 numbers");
    }
    return words;
  }

  private Tuple required(String name) {
    Tuple tuple = Tuple.named(module, name);
    if (tuple == null) {
      throw missing(name);
    }
    return tuple;
  }

  private static DiagnosticException missing(String name) {
    return new DiagnosticException("the module has no !" + name + " metadata, which DXIL requires");
  }
}
