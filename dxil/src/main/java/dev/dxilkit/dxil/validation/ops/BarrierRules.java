package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.op.BarrierMemoryFlag;
import dev.dxilkit.dxil.op.BarrierModeFlag;
import dev.dxilkit.dxil.op.BarrierSemanticFlag;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.spec.table.Stage;

/** The ops that fence memory and make threads wait. */
final class BarrierRules {
  private static final int MODE_DEVICE_UAV = BarrierModeFlag.DEVICE_RESOURCES.value();
  private static final int MODE_GROUP_UAV = BarrierModeFlag.GROUP_RESOURCES.value();
  private static final int MEMORY_ALL = (1 << BarrierMemoryFlag.values().length) - 1;
  private static final int SEMANTIC_ALL = (1 << BarrierSemanticFlag.values().length) - 1;

  private BarrierRules() {}

  static void checkMode(CheckedCall call) {
    ConstantInt constant = call.constant(0);
    if (constant == null) {
      return;
    }
    int mode = constant.intValue();
    if (!mayHaveGroup(call)) {
      if (mode != MODE_DEVICE_UAV) {
        call.report(Rule.INSTR_BARRIER_MODE_FOR_NON_CS, "has the mode " + mode + ", but a " + call.facts.stage()
            + " shader has no group, and may use only 2 (UAVs of the device)");
      }
    } else if ((mode & MODE_DEVICE_UAV) != 0 && (mode & MODE_GROUP_UAV) != 0) {
      call.report(Rule.INSTR_BARRIER_MODE_USELESS_UGROUP,
          "fences UAVs for the device (2), which covers the group (4); use the mode " + (mode & ~MODE_GROUP_UAV));
    } else if ((mode & (MODE_DEVICE_UAV | MODE_GROUP_UAV)) == 0 && !BarrierModeFlag.GROUP_SHARED.isIn(mode)) {
      call.report(Rule.INSTR_BARRIER_MODE_NO_MEMORY, "has the mode " + mode
          + ", which fences no memory; add 2 (UAVs of the device), 4 (UAVs of the group) or 8 (group-shared memory)");
    }
  }

  static void checkFlags(CheckedCall call) {
    int memory = call.op == DxilOp.BARRIER_BY_MEMORY_TYPE ? flags(call, 0, MEMORY_ALL) : 0;
    int semantics = flags(call, 1,
        SEMANTIC_ALL - (call.validated.hasModel(9) ? 0 : BarrierSemanticFlag.REORDER_SCOPE.value()));
    // "All memory" means all that the stage has.
    int named = memory == MEMORY_ALL ? 0 : memory;
    Stage stage = call.facts.stage();
    if (BarrierMemoryFlag.NODE_INPUT.isIn(named) || BarrierMemoryFlag.NODE_OUTPUT.isIn(named)) {
      if (stage == Stage.LIBRARY) {
        call.facts.restrictTo(1 << Stage.NODE.kind(), call.instruction);
      } else if (stage != Stage.NODE) {
        call.report(Rule.INSTR_BARRIER_REQUIRES_NODE,
            "fences node records, which a " + stage + " shader does not have");
      }
    }
    if ((BarrierMemoryFlag.GROUP_SHARED.isIn(named) || BarrierSemanticFlag.GROUP_SYNC.isIn(semantics)
        || BarrierSemanticFlag.GROUP_SCOPE.isIn(semantics)) && !mayHaveGroup(call)) {
      call.report(Rule.INSTR_BARRIER_MODE_FOR_NON_CS, "concerns the thread group, but a " + stage + " shader has none");
    }
    if (BarrierSemanticFlag.REORDER_SCOPE.isIn(semantics) && call.op != DxilOp.BARRIER_BY_NODE_RECORD_HANDLE) {
      call.facts.restrictTo(1 << Stage.RAYGENERATION.kind(), call.instruction);
    }
  }

  private static int flags(CheckedCall call, int index, int known) {
    if (!(call.operand(index) instanceof ConstantInt flags)) {
      call.report(Rule.INSTR_BARRIER_NON_CONSTANT_FLAG_ARGUMENT, "needs a constant for " + call.nameOf(index));
      return 0;
    }
    if ((flags.intValue() & ~known) != 0) {
      call.report(Rule.INSTR_BARRIER_FLAG_INVALID,
          "has " + flags.unsigned() + " for " + call.nameOf(index) + ", but only the bits of " + known + " exist");
    }
    return flags.intValue() & known;
  }

  private static boolean mayHaveGroup(CheckedCall call) {
    return call.facts.stage() == Stage.LIBRARY || Entry.hasGroups(call.facts.stage());
  }
}
