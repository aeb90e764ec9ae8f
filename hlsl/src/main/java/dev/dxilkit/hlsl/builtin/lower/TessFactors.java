package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.Arrays;

/** Makes tessellation factors fit the partitioning of a hull shader. */
final class TessFactors {
  private static final int GREATEST = 64;
  private static final int FRACTION_BITS = 0x007fffff;
  /** An odd inside factor below this would leave the patch without an inner ring. */
  private static final int LEAST_RING = 3;

  private final Invocation call;
  private final Code code;
  private final Arithmetic math;
  private final TessellatorPartitioning partitioning;

  TessFactors(Invocation call) {
    this.call = call;
    this.code = call.code;
    this.math = call.arithmetic();
    TessellatorPartitioning stated = call.bindings.stageObjects().partitioning();
    if (stated == null) {
      throw call.generator.error("'" + call.name() + "' can be called only in a hull shader");
    }
    this.partitioning = stated;
  }

  RValue isoline() {
    call.assign(2, rounded(clamped(call.scalar(0))));
    call.assign(3, rounded(clamped(call.scalar(1))));
    return RValue.NOTHING;
  }

  /** The factors of a triangle or a quad, whose inside factors come from the edges' average, least or greatest. */
  RValue patch(HlslExpansion reduction) {
    Value[] edges = call.scalars(0).clone();
    Value[] roundedEdges = new Value[edges.length];
    for (int i = 0; i < edges.length; i++) {
      roundedEdges[i] = rounded(clamped(edges[i]));
      edges[i] = math.max(edges[i], math.of(1));
    }
    Value[] scales = call.scalars(1);
    Value[] inside = new Value[scales.length];
    int share = edges.length / scales.length;
    for (int axis = 0; axis < inside.length; axis++) {
      inside[axis] = inside(reduction, Arrays.copyOfRange(edges, axis * share, (axis + 1) * share), scales[axis]);
    }
    if (inside.length == 2 && partitioning == TessellatorPartitioning.FRACTIONAL_ODD) {
      Value greater = math.max(inside[0], inside[1]);
      inside = new Value[] {ringed(inside[0], greater), ringed(inside[1], greater)};
    }
    Value[] unrounded = new Value[call.numeric(3).size()];
    Value[] roundedInside = new Value[unrounded.length];
    for (int i = 0; i < unrounded.length; i++) {
      unrounded[i] = inside[i % inside.length];
      roundedInside[i] = rounded(unrounded[i]);
    }
    call.assign(2, roundedEdges);
    call.assign(3, roundedInside);
    call.assign(4, unrounded);
    return RValue.NOTHING;
  }

  private Value inside(HlslExpansion reduction, Value[] edges, Value scale) {
    Value factor = clamped(math.multiply(reduced(reduction, edges), math.clamp(scale, math.of(0), math.of(1))));
    if (partitioning != TessellatorPartitioning.FRACTIONAL_ODD) {
      return factor;
    }
    boolean greatest = reduction == HlslExpansion.TESS_FACTORS_MAX;
    return ringed(factor, clamped(reduced(greatest ? reduction : HlslExpansion.TESS_FACTORS_AVG, edges)));
  }

  private Value ringed(Value factor, Value instead) {
    return code.select(math.less(factor, math.of(LEAST_RING)), math.min(instead, math.of(LEAST_RING)), factor);
  }

  private Value reduced(HlslExpansion reduction, Value[] edges) {
    Value result = edges[0];
    for (int i = 1; i < edges.length; i++) {
      result = reduction == HlslExpansion.TESS_FACTORS_MIN ? math.min(result, edges[i])
          : reduction == HlslExpansion.TESS_FACTORS_MAX ? math.max(result, edges[i]) : math.add(result, edges[i]);
    }
    return reduction == HlslExpansion.TESS_FACTORS_AVG ? math.multiply(result, math.of(1.0 / edges.length)) : result;
  }

  private Value clamped(Value factor) {
    return math.clamp(factor, math.of(partitioning == TessellatorPartitioning.FRACTIONAL_EVEN ? 2 : 1),
        math.of(partitioning == TessellatorPartitioning.FRACTIONAL_ODD ? GREATEST - 1 : GREATEST));
  }

  private Value rounded(Value factor) {
    if (partitioning != TessellatorPartitioning.POW2) {
      return partitioning == TessellatorPartitioning.INTEGER ? code.op(DxilOp.ROUND_PI, factor) : factor;
    }
    // Any fraction carries into the exponent.
    Value carried = code.binary(Opcode.ADD, code.cast(Opcode.BITCAST, factor, Types.I32), FRACTION_BITS);
    return code.cast(Opcode.BITCAST, code.binary(Opcode.AND, carried, ~FRACTION_BITS), Types.FLOAT);
  }
}
