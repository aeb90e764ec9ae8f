package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** {@code IsHelperLane} before shader model 6.6: a pixel is a helper if it covers no sample, or has been discarded. */
final class HelperLanes {
  private HelperLanes() {}

  /** Replaces the op throughout a finished pixel shader, since a later {@code discard} can loop back to a call. */
  static void replaceOp(Code code, Function shader) {
    IrBuilder ir = code.ir();
    List<Instruction> instructions = new ArrayList<>(shader.instructions());
    ir.before(instructions.getFirst());
    Value helper = ir.alloca(Types.I32, Integer.BYTES);
    store(code, code.compare(Predicate.EQ, code.op(DxilOp.COVERAGE), Constants.i32(0)), helper);
    for (Instruction instruction : instructions) {
      OpCall call = OpCall.of(instruction);
      if (call != null && (call.is(DxilOp.DISCARD) || call.is(DxilOp.IS_HELPER_LANE))) {
        ir.before(instruction);
        Value already = code.convert(ir.load(Types.I32, helper, Integer.BYTES), ScalarKind.UINT, ScalarKind.BOOL);
        if (call.is(DxilOp.DISCARD)) {
          store(code, code.binary(Opcode.OR, already, call.operand(0)), helper);
        } else {
          instruction.replaceWith(already);
        }
      }
    }
  }

  private static void store(Code code, Value truth, Value helper) {
    code.ir().store(code.cast(Opcode.ZEXT, truth, Types.I32), helper, Integer.BYTES);
  }
}
