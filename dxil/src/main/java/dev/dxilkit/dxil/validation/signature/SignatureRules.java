package dev.dxilkit.dxil.validation.signature;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.Site;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** An entry point's three signatures as a whole. */
public final class SignatureRules {
  private static final int STREAMS = 4;
  private static final int MOST_MESH_ROWS = 32;

  private final ValidatedModule validated;
  private final Entry entry;
  private final EntryPoint point;
  private final Signatures signatures;

  private SignatureRules(ValidatedModule validated, Entry entry) {
    this.validated = validated;
    this.entry = entry;
    this.point = entry.point();
    this.signatures = point.signatures();
  }

  /** Checks an entry point's signatures, after the walk over the code. */
  public static void check(ValidatedModule validated, Entry entry) {
    if (!entry.point().signatures().isEmpty()) {
      new SignatureRules(validated, entry).check();
    }
    if (!entry.point().signatures().patchOrPrimitive().isEmpty()
        && SignaturePoint.patchOrPrimitive(entry.point().stage()) == SignaturePoint.NONE) {
      validated.report(Rule.SM_PATCH_CONSTANT_ONLY_FOR_HSDS, entry.point().function(),
          "a " + entry.point().stage() + " shader has no patch constants; only hull and domain shaders have");
    }
    if (!validated.isLibrary() && !validated.metadata().viewIdState().isEmpty()) {
      checkViewIdState(validated, entry.point().signatures());
    }
  }

  /** DXC copies these tables into PSV0, which has room only for the rows of the signatures. */
  private static void checkViewIdState(ValidatedModule validated, Signatures signatures) {
    ShaderMetadata metadata = validated.metadata();
    Site site = validated.atNamed("dx.viewIdState");
    for (ViewIdState.Table table : new ViewIdState(metadata, ShaderFlag.VIEW_ID.isIn(metadata.flags())).tables()) {
      List<SignatureElement> from =
          table.flow() == ViewIdState.Flow.PATCH_TO_OUTPUT ? signatures.patchOrPrimitive() : signatures.input();
      List<SignatureElement> to = table.flow() == ViewIdState.Flow.INPUT_TO_PATCH_OR_PRIMITIVE
          ? signatures.patchOrPrimitive()
          : signatures.output();
      long inputs = 4L * Signatures.rowsUsed(from, 0);
      long outputs = 4L * Signatures.rowsUsed(to, table.stream());
      if (table.inputs() > inputs || table.outputs() > outputs) {
        site.warning(Rule.META_WELL_FORMED,
            "!dx.viewIdState relates " + table.inputs() + " inputs to " + table.outputs()
                + " outputs, but the rows of the signatures hold " + inputs + " and " + outputs);
        return;
      }
    }
  }

  /** How many scalars a signature holds. */
  public static int scalarsIn(List<SignatureElement> signature) {
    int scalars = 0;
    for (SignatureElement element : signature) {
      scalars += element.rows() * element.columns();
    }
    return scalars;
  }

  private void check() {
    Stage stage = point.stage();
    if (stage.kind() >= Stage.RAYGENERATION.kind() && stage.kind() <= Stage.CALLABLE.kind()) {
      report(Rule.SM_RAY_SHADER_SIGNATURES, "a " + stage + " shader has no signatures; remove their elements");
      return;
    }
    if (stage == Stage.COMPUTE) {
      report(Rule.SM_CS_NO_SIGNATURES, "a compute shader has no signatures; remove their elements");
    }
    Registers inputs = checkSignature(0, signatures.input(), SignaturePoint.input(stage), "input");
    checkSignature(1, signatures.output(), SignaturePoint.output(stage), "output");
    checkSignature(2, signatures.patchOrPrimitive(), SignaturePoint.patchOrPrimitive(stage),
        stage == Stage.MESH ? "primitive output" : "patch constant");
    if (stage == Stage.HULL) {
      checkWritten(signatures.patchOrPrimitive(), entry.writtenPatchConstants());
    } else {
      checkWritten(signatures.output(), entry.writtenOutputs());
    }
    if (stage == Stage.PIXEL) {
      checkPixel(inputs);
    } else if (point.state() instanceof StageState.Geometry geometry) {
      limit(Rule.SM_GS_TOTAL_OUTPUT_VERTEX_DATA_RANGE, "the number of scalars in all vertices",
          (long) geometry.maxVertexCount() * scalarsIn(signatures.output()), 1024);
    } else if (point.state() instanceof StageState.Mesh mesh) {
      checkMesh(mesh);
    }
  }

  /** Checks the elements, and returns the registers of the first stream. */
  private Registers checkSignature(int signature, List<SignatureElement> elements, SignaturePoint where, String noun) {
    StreamRules[] streams = new StreamRules[where == SignaturePoint.GEOMETRY_OUT ? STREAMS : 1];
    for (int i = 0; i < streams.length; i++) {
      streams[i] = new StreamRules(validated.hasMinimumPrecision());
    }
    for (int i = 0; i < elements.size(); i++) {
      SignatureElement element = elements.get(i);
      Site site = validated.at(point.function(), entry.element(signature, i));
      ElementRules rules = new ElementRules(validated, point, where, site, noun, element);
      rules.check();
      streams[element.stream() >= 0 && element.stream() < streams.length ? element.stream() : 0].add(rules);
    }
    return streams[0].registers();
  }

  private void checkWritten(List<SignatureElement> elements, int[] written) {
    for (int i = 0; i < elements.size(); i++) {
      SignatureElement element = elements.get(i);
      int all = (1 << element.columns()) - 1;
      if (written[i] == all || element.kind() == SemanticKind.ARBITRARY || element.kind() == SemanticKind.TARGET) {
        continue;
      }
      int missing = all & ~written[i];
      String message = ByteStrings.decode(element.name()) + " must be written whole, but "
          + (missing == 0 ? "a store goes past its last column" : "nothing stores " + Phrases.components(missing));
      report(Rule.SM_UNDEFINED_OUTPUT, message);
      if (element.kind() == SemanticKind.POSITION) {
        report(Rule.SM_COMPLETE_POSITION, "the rasterizer needs all of x, y, z and w of the position");
      }
    }
  }

  private void checkPixel(Registers inputs) {
    if (entry.systemValuesRead().contains(DxilOp.VIEW_ID) && !validated.isLibrary()
        && !inputs.hasRoomForGeneratedValue()) {
      report(Rule.SM_VIEW_ID_NEEDS_SLOT, "the inputs leave no component free for the view id");
    }
    for (SignatureElement output : signatures.output()) {
      if (output.kind() == SemanticKind.INVALID) {
        report(Rule.SM_PS_OUTPUT_SEMANTIC,
            "a pixel shader puts out SV_Target, depth, SV_Coverage and SV_StencilRef, not "
                + ByteStrings.decode(output.name()));
      }
    }
    boolean perSample = false;
    InterpolationMode position = InterpolationMode.UNDEFINED;
    for (SignatureElement input : signatures.input()) {
      perSample |= input.kind() == SemanticKind.SAMPLE_INDEX || input.interpolation().isPerSample();
      position = input.kind() == SemanticKind.POSITION ? input.interpolation() : position;
    }
    boolean conservative = Signatures.has(signatures.output(), SemanticKind.DEPTH_LESS_EQUAL)
        || Signatures.has(signatures.output(), SemanticKind.DEPTH_GREATER_EQUAL);
    if (conservative && !perSample && position != InterpolationMode.UNDEFINED
        && position != InterpolationMode.LINEAR_NOPERSPECTIVE_CENTROID) {
      report(Rule.SM_PS_CONSISTENT_INTERP,
          "with conservative depth, SV_Position needs noperspective centroid or sample, not " + position);
    }
  }

  private void checkMesh(StageState.Mesh mesh) {
    long vertexRows = rowsIn(signatures.output());
    long primitiveRows = rowsIn(signatures.patchOrPrimitive());
    limit(Rule.SM_MESH_V_SIG_ROW_COUNT, "the number of a vertex's rows", vertexRows, MOST_MESH_ROWS);
    limit(Rule.SM_MESH_P_SIG_ROW_COUNT, "the number of a primitive's rows", primitiveRows, MOST_MESH_ROWS);
    limit(Rule.SM_MESH_TOTAL_SIG_ROW_COUNT, "the number of all output rows", vertexRows + primitiveRows,
        MOST_MESH_ROWS);
    long bytes = bytesOf(signatures.output(), mesh.maxVertexCount())
        + bytesOf(signatures.patchOrPrimitive(), mesh.maxPrimitiveCount());
    limit(Rule.SM_MESH_SHADER_OUTPUT_SIZE, "the size of the outputs in bytes", bytes, 32 * 1024);
    limit(Rule.SM_MESH_SHADER_IN_OUT_SIZE, "the size of the payload and the outputs in bytes",
        bytes + Integer.toUnsignedLong(mesh.payloadSize()), 47 * 1024);
  }

  private static long rowsIn(List<SignatureElement> signature) {
    return Signatures.rowsUsed(signature, 0);
  }

  /** Vertices and primitives are stored in blocks of 32. */
  private static long bytesOf(List<SignatureElement> signature, int count) {
    return Math.ceilDiv(Integer.toUnsignedLong(count), 32) * 32 * scalarsIn(signature) * Integer.BYTES;
  }

  private void limit(Rule rule, String what, long value, int most) {
    validated.at(point.function()).requireRange(rule, what, value, 0, most);
  }

  private void report(Rule rule, String message) {
    validated.report(rule, point.function(), message);
  }
}
