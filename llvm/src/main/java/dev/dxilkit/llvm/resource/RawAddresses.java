package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;

/** Gives each raw access the two coordinates that DXIL wants: a byte-address buffer has only the first. */
public final class RawAddresses {
  private RawAddresses() {}

  public static void normalize(Unit unit) {
    IrBuilder builder = unit.builder();
    List<Instruction> accesses = Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_LOAD_RAWBUFFER);
    accesses.addAll(Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_STORE_RAWBUFFER));
    for (Instruction access : accesses) {
      Value offset = access.operand(2) instanceof ConstantUndef ? Constants.i32(0) : access.operand(2);
      if (HandleType.of(unit, access, access.operand(0).type()).kind() == ResourceKind.RAW_BUFFER) {
        access.setOperand(1, Arithmetic.binary(builder.before(access), Opcode.ADD, access.operand(1), offset));
        offset = Constants.undef(Types.I32);
      }
      access.setOperand(2, offset);
    }
  }
}
