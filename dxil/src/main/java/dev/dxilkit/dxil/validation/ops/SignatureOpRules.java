package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ops that read and write an entry point's signatures, or depend on its settings. */
final class SignatureOpRules {
  private static final int ID = 0;
  private static final int ROW = 1;
  private static final int COLUMN = 2;

  private SignatureOpRules() {}

  static void check(CheckedCall call) {
    if (call.facts.entry() instanceof Entry entry) {
      check(call, entry);
    } else if (call.facts.hullShaders().isEmpty()) {
      call.report(Rule.INSTR_SIGNATURE_OPERATION_NOT_IN_ENTRY,
          "belongs in an entry point or a patch-constant function; inline this function");
    } else if (call.op != DxilOp.STORE_PATCH_CONSTANT) {
      check(call, call.facts.hullShaders().getFirst());
    } else {
      for (Entry hullShader : call.facts.hullShaders()) {
        check(call, hullShader);
      }
    }
  }

  private static void check(CheckedCall call, Entry entry) {
    Signatures signatures = entry.point().signatures();
    boolean inEntry = call.facts.entry() != null;
    switch (call.op) {
      case LOAD_INPUT -> {
        element(call, signatures.input(), "input", null);
        checkVertex(call, entry.point());
      }
      case STORE_OUTPUT, STORE_VERTEX_OUTPUT -> element(call, signatures.output(), "output", entry.writtenOutputs());
      case STORE_PRIMITIVE_OUTPUT ->
          element(call, signatures.patchOrPrimitive(), "primitive output", entry.writtenPatchConstants());
      case STORE_PATCH_CONSTANT -> {
        requirePlace(call, !inEntry, "a patch-constant function");
        element(call, signatures.patchOrPrimitive(), "patch constant", entry.writtenPatchConstants());
      }
      case LOAD_OUTPUT_CONTROL_POINT -> {
        requirePlace(call, !inEntry || call.validated.isLibrary(), "a patch-constant function");
        element(call, signatures.output(), "output", null);
      }
      case OUTPUT_CONTROL_POINT_ID -> requirePlace(call, inEntry, "a hull shader's entry point");
      case EVAL_CENTROID, EVAL_SAMPLE_INDEX, EVAL_SNAPPED, ATTRIBUTE_AT_VERTEX -> {
        if (element(call, signatures.input(), "input", null) instanceof SignatureElement input) {
          checkInterpolation(call, input);
        }
      }
      case DOMAIN_LOCATION -> checkDomainLocation(call, entry.point());
      case EMIT_STREAM, CUT_STREAM, EMIT_THEN_CUT_STREAM -> checkStream(call, entry.point());
      default -> {
        Set<DxilOp> read = entry.systemValuesRead();
        if (read.add(call.op) && call.op != DxilOp.VIEW_ID && read.contains(DxilOp.COVERAGE)
            && read.contains(DxilOp.INNER_COVERAGE)) {
          call.report(Rule.SM_PS_COVERAGE_AND_INNER_COVERAGE, "is the second kind of coverage read; a shader gets one");
        }
      }
    }
  }

  private static void requirePlace(CheckedCall call, boolean isThere, String place) {
    if (!isThere) {
      call.report(Rule.SM_OPCODE_IN_INVALID_FUNCTION, "belongs in " + place);
    }
  }

  /** Checks the id, row and column of an access, notes a written column, and returns the element if there is one. */
  private static @Nullable SignatureElement element(CheckedCall call, List<SignatureElement> signature, String noun,
      int @Nullable [] written) {
    ConstantInt id = call.constant(ID);
    if (id == null) {
      return null;
    }
    if (id.unsigned() >= signature.size()) {
      call.report(Rule.INSTR_OP_CONST_RANGE,
          "names " + noun + " " + id.unsigned() + ", but the signature has "
              + Phrases.count(signature.size(), "element"));
      return null;
    }
    SignatureElement element = signature.get(id.intValue());
    if (call.operand(ROW) instanceof ConstantInt row && row.unsigned() >= Integer.toUnsignedLong(element.rows())) {
      call.report(Rule.INSTR_OPERAND_RANGE, outside(element, "row", row, element.rows()));
    }
    ConstantInt column = call.constant(COLUMN);
    if (column != null && column.unsigned() > element.columns()) {
      call.report(Rule.INSTR_OPERAND_RANGE, outside(element, "column", column, element.columns()));
    } else if (column != null) {
      if (column.unsigned() == element.columns()) {
        call.site().warning(Rule.INSTR_OPERAND_RANGE,
            call.name() + " " + outside(element, "column", column, element.columns()));
      }
      if (written != null) {
        written[id.intValue()] |= 1 << column.intValue();
      }
    }
    return element;
  }

  private static String outside(SignatureElement element, String noun, ConstantInt index, int count) {
    return "names " + noun + " " + index.unsigned() + " of " + element.name() + ", which has "
        + Phrases.count(count, noun);
  }

  private static void checkVertex(CheckedCall call, EntryPoint entry) {
    if (entry.stage() == Stage.VERTEX || entry.stage() == Stage.PIXEL) {
      if (!call.isUndefined(OperandName.GS_VERTEX_AXIS)) {
        call.report(Rule.SM_OPERAND, "needs undef for its vertex, since a " + entry.stage() + " shader has only one");
      }
    } else if (call.operand(OperandName.GS_VERTEX_AXIS) instanceof ConstantInt vertex) {
      int count = inputVertices(entry.state());
      if (vertex.unsigned() >= count) {
        call.report(Rule.INSTR_OPERAND_RANGE, "names vertex " + vertex.value() + ", but the shader gets " + count);
      }
    }
  }

  private static int inputVertices(@Nullable StageState state) {
    if (state instanceof StageState.Geometry geometry) {
      return geometry.inputPrimitive().vertexCount();
    }
    if (state instanceof StageState.Hull hull) {
      return hull.inputControlPoints();
    }
    return state instanceof StageState.Domain domain ? domain.inputControlPoints() : 0;
  }

  private static void checkInterpolation(CheckedCall call, SignatureElement input) {
    InterpolationMode mode = input.interpolation();
    if (call.op == DxilOp.ATTRIBUTE_AT_VERTEX) {
      if (mode != InterpolationMode.CONSTANT) {
        call.report(Rule.INSTR_ATTRIBUTE_AT_VERTEX_NO_INTERPOLATION,
            "reads " + input.name() + ", whose interpolation is " + mode + " and must be nointerpolation");
      }
      return;
    }
    if (!Entry.isLinear(mode)) {
      call.report(Rule.INSTR_EVAL_INTERPOLATION_MODE,
          "reads " + input.name() + ", whose interpolation is " + mode + " and must be a linear one");
    }
    if (input.kind() == SemanticKind.POSITION) {
      call.report(Rule.INSTR_CANNOT_PULL_POSITION, "cannot evaluate SV_Position; pass it in another input as well");
    }
  }

  private static void checkDomainLocation(CheckedCall call, EntryPoint entry) {
    if (call.constant(0) instanceof ConstantInt component && entry.state() instanceof StageState.Domain state) {
      call.site().requireRange(Rule.SM_DOMAIN_LOCATION_IDX_OOB,
          "the component of the domain location", component.unsigned(), 0,
          state.domain() == TessellatorDomain.QUAD ? 1 : 2);
    }
  }

  private static void checkStream(CheckedCall call, EntryPoint entry) {
    int declared = entry.state() instanceof StageState.Geometry geometry ? geometry.streamMask() : 0;
    if (call.constant(0) instanceof ConstantInt stream
        && (stream.unsigned() > 3 || (declared >> stream.intValue() & 1) == 0)) {
      call.report(Rule.INSTR_OPERAND_RANGE,
          "names stream " + stream.unsigned() + ", which is not in the shader's stream mask, " + declared);
    }
  }
}
