package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;

/** The plainest race on group-shared memory: all threads of a group write values of their own to one fixed place. */
public final class RaceRules {
  private RaceRules() {}

  /** Checks an entry point's first block, which every thread runs. */
  public static void check(ValidatedModule validated, FunctionFacts facts) {
    if (facts.groupShared().isEmpty() || !(facts.entry() instanceof Entry entry)) {
      return;
    }
    Extent threads = entry.point().group().threads();
    boolean[] varies = new boolean[facts.function().valueIdLimit()];
    for (Instruction instruction : facts.function().entry()) {
      Opcode opcode = instruction.opcode();
      if (opcode == Opcode.CALL) {
        varies[instruction.id()] = OpCall.of(instruction) instanceof OpCall call && isThreadsOwn(call, threads);
      } else if (opcode.isCast() || opcode == Opcode.ADD || opcode == Opcode.SUB || opcode == Opcode.XOR) {
        for (int i = 0; i < instruction.operandCount(); i++) {
          varies[instruction.id()] ^= instruction.operand(i) instanceof Instruction operand && varies[operand.id()];
        }
      } else if (opcode == Opcode.STORE && instruction.operand(0) instanceof Instruction value && varies[value.id()]
          && instruction.pointer() instanceof Constant place && place.type() instanceof PointerType pointer
          && pointer.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
        validated.at(instruction).warning(Rule.INSTR_TGSM_RACE_COND,
            "every thread of the group writes another value to this one place; let one thread write, or use an atomic");
      }
    }
  }

  private static boolean isThreadsOwn(OpCall call, Extent threads) {
    if (call.is(DxilOp.FLATTENED_THREAD_ID_IN_GROUP)) {
      return threads.x() > 1 || threads.y() > 1 || threads.z() > 1;
    }
    return (call.is(DxilOp.THREAD_ID) || call.is(DxilOp.THREAD_ID_IN_GROUP))
        && call.operand(0) instanceof ConstantInt axis
        && (axis.value() == 0 ? threads.x() : axis.value() == 1 ? threads.y() : threads.z()) > 1;
  }
}
