package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.Site;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.dxil.validation.signature.SignatureRules;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of one entry point: its thread group, and what is particular to its stage. */
public final class StageRules {
  private static final int MOST_CONTROL_POINTS = 32;
  private static final int MOST_PASSED_SCALARS = 3968;
  private static final int LAUNCH_TYPE_TAG = 13;
  private static final int RECORD_KIND = 0x60;
  private static final int EMPTY_INPUT = 8 | 1;

  private final Site site;
  private final EntryPoint entry;

  private StageRules(Site site, EntryPoint entry) {
    this.site = site;
    this.entry = entry;
  }

  /** Checks an entry point. */
  public static void check(ValidatedModule validated, Entry entry) {
    EntryPoint point = entry.point();
    Site site = validated.at(point.function(), entry.properties());
    WaveSizeRules.check(site, point);
    new StageRules(site, point).check();
    if (point.stage() == Stage.COMPUTE && validated.isLibrary() && hasLaunchType(entry.properties())) {
      site.error(Rule.META_COMPUTE_WITH_NODE,
          "a compute shader has a node's launch type; remove it, or make it a node");
    }
  }

  private void check() {
    Function function = entry.function();
    if (function == null && entry.stage() != Stage.HULL) {
      report(Rule.META_NO_ENTRY_PROPS_FOR_ENTRY, "the entry point names no function");
    } else if (function != null && function.isDeclaration() && entry.stage() != Stage.HULL) {
      report(Rule.META_ENTRY_FUNCTION, "an entry point needs a body");
    }
    switch (entry.stage()) {
      case COMPUTE, NODE -> checkThreads(1024, 64);
      case MESH, AMPLIFICATION -> checkThreads(128, 128);
      default -> {
      }
    }
    StageState state = entry.state();
    if (state instanceof StageState.Geometry geometry) {
      checkGeometry(geometry);
    } else if (state instanceof StageState.Hull hull) {
      checkHull(hull);
    } else if (state instanceof StageState.Domain domain) {
      limit(Rule.SM_DS_INPUT_CONTROL_POINT_COUNT_RANGE, "the number of input control points",
          domain.inputControlPoints(), 0, MOST_CONTROL_POINTS);
      checkDomain(domain.domain());
    } else if (state instanceof StageState.Mesh mesh) {
      limit(Rule.SM_MESH_SHADER_MAX_VERTEX_COUNT, "the number of vertices", mesh.maxVertexCount(), 0, 256);
      limit(Rule.SM_MESH_SHADER_MAX_PRIMITIVE_COUNT, "the number of primitives", mesh.maxPrimitiveCount(), 0, 256);
    } else if (state instanceof StageState.Node node) {
      checkNode(node);
    } else if (state == null && (entry.stage() == Stage.GEOMETRY || entry.stage() == Stage.HULL
        || entry.stage() == Stage.DOMAIN)) {
      report(Rule.META_REQUIRED, "the entry point's properties lack the settings of a " + entry.stage() + " shader");
    }
  }

  /** The records keep node properties only for nodes, so this looks at the tags themselves. */
  private static boolean hasLaunchType(@Nullable MdNode tags) {
    for (int i = 0; tags != null && i < tags.size(); i += 2) {
      if (tags.integer(i) instanceof ConstantInt tag && tag.value() == LAUNCH_TYPE_TAG) {
        return true;
      }
    }
    return false;
  }

  private void checkThreads(int most, int mostInZ) {
    Extent threads = entry.group().threads();
    limit(Rule.SM_THREAD_GROUP_CHANNEL_RANGE, "the thread group's x", threads.x(), 1, most);
    limit(Rule.SM_THREAD_GROUP_CHANNEL_RANGE, "the thread group's y", threads.y(), 1, most);
    limit(Rule.SM_THREAD_GROUP_CHANNEL_RANGE, "the thread group's z", threads.z(), 1, mostInZ);
    limit(Rule.SM_MAX_THEAD_GROUP, "the number of threads in a group", threads.x() * threads.y() * threads.z(), 0,
        most);
  }

  private void checkGeometry(StageState.Geometry state) {
    limit(Rule.SM_GS_OUTPUT_VERTEX_COUNT_RANGE, "the number of vertices", state.maxVertexCount(), 0, 1024);
    limit(Rule.SM_GS_INSTANCE_COUNT_RANGE, "the number of instances", state.instanceCount(), 1, 32);
    PrimitiveTopology topology = (state.streamMask() & 15) == 0 ? PrimitiveTopology.UNDEFINED : state.topology();
    if (topology != PrimitiveTopology.POINT_LIST && topology != PrimitiveTopology.LINE_STRIP
        && topology != PrimitiveTopology.TRIANGLE_STRIP) {
      report(Rule.SM_GS_VALID_OUTPUT_PRIMITIVE_TOPOLOGY,
          "the output topology is " + topology + ", but must be pointlist, linestrip or trianglestrip");
    }
    if (state.inputPrimitive().vertexCount() == 0 && state.inputPrimitive().code() != 0) {
      report(Rule.SM_GS_VALID_INPUT_PRIMITIVE,
          "the input primitive is " + state.inputPrimitive().code() + ", but must be 1 to 3, or 6 to 39");
    }
  }

  private void checkHull(StageState.Hull state) {
    limit(Rule.SM_HS_INPUT_CONTROL_POINT_COUNT_RANGE, "the number of input control points", state.inputControlPoints(),
        0, MOST_CONTROL_POINTS);
    limit(Rule.SM_OUTPUT_CONTROL_POINT_COUNT_RANGE, "the number of output control points", state.outputControlPoints(),
        1, MOST_CONTROL_POINTS);
    if (state.inputControlPoints() == 0 && !entry.signatures().input().isEmpty()) {
      report(Rule.SM_ZERO_HS_INPUT_CONTROL_POINT_WITH_INPUT, "the shader has inputs, but no input control points");
    }
    if (state.partitioning() == TessellatorPartitioning.UNDEFINED) {
      report(Rule.META_TESSELLATOR_PARTITION, "the partitioning must be integer, pow2 or fractional: 1 to 4");
    }
    if (state.maxTessFactor() < 1 || state.maxTessFactor() > 64) {
      report(Rule.META_MAX_TESS_FACTOR,
          "the greatest factor is " + state.maxTessFactor() + ", but must be from 1 to 64");
    }
    TessellatorOutput output = state.output();
    boolean isolines = state.domain() == TessellatorDomain.ISOLINE;
    if (output == TessellatorOutput.UNDEFINED) {
      report(Rule.META_TESSELLATOR_OUTPUT_PRIMITIVE, "the output primitive must be a point, line or triangle: 1 to 4");
    } else if (output != TessellatorOutput.POINT && (output == TessellatorOutput.LINE) != isolines) {
      report(isolines ? Rule.SM_ISO_LINE_OUTPUT_PRIMITIVE_MISMATCH : Rule.SM_TRI_OUTPUT_PRIMITIVE_MISMATCH,
          "the " + state.domain() + " domain gives points or " + (isolines ? "lines" : "triangles") + ", not "
              + output);
    }
    checkDomain(state.domain());
    if (entry.function() instanceof Function function && function.isDeclaration()) {
      limit(Rule.SM_HULL_PASS_THRU_CONTROL_POINT_COUNT_MATCH, "the number of control points passed through",
          state.outputControlPoints(), 0, state.inputControlPoints());
      limit(Rule.SM_OUTPUT_CONTROL_POINTS_TOTAL_SCALARS, "the number of scalars passed through",
          state.outputControlPoints() * SignatureRules.scalarsIn(entry.signatures().output()), 0, MOST_PASSED_SCALARS);
    }
  }

  private void checkDomain(TessellatorDomain domain) {
    if (domain == TessellatorDomain.UNDEFINED) {
      report(Rule.SM_VALID_DOMAIN, "the domain must be 1 (isoline), 2 (tri) or 3 (quad)");
      return;
    }
    // Isolines have 2 edge factors and none inside, triangles 3 and 1, and quads 4 and 2.
    checkFactors(domain, SemanticKind.TESS_FACTOR, domain.ordinal() + 1, Rule.SM_TESS_FACTOR_SIZE_MATCH_DOMAIN);
    checkFactors(domain, SemanticKind.INSIDE_TESS_FACTOR, domain.ordinal() - 1,
        Rule.SM_INSIDE_TESS_FACTOR_SIZE_MATCH_DOMAIN);
  }

  private void checkFactors(TessellatorDomain domain, SemanticKind kind, int rows, Rule rule) {
    List<SignatureElement> constants = entry.signatures().patchOrPrimitive();
    if (entry.stage() == Stage.HULL && rows > 0 && !Signatures.has(constants, kind)) {
      report(Rule.SM_TESS_FACTOR_FOR_DOMAIN, "the " + domain + " domain needs " + kind + " among the patch constants");
    }
    for (SignatureElement element : constants) {
      if (element.kind() == kind && (element.rows() != rows || element.columns() > 1)) {
        report(rule, kind + " is " + element.rows() + "x" + element.columns() + ", but the " + domain + " domain has "
            + Phrases.count(rows, "row") + " of one column");
      }
    }
  }

  private void checkNode(StageState.Node node) {
    limit(Rule.DECL_MULTIPLE_NODE_INPUTS, "the number of the node's inputs", node.inputs().size(), 0, 1);
    int expected = switch (node.launch()) {
      case THREAD -> 0x20;
      case COALESCING -> 0x40;
      case BROADCASTING, INVALID -> 0x60;
    };
    for (StageState.NodePort input : node.inputs()) {
      if ((input.flags() & EMPTY_INPUT) != EMPTY_INPUT && (input.flags() & RECORD_KIND) != expected) {
        report(Rule.DECL_NODE_LAUNCH_INPUT_TYPE, "a node with " + node.launch() + " launch takes a record for each "
            + (expected == 0x20 ? "thread" : expected == 0x40 ? "group" : "dispatch"));
      }
    }
  }

  private void limit(Rule rule, String what, int value, int least, int most) {
    site.requireRange(rule, what, Integer.toUnsignedLong(value), least,
        Integer.toUnsignedLong(most));
  }

  private void report(Rule rule, String message) {
    site.error(rule, message);
  }
}
