package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.op.QuadOpKind;
import dev.dxilkit.dxil.op.QuadVoteOpKind;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/** What stands in for an op where the shader model lacks it, or would refuse its operands. */
final class Substitutes {
  private static final double LEAST_BIAS = -16;
  private static final double GREATEST_BIAS = 15.99;
  private static final double LEAST_NORMAL_HALF = 0x1p-14;

  private Substitutes() {}

  /** The result, if the op is not to be called. Otherwise null, and the operands may have been changed. */
  static @Nullable Value of(Invocation call, Op op, Value[] operands) {
    DxilOp builtIn = DxilOp.ofOpcode(op.opcode());
    ShaderModel model = call.generator.draft().model();
    if (builtIn == DxilOp.SAMPLE_BIAS || builtIn == DxilOp.SAMPLE_CMP_BIAS
        || builtIn == DxilOp.WRITE_SAMPLER_FEEDBACK_BIAS) {
      int bias = OperandName.BIAS.indexIn(op);
      if (operands[bias] instanceof ConstantFloat known) {
        operands[bias] = Constants.f32((float) Math.clamp(known.value(), LEAST_BIAS, GREATEST_BIAS));
      }
    }
    return builtIn == null ? null : switch (builtIn) {
      case IS_NAN, IS_INF, IS_FINITE, IS_NORMAL ->
          operands[0].type() == Types.HALF && !model.atLeast(6, 9) ? testAsFloat(call, builtIn, operands[0]) : null;
      case QUAD_VOTE -> model.atLeast(6, 7) ? null : vote(call.code, operands[0], (ConstantInt) operands[1]);
      case IS_HELPER_LANE -> model.atLeast(6, 6) || model.isLibrary() || model.stage() == Stage.PIXEL ? null
          : Constants.FALSE;
      default -> null;
    };
  }

  private static Value testAsFloat(Invocation call, DxilOp test, Value half) {
    Code code = call.code;
    Value wide = code.cast(Opcode.FPEXT, half, Types.FLOAT);
    Value holds = code.op(test, wide);
    if (test != DxilOp.IS_NORMAL || !call.generator.dialect().native16Bit()) {
      return holds;
    }
    return code.binary(Opcode.AND, holds,
        code.compare(Predicate.F_OGE, code.op(DxilOp.FABS, wide), Constants.floating(Types.FLOAT, LEAST_NORMAL_HALF)));
  }

  private static Value vote(Code code, Value condition, ConstantInt kind) {
    Opcode combining = kind.intValue() == QuadVoteOpKind.ALL.value() ? Opcode.AND : Opcode.OR;
    Value own = code.cast(Opcode.ZEXT, condition, Types.I32);
    Value votes = own;
    for (QuadOpKind neighbour : QuadOpKind.values()) {
      votes = code.binary(combining, votes, code.op(DxilOp.QUAD_OP, own, Constants.i8(neighbour.value())));
    }
    return code.convert(votes, ScalarKind.UINT, ScalarKind.BOOL);
  }
}
