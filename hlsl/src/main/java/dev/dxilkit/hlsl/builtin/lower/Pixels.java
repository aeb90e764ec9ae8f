package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The functions of pixel shaders that are more than one op. */
final class Pixels {
  private Pixels() {}

  static RValue clip(Invocation call) {
    Value dropped = Constants.FALSE;
    for (Value component : call.scalars(0)) {
      dropped = call.code.binary(Opcode.OR, call.arithmetic().isNegative(component), dropped);
    }
    if (!dropped.equals(Constants.FALSE)) {
      call.code.op(DxilOp.DISCARD, dropped);
    }
    return RValue.NOTHING;
  }

  /** Reads an input again with another op, which takes {@code more} after the input's address. */
  static RValue evaluate(Invocation call, DxilOp op, Value... more) {
    Value[] result = call.scalars(0).clone();
    for (int i = 0; i < result.length; i++) {
      OpCall load = OpCall.of(origin(result[i]));
      if (load == null || !load.is(DxilOp.LOAD_INPUT)) {
        throw call.generator.error("'" + call.name() + "' takes an input of the shader, unchanged");
      }
      List<Value> operands = new ArrayList<>(List.of(load.operand(0), load.operand(1), load.operand(2)));
      operands.addAll(Arrays.asList(more));
      result[i] = call.code.op(op, result[i].type(), operands.toArray(new Value[0]));
    }
    return RValue.of(result);
  }

  /** The one value that reaches here through any phis, as a variable's does through a loop that leaves it alone. */
  private static Value origin(Value value) {
    Set<Value> seen = new HashSet<>(List.of(value));
    Deque<Value> open = new ArrayDeque<>(seen);
    Value origin = null;
    while (!open.isEmpty()) {
      Value next = open.pop();
      if (next instanceof Instruction phi && phi.opcode() == Opcode.PHI) {
        for (Value incoming : phi.operands()) {
          if (seen.add(incoming)) {
            open.push(incoming);
          }
        }
      } else if (origin == null) {
        origin = next;
      } else {
        return value;
      }
    }
    return origin == null ? value : origin;
  }
}
