package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;

/** Turns the loads of a {@code tbuffer}'s rows into loads from a typed buffer of four words, which is what it is. */
final class TextureBufferLoads {
  private TextureBufferLoads() {}

  static void rewrite(Instruction handle, OpEmitter ops) {
    IrBuilder ir = ops.builder();
    for (Instruction load : handle.users()) {
      if (!(OpCall.of(load) instanceof OpCall call && call.is(DxilOp.CBUFFER_LOAD_LEGACY))) {
        continue;
      }
      ir.before(load);
      Value row =
          ops.call(DxilOp.BUFFER_LOAD, Overload.of(Types.I32), handle, load.operand(2), Constants.undef(Types.I32));
      for (Instruction part : load.users()) {
        ir.before(part);
        part.replaceWith(component(ops, row, part.indices()[0], part.type(), load.type().memberCount()));
      }
      load.erase();
    }
  }

  private static Value component(OpEmitter ops, Value row, int index, Type type, long perRow) {
    IrBuilder ir = ops.builder();
    if (perRow == 2) {
      Value low = ir.extractValue(row, 2 * index);
      Value high = ir.extractValue(row, 2 * index + 1);
      return type == Types.DOUBLE
          ? ops.call(DxilOp.MAKE_DOUBLE, low, high)
          : ir.binary(Opcode.OR, ir.binary(Opcode.SHL, ir.resize(high, type, false), Integer.SIZE),
              ir.resize(low, type, false));
    }
    if (perRow == 8) {
      Value word = ir.extractValue(row, index / 2);
      Value half = index % 2 == 0 ? word : ir.binary(Opcode.LSHR, word, Short.SIZE);
      return ir.cast(Opcode.BITCAST, ir.resize(half, Types.I16, false), type);
    }
    Value word = ir.extractValue(row, index);
    return type instanceof IntType
        ? ir.resize(word, type, false)
        : ir.cast(Opcode.FPTRUNC, ir.cast(Opcode.BITCAST, word, Types.FLOAT), type);
  }
}
