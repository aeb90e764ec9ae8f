package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Stage;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks each call of an op against the table, and hands it to the rules of its family. */
public final class OpCallRules {
  private final ValidatedModule validated;
  private final OpTable table;
  /** By function id. */
  private final @Nullable Callee[] callees;
  private final HandleRules handles;
  private final BufferRules buffers;
  private final TextureRules textures;
  private @Nullable MatrixRules matrices;
  private SequenceRules sequences;

  public OpCallRules(ValidatedModule validated, OpTable table) {
    this.validated = validated;
    this.table = table;
    callees = new Callee[validated.module().globalIdLimit()];
    handles = new HandleRules(validated);
    buffers = new BufferRules(handles);
    textures = new TextureRules(validated, handles);
    sequences = new SequenceRules(validated);
  }

  /** Checks a call of a {@code dx.op} function that has a parameter. */
  public void check(FunctionFacts facts, Instruction instruction, Function function) {
    Callee callee = callee(instruction, function);
    if (callee == null || !callee.reportAt(validated, instruction)) {
      return;
    }
    if ((callee.stages >> facts.stage().kind() & 1) == 0) {
      StringJoiner stages = new StringJoiner(", ");
      callee.op.stages().forEach(stage -> stages.add(stage.spelling()));
      validated.report(Rule.SM_OPCODE, instruction,
          callee.op.name() + " is not allowed in the " + facts.stage() + " stage; its stages are " + stages);
      return;
    }
    facts.restrictTo(callee.stages, instruction);
    int faultsBefore = validated.faults().all().size();
    if (callee.builtIn != null) {
      CheckedCall call = new CheckedCall(validated, facts, instruction, callee.builtIn);
      if (callee.takesHandles) {
        handles.checkOperands(call);
      }
      checkFamily(call);
      if (callee.hasStatus) {
        BufferRules.checkStatusUsers(call);
      }
    }
    if (callee.limitsValues && validated.faults().all().size() == faultsBefore) {
      checkValues(callee.op, instruction);
    }
  }

  /** Checks what concerns several calls, at the end of a function. */
  public void finish(FunctionFacts facts, ControlFlow flow, Dominators dominators) {
    sequences.finish(facts, flow, dominators);
    sequences = new SequenceRules(validated);
  }

  private @Nullable Callee callee(Instruction call, Function function) {
    if (!(call.operand(0) instanceof ConstantInt opcode)) {
      validated.report(Rule.INSTR_OP_CONST, call, "the opcode, which is the first argument, must be a constant");
      return null;
    }
    for (Callee known = callees[function.id()]; known != null; known = known.next) {
      if (known.op.opcode() == opcode.intValue()) {
        return known;
      }
    }
    Op op = table.byOpcode(opcode.intValue());
    if (op != null) {
      callees[function.id()] = new Callee(validated, function, op, callees[function.id()]);
      return callees[function.id()];
    }
    if (isReserved(opcode.intValue())) {
      validated.report(Rule.INSTR_OPCODE_RESERVED, call,
          "opcode " + opcode.unsigned() + " is reserved, and names no op");
    } else {
      validated.report(Rule.INSTR_ILLEGAL_DXIL_OPCODE, call, "no op has the opcode " + opcode.unsigned());
    }
    return null;
  }

  /** A gap is reserved if a later opcode of its table, which the high 16 bits name, is in use. */
  private boolean isReserved(int opcode) {
    for (Op op : table.ops()) {
      if (op.opcode() >>> 16 == opcode >>> 16 && op.opcode() > opcode) {
        return true;
      }
    }
    return false;
  }

  /** The table limits more operands than dxv looks at, so what only the table forbids is a warning. */
  private void checkValues(Op op, Instruction call) {
    for (int i = 0; i < op.operands().size(); i++) {
      Value value = call.operand(i + 1);
      if (OpRules.valueProblem(op, op.operands().get(i), value) instanceof String problem) {
        validated.at(call).warning(value instanceof Constant ? Rule.INSTR_OP_CONST_RANGE : Rule.INSTR_OP_CONST,
            problem);
      }
    }
  }

  private void checkFamily(CheckedCall call) {
    switch (call.op) {
      case LOG -> checkFinite(call, Rule.INSTR_NO_INDEFINITE_LOG);
      case ASIN -> checkFinite(call, Rule.INSTR_NO_INDEFINITE_ASIN);
      case ACOS -> checkFinite(call, Rule.INSTR_NO_INDEFINITE_ACOS);
      case DERIV_COARSE_X, DERIV_COARSE_Y, DERIV_FINE_X, DERIV_FINE_Y -> {
        checkFinite(call, Rule.INSTR_NO_INDEFINITE_DSXY);
        checkDerivatives(call);
      }
      case THREAD_ID, GROUP_ID -> checkLaunch(call, NodeLaunch.BROADCASTING);
      case THREAD_ID_IN_GROUP, FLATTENED_THREAD_ID_IN_GROUP -> checkLaunch(call, NodeLaunch.COALESCING);
      case CREATE_HANDLE -> handles.checkCreateHandle(call);
      case CREATE_HANDLE_FROM_BINDING -> handles.checkFromBinding(call);
      case CREATE_HANDLE_FOR_LIB -> handles.checkForLibrary(call);
      case ANNOTATE_HANDLE -> handles.checkAnnotation(call);
      case SAMPLE, SAMPLE_BIAS, SAMPLE_CMP, SAMPLE_CMP_BIAS -> {
        textures.checkSample(call);
        checkDerivatives(call);
      }
      case SAMPLE_LEVEL, SAMPLE_GRAD, SAMPLE_CMP_LEVEL, SAMPLE_CMP_LEVEL_ZERO, SAMPLE_CMP_GRAD ->
          textures.checkSample(call);
      case CALCULATE_LOD -> {
        textures.checkLevelOfDetail(call);
        checkDerivatives(call);
      }
      case TEXTURE_GATHER, TEXTURE_GATHER_CMP -> textures.checkGather(call);
      case TEXTURE_LOAD -> textures.checkLoad(call);
      case TEXTURE_STORE -> textures.checkStore(call);
      case GET_DIMENSIONS -> textures.checkDimensions(call);
      case BUFFER_LOAD, RAW_BUFFER_LOAD, RAW_BUFFER_VECTOR_LOAD -> buffers.checkLoad(call);
      case BUFFER_STORE, RAW_BUFFER_STORE, RAW_BUFFER_VECTOR_STORE -> buffers.checkStore(call);
      case CBUFFER_LOAD -> buffers.checkConstantLoad(call, 1);
      case CBUFFER_LOAD_LEGACY -> buffers.checkConstantLoad(call, 16);
      case ATOMIC_BIN_OP, ATOMIC_COMPARE_EXCHANGE -> buffers.checkAtomic(call);
      case BUFFER_UPDATE_COUNTER -> buffers.checkCounter(call);
      case CHECK_ACCESS_FULLY_MAPPED -> BufferRules.checkStatus(call);
      case LOAD_INPUT, STORE_OUTPUT, STORE_PATCH_CONSTANT, LOAD_OUTPUT_CONTROL_POINT, OUTPUT_CONTROL_POINT_ID,
          DOMAIN_LOCATION, EVAL_CENTROID, EVAL_SAMPLE_INDEX, EVAL_SNAPPED, ATTRIBUTE_AT_VERTEX, COVERAGE,
          INNER_COVERAGE, VIEW_ID, EMIT_STREAM, CUT_STREAM, EMIT_THEN_CUT_STREAM -> SignatureOpRules.check(call);
      case STORE_VERTEX_OUTPUT, STORE_PRIMITIVE_OUTPUT -> {
        SignatureOpRules.check(call);
        sequences.note(call);
      }
      case SET_MESH_OUTPUT_COUNTS, EMIT_INDICES, GET_MESH_PAYLOAD, DISPATCH_MESH, OUTPUT_COMPLETE ->
          sequences.note(call);
      case BARRIER -> BarrierRules.checkMode(call);
      case BARRIER_BY_MEMORY_TYPE, BARRIER_BY_MEMORY_HANDLE, BARRIER_BY_NODE_RECORD_HANDLE ->
          BarrierRules.checkFlags(call);
      case ALLOCATE_RAY_QUERY, ALLOCATE_RAY_QUERY2 -> RayRules.checkAllocation(call);
      case MAYBE_REORDER_THREAD -> RayRules.checkReorder(call);
      case RAY_QUERY_CANDIDATE_CLUSTER_ID, RAY_QUERY_COMMITTED_CLUSTER_ID, RAY_QUERY_CANDIDATE_TRIANGLE_OBJECT_POSITION,
          RAY_QUERY_COMMITTED_TRIANGLE_OBJECT_POSITION -> call.requireDefined(0, Rule.INSTR_NO_READING_UNINITIALIZED);
      default -> checkByGroup(call);
    }
  }

  private void checkByGroup(CheckedCall call) {
    if (!validated.hasModel(9)) {
      return;
    }
    if (OpGroups.isOfHitObjects(call.op)) {
      RayRules.checkHitObjectOp(call, handles);
    } else if (OpGroups.isLinearAlgebra(call.op)) {
      if (matrices == null) {
        matrices = new MatrixRules(validated, handles);
      }
      matrices.check(call);
    }
  }

  private static void checkFinite(CheckedCall call, Rule rule) {
    if (call.operand(0) instanceof ConstantFloat number && Double.isInfinite(number.value())) {
      call.report(rule, "of infinity has no defined result");
    }
  }

  private void checkDerivatives(CheckedCall call) {
    if (!validated.hasModel(6) && Entry.hasGroups(validated.metadata().model().stage())) {
      call.report(Rule.SM_OPCODE_IN_INVALID_FUNCTION,
          "takes derivatives, which a " + call.facts.stage() + " shader can from shader model 6.6 on");
    } else if (call.facts.entry() != null && Entry.hasGroups(call.facts.stage())
        && call.op != DxilOp.SAMPLE_CMP_BIAS
        && call.facts.stage() != Stage.NODE && !validated.metadata().validatorVersion().atLeast(1, 8)) {
      call.report(Rule.SM_INCOMPATIBLE_STAGE,
          "takes derivatives, which a " + call.facts.stage() + " shader can from validator version 1.8 on");
    }
  }

  /** A node with broadcasting launch has all ids, and one with the launch {@code other} has this one too. */
  private static void checkLaunch(CheckedCall call, NodeLaunch other) {
    if (call.facts.entry() instanceof Entry entry && entry.point().state() instanceof StageState.Node node
        && node.launch() != NodeLaunch.BROADCASTING && node.launch() != other) {
      call.report(Rule.INSTR_SV_CONFLICTING_LAUNCH_MODE, "has no value in a node with " + node.launch() + " launch");
    }
  }
}
