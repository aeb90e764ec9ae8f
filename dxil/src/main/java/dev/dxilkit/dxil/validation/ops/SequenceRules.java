package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ops of one function that must run once, or in an order: those of mesh shaders and of node outputs. */
final class SequenceRules {
  private static final int MOST_PAYLOAD_BYTES = 16384;

  private final ValidatedModule validated;
  private @Nullable Instruction counts;
  private @Nullable Instruction payload;
  private @Nullable Instruction dispatch;
  private final List<Instruction> meshOutputs = new ArrayList<>();
  private final Map<Instruction, List<Instruction>> completions = new LinkedHashMap<>();

  SequenceRules(ValidatedModule validated) {
    this.validated = validated;
  }

  void note(CheckedCall call) {
    switch (call.op) {
      case SET_MESH_OUTPUT_COUNTS -> counts = once(call, counts, Rule.INSTR_MULTIPLE_SET_MESH_OUTPUT_COUNTS);
      case GET_MESH_PAYLOAD -> payload = once(call, payload, Rule.INSTR_MULTIPLE_GET_MESH_PAYLOAD);
      case DISPATCH_MESH -> dispatch = once(call, dispatch, Rule.INSTR_NOT_ONCE_DISPATCH_MESH);
      case OUTPUT_COMPLETE -> {
        if (call.operand(0) instanceof Instruction record) {
          completions.computeIfAbsent(record, key -> new ArrayList<>()).add(call.instruction);
        }
      }
      default -> meshOutputs.add(call.instruction);
    }
  }

  private static Instruction once(CheckedCall call, @Nullable Instruction earlier, Rule rule) {
    if (earlier != null) {
      call.report(rule, "appears a second time, but a function may have only one");
    }
    return call.instruction;
  }

  /** Checks what was noted, at the end of the function. */
  void finish(FunctionFacts facts, ControlFlow flow, Dominators dominators) {
    StageState state = facts.entry() instanceof Entry entry ? entry.point().state() : null;
    if (facts.entry() != null && facts.stage() == Stage.MESH) {
      checkMeshOutputs(dominators);
      if (payload != null) {
        checkMeshPayload(payload, state instanceof StageState.Mesh mesh ? mesh.payloadSize() : 0);
      }
    } else if (facts.entry() != null && facts.stage() == Stage.AMPLIFICATION) {
      checkDispatch(facts, flow, state instanceof StageState.Amplification settings ? settings.payloadSize() : 0);
    }
    for (Map.Entry<Instruction, List<Instruction>> record : completions.entrySet()) {
      checkUses(record.getKey(), record.getValue(), dominators);
    }
  }

  private void checkMeshOutputs(Dominators dominators) {
    for (Instruction output : meshOutputs) {
      if (counts == null) {
        validated.report(Rule.INSTR_MISSING_SET_MESH_OUTPUT_COUNTS, output,
            "the shader writes an output, so it must call SetMeshOutputCounts first");
      } else if (!dominators.dominates(counts.block(), output.block())) {
        validated.report(Rule.INSTR_NON_DOMINATING_SET_MESH_OUTPUT_COUNTS, output,
            "a path reaches this output without SetMeshOutputCounts");
      }
    }
  }

  private void checkDispatch(FunctionFacts facts, ControlFlow flow, int declared) {
    if (dispatch == null) {
      validated.report(Rule.INSTR_NOT_ONCE_DISPATCH_MESH, facts.function(),
          "an amplification shader must call DispatchMesh");
      return;
    }
    if (FlowRules.reachingAnExit(flow, dispatch.block())[0]) {
      validated.report(Rule.INSTR_NON_DOMINATING_DISPATCH_MESH, dispatch,
          "a path leaves the shader without DispatchMesh");
    }
    Type pointer = dispatch.operand(dispatch.argumentCount() - 1).type();
    // dxv compares the declared size with that of the pointer, not of the payload.
    if (Integer.toUnsignedLong(declared) < validated.sizeOf(pointer)) {
      validated.report(Rule.SM_AMPLIFICATION_SHADER_PAYLOAD_SIZE_DECLARED, dispatch,
          undeclared(Math.max(payloadSize(pointer), validated.sizeOf(pointer)), declared));
    } else if (Integer.toUnsignedLong(declared) < payloadSize(pointer)) {
      validated.at(dispatch).warning(Rule.SM_AMPLIFICATION_SHADER_PAYLOAD_SIZE_DECLARED,
          undeclared(payloadSize(pointer), declared));
    }
    validated.at(dispatch).requireRange(Rule.SM_AMPLIFICATION_SHADER_PAYLOAD_SIZE, "the payload's size in bytes",
        Math.max(payloadSize(pointer), Integer.toUnsignedLong(declared)), 0, MOST_PAYLOAD_BYTES);
  }

  private void checkMeshPayload(Instruction at, int declared) {
    Type pointer = at.type();
    if (Integer.toUnsignedLong(declared) < payloadSize(pointer)) {
      validated.report(Rule.SM_MESH_SHADER_PAYLOAD_SIZE_DECLARED, at, undeclared(payloadSize(pointer), declared));
    }
    validated.at(at).requireRange(Rule.SM_MESH_SHADER_PAYLOAD_SIZE, "the payload's size in bytes",
        Integer.toUnsignedLong(declared), 0, MOST_PAYLOAD_BYTES);
  }

  private long payloadSize(Type pointer) {
    return validated.sizeOf(StorageRules.withoutPointer(pointer));
  }

  private static String undeclared(long size, int declared) {
    return "the payload takes " + size + " bytes, but the entry point declares " + declared;
  }

  private void checkUses(Instruction record, List<Instruction> completes, Dominators dominators) {
    for (Instruction use : record.users()) {
      for (Instruction complete : completes) {
        if (dominators.dominates(complete, use)) {
          validated.report(Rule.INSTR_NODE_RECORD_HANDLE_USE_AFTER_COMPLETE, use,
              "the record is used after OutputComplete has given it away");
          break;
        }
      }
    }
  }
}
