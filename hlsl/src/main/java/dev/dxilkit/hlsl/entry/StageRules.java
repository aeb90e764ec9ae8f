package dev.dxilkit.hlsl.entry;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.entry.library.Exports;
import dev.dxilkit.hlsl.entry.node.NodeSettings;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** Checks a function against the stage that the profile, or its {@code shader} attribute, gives it. */
final class StageRules {
  private final FunctionDecl function;
  private final Stage stage;
  private final ShaderModel model;
  private final Messages messages;

  private StageRules(FunctionDecl function, Stage stage, ShaderModel model, Messages messages) {
    this.function = function;
    this.stage = stage;
    this.model = model;
    this.messages = messages;
  }

  static void check(FunctionDecl function, boolean isEntry, Dialect dialect, MemoryTypes memory, Messages messages) {
    int errors = messages.errorCount();
    AttributeValues.check(function, messages);
    if (messages.errorCount() > errors) {
      return;
    }
    ShaderModel model = dialect.model();
    Stage stated = Exports.stageOf(function);
    if (isEntry && function.attribute("shader") instanceof Attribute attribute && stated != model.stage()) {
      messages.error(attribute.at(), "this is a " + stated + " shader, but the profile is " + model);
      return;
    }
    StageRules rules = new StageRules(function, isEntry ? model.stage() : stated, model, messages);
    if (rules.stage == Stage.LIBRARY) {
      rules.warnOfIdleAttributes();
      return;
    }
    rules.checkPlacement();
    rules.checkNeeds(isEntry || model.isLibrary());
    if (rules.stage == Stage.NODE) {
      rules.requireVoid();
      NodeSettings.of(function, memory, messages);
    } else if (Exports.isRay(rules.stage)) {
      rules.checkRay();
    }
  }

  /** The stages that an attribute is for; none if it is no entry point's. */
  private static List<Stage> stagesOf(String attribute) {
    return switch (attribute) {
      case "numthreads", "groupsharedlimit" -> List.of(Stage.COMPUTE, Stage.MESH, Stage.AMPLIFICATION, Stage.NODE);
      case "wavesize" -> List.of(Stage.COMPUTE, Stage.NODE);
      case "maxvertexcount", "instance" -> List.of(Stage.GEOMETRY);
      case "patchconstantfunc", "outputcontrolpoints", "maxtessfactor", "partitioning" -> List.of(Stage.HULL);
      case "outputtopology" -> List.of(Stage.HULL, Stage.MESH);
      case "domain" -> List.of(Stage.HULL, Stage.DOMAIN);
      case "clipplanes" -> List.of(Stage.VERTEX);
      case "earlydepthstencil" -> List.of(Stage.PIXEL);
      default -> attribute.startsWith("node") ? List.of(Stage.NODE) : List.of();
    };
  }

  private void warnOfIdleAttributes() {
    for (Attribute attribute : function.attributes()) {
      if (model.isLibrary() && !stagesOf(attribute.name()).isEmpty()) {
        messages.warning("misplaced-attributes", attribute.at(),
            "[" + attribute.name() + "] has no effect on a function without [shader]");
      }
    }
  }

  private void checkPlacement() {
    for (Attribute attribute : function.attributes()) {
      String name = attribute.name();
      List<Stage> stages = stagesOf(name);
      if (name.equals("rootsignature") && Exports.isRay(stage)) {
        messages.error(attribute.at(), "a " + stage + " shader gets its root signature from a subobject");
      } else if (!stages.isEmpty() && !stages.contains(stage)) {
        String text = "[" + name + "] is not for a " + stage + " shader";
        if (name.equals("partitioning") || name.equals("outputtopology")
            || (name.equals("numthreads") && model.isLibrary())) {
          messages.warning("misplaced-attributes", attribute.at(), text);
        } else {
          messages.error(attribute.at(), text);
        }
      }
    }
  }

  private void checkNeeds(boolean compiled) {
    List<String> needed = switch (stage) {
      case COMPUTE -> compiled ? List.of("numthreads") : List.of();
      case AMPLIFICATION -> List.of("numthreads");
      case MESH -> List.of("numthreads", "outputtopology");
      case GEOMETRY -> List.of("maxvertexcount");
      case HULL -> List.of("patchconstantfunc", "outputtopology", "outputcontrolpoints");
      default -> List.of();
    };
    for (String name : needed) {
      if (function.attribute(name) == null) {
        messages.error(function.at(), "a " + stage + " shader needs [" + name + "]");
      }
    }
    if (!compiled) {
      return;
    }
    if (function.attribute("numthreads") instanceof Attribute threads && !AttributeValues.isLegalGroup(threads)) {
      messages.error(function.at(), "a group has from 1 to 1024 threads",
          new Messages.Note(threads.at(), "its size is given here"));
    }
    if (function.attribute("wavesize") instanceof Attribute size) {
      boolean range = size.arguments().size() > 1;
      if (!model.atLeast(6, range && stage != Stage.NODE ? 8 : 6)) {
        messages.error(size.at(),
            range ? "a range of wave sizes needs shader model 6.8" : "[WaveSize] needs shader model 6.6");
      }
    }
  }

  private void requireVoid() {
    if (function.result() != PlainType.VOID) {
      messages.error(function.at(), "a " + stage + " shader returns void");
    }
  }

  private void checkRay() {
    requireVoid();
    List<Variable> parameters = function.parameters();
    int wanted = switch (stage) {
      case ANYHIT, CLOSESTHIT -> 2;
      case MISS, CALLABLE -> 1;
      default -> 0;
    };
    if (parameters.size() != wanted) {
      messages.error(function.at(), "a " + stage + " shader takes "
          + (wanted == 0 ? "no parameters"
              : wanted == 1 ? "one inout struct" : "an inout payload and the hit's attributes"));
      return;
    }
    for (int i = 0; i < wanted; i++) {
      Variable parameter = parameters.get(i);
      if (!parameter.isIn() || parameter.isOut() != (i == 0)) {
        messages.error(parameter.at(), "'" + parameter + "' must be " + (i == 0 ? "inout" : "an input only"));
      } else if (!(parameter.type() instanceof Struct struct) || struct.hasObject() || !struct.isComplete()
          || hasLongVector(struct)) {
        messages.error(parameter.at(), "'" + parameter + "' must be a struct with no objects and no long vectors");
      } else if (struct.leafCount() == 0) {
        messages.error(function.at(), "the struct '" + parameter + "' is empty");
      }
    }
  }

  private static boolean hasLongVector(HlslType type) {
    HlslType inner = type.innermost();
    for (int i = 0; i < inner.partCount(); i++) {
      if (hasLongVector(inner.part(i))) {
        return true;
      }
    }
    return inner instanceof NumericType numeric && numeric.columns() > 4;
  }
}
