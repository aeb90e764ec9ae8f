package dev.dxilkit.dxil.listing;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.parts.SignaturePart;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.StringJoiner;

/** The comments on what the metadata says of a shader's inputs and outputs. */
final class SignatureComments {
  private final Comments out;
  private final ShaderMetadata metadata;
  private final Stage stage;

  SignatureComments(Comments out, ShaderMetadata metadata) {
    this.out = out;
    this.metadata = metadata;
    this.stage = metadata.model().stage();
  }

  void describeElements() {
    if (stage != Stage.LIBRARY) {
      Signatures signatures = metadata.entryPoint().signatures();
      elements("Input", signatures.input());
      elements(stage == Stage.MESH ? "Vertex Output" : "Output", signatures.output());
      elements(stage == Stage.MESH ? "Primitive Output" : "Patch Constant", signatures.patchOrPrimitive());
    }
  }

  private void elements(String title, List<SignatureElement> elements) {
    if (elements.isEmpty()) {
      return;
    }
    out.title(title + " signature:")
        .line("Name                 Index             InterpMode DynIdx")
        .line("-------------------- ----- ---------------------- ------");
    for (SignatureElement element : elements) {
      InterpolationMode mode = element.interpolation();
      out.start().left(element.canonicalName(), 20)
          .right(element.indices().isEmpty() ? 0 : element.indices().getFirst(), 6)
          .right(mode == InterpolationMode.UNDEFINED ? "" : mode.toString(), 23)
          .right(SignaturePart.components(element.dynamicIndexMask()), 7).end();
    }
  }

  void describeViewIdState() {
    if (metadata.viewIdState().isEmpty()) {
      return;
    }
    List<ViewIdState.Table> tables = new ViewIdState(metadata, ShaderFlag.VIEW_ID.isIn(metadata.flags())).tables();
    out.title("ViewId state:").line("Number of inputs: " + tables.getFirst().inputs() + counts(tables));
    for (ViewIdState.Table table : tables) {
      if (isShown(table) && table.flow() != ViewIdState.Flow.PATCH_TO_OUTPUT) {
        StringJoiner outputs = newSet();
        for (int output = 0; output < table.outputs(); output++) {
          if (table.dependsOnViewId(output)) {
            outputs.add(Integer.toString(output));
          }
        }
        out.line(outputsName(table) + " dependent on ViewId: " + outputs);
      }
    }
    for (ViewIdState.Table table : tables) {
      if (isShown(table)) {
        contributions(table);
      }
    }
    out.blank();
  }

  private String counts(List<ViewIdState.Table> tables) {
    if (stage == Stage.GEOMETRY) {
      StringJoiner counts = newSet();
      for (ViewIdState.Table table : tables) {
        counts.add(Integer.toString(table.outputs()));
      }
      return ", outputs per stream: " + counts;
    }
    return ", outputs: " + tables.getFirst().outputs() + switch (stage) {
      case HULL -> ", patchconst: " + tables.getLast().outputs();
      case DOMAIN -> ", patchconst: " + tables.getLast().inputs();
      case MESH -> ", primitive outputs: " + tables.getLast().outputs();
      default -> "";
    };
  }

  private void contributions(ViewIdState.Table table) {
    String source = table.flow() == ViewIdState.Flow.PATCH_TO_OUTPUT ? "PCInputs" : "Inputs";
    out.line(source + " contributing to computation of " + outputsName(table) + ":");
    for (int output = 0; output < table.outputs(); output++) {
      StringJoiner inputs = null;
      for (int input = 0; input < table.inputs(); input++) {
        if (table.dependsOn(output, input)) {
          inputs = (inputs == null ? newSet() : inputs).add(Integer.toString(input));
        }
      }
      if (inputs != null) {
        out.line("  output " + output + " depends on inputs: " + inputs);
      }
    }
  }

  private boolean isShown(ViewIdState.Table table) {
    return stage != Stage.GEOMETRY || table.outputs() > 0;
  }

  private String outputsName(ViewIdState.Table table) {
    if (table.flow() == ViewIdState.Flow.INPUT_TO_PATCH_OR_PRIMITIVE) {
      return stage == Stage.MESH ? "Primitive Outputs" : "PCOutputs";
    }
    return stage == Stage.GEOMETRY ? "Outputs for Stream " + table.stream() : "Outputs";
  }

  private static StringJoiner newSet() {
    return new StringJoiner(", ", "{ ", " }");
  }
}
