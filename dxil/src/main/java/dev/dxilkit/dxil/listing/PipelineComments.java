package dev.dxilkit.dxil.listing;

import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.dxil.parts.PipelineState;
import dev.dxilkit.dxil.parts.RuntimeField;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** The comments on the record that opens a PSV0 part, in DXC's choice of fields and its words. */
final class PipelineComments {
  private static final List<RuntimeField> SIGNATURE_SIZES = List.of(RuntimeField.INPUT_ELEMENTS,
      RuntimeField.OUTPUT_ELEMENTS, RuntimeField.PATCH_ELEMENTS, RuntimeField.INPUT_VECTORS,
      RuntimeField.OUTPUT_VECTORS_0, RuntimeField.OUTPUT_VECTORS_1, RuntimeField.OUTPUT_VECTORS_2,
      RuntimeField.OUTPUT_VECTORS_3);

  private final Comments out;
  private final PipelineState state;

  PipelineComments(Comments out, PipelineState state) {
    this.out = out;
    this.state = state;
  }

  void describe() {
    out.title("Pipeline Runtime Information: ").text(";PSVRuntimeInfo:").end();
    if (state.stage() instanceof Stage stage) {
      stage(stage);
    }
    if (state.get(RuntimeField.MIN_WAVE_LANES) == state.get(RuntimeField.MAX_WAVE_LANES)) {
      setting("WaveSize", number(RuntimeField.MIN_WAVE_LANES));
    } else {
      count(RuntimeField.MIN_WAVE_LANES);
      count(RuntimeField.MAX_WAVE_LANES);
    }
    if (state.has(RuntimeField.USES_VIEW_ID)) {
      out.line("UsesViewID: " + (state.get(RuntimeField.USES_VIEW_ID) != 0));
    }
    for (RuntimeField field : SIGNATURE_SIZES) {
      count(field);
    }
    if (state.has(RuntimeField.ENTRY_NAME)) {
      out.line("EntryFunctionName: " + ByteStrings.encode(state.entryName()));
    }
    out.blank();
  }

  private void stage(Stage stage) {
    switch (stage) {
      case VERTEX -> {
        out.line("Vertex Shader");
        setting(RuntimeField.VERTEX_WRITES_POSITION);
      }
      case HULL -> {
        out.line("Hull Shader");
        setting(RuntimeField.INPUT_CONTROL_POINTS);
        setting(RuntimeField.OUTPUT_CONTROL_POINTS);
        choice("Domain", TessellatorDomain.of(state.get(RuntimeField.TESSELLATOR_DOMAIN)));
        choice("OutputPrimitive", TessellatorOutput.of(state.get(RuntimeField.TESSELLATOR_OUTPUT)));
      }
      case DOMAIN -> {
        out.line("Domain Shader");
        setting(RuntimeField.INPUT_CONTROL_POINTS);
        setting(RuntimeField.DOMAIN_WRITES_POSITION);
      }
      case GEOMETRY -> geometry();
      case PIXEL -> {
        out.line("Pixel Shader");
        setting(RuntimeField.DEPTH_OUTPUT);
        setting(RuntimeField.SAMPLE_FREQUENCY);
      }
      case COMPUTE -> group("Compute Shader");
      case AMPLIFICATION -> group("Amplification Shader");
      case MESH -> group("Mesh Shader");
      default -> {
        // The other stages exist only in libraries, which have no such part.
      }
    }
  }

  private void geometry() {
    out.line("Geometry Shader");
    choice("InputPrimitive", new InputPrimitive(state.get(RuntimeField.INPUT_PRIMITIVE)));
    setting("OutputTopology", switch (PrimitiveTopology.of(state.get(RuntimeField.OUTPUT_TOPOLOGY))) {
      case POINT_LIST -> "point";
      case LINE_STRIP -> "line";
      case TRIANGLE_STRIP -> "triangle";
      default -> "invalid";
    });
    setting(RuntimeField.OUTPUT_STREAM_MASK);
    setting(RuntimeField.GEOMETRY_WRITES_POSITION);
  }

  private void group(String title) {
    out.line(title);
    if (state.has(RuntimeField.MESH_TOPOLOGY)) {
      setting("MeshOutputTopology", MeshTopology.of(state.get(RuntimeField.MESH_TOPOLOGY)));
    }
    if (state.has(RuntimeField.THREADS_Z)) {
      setting("NumThreads", "(" + number(RuntimeField.THREADS_X) + "," + number(RuntimeField.THREADS_Y) + ","
          + number(RuntimeField.THREADS_Z) + ")");
    }
    count(RuntimeField.GROUP_SHARED_BYTES);
  }

  private void setting(RuntimeField field) {
    setting(field.label(), number(field));
  }

  private void setting(String name, Object value) {
    out.start().text(name).text("=").text(value.toString()).end();
  }

  private void choice(String name, Object value) {
    setting(name, value.toString().replace("undefined", "invalid"));
  }

  private void count(RuntimeField field) {
    if (state.has(field)) {
      out.start().text(field.label()).text(": ").text(number(field)).end();
    }
  }

  private String number(RuntimeField field) {
    return Integer.toUnsignedString(state.get(field));
  }
}
