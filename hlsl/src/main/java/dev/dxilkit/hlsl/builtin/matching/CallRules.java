package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.builtin.signature.Resolved;
import dev.dxilkit.hlsl.builtin.signature.Signature;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslValue.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a call must keep to, besides its overload's signature. */
final class CallRules {
  private CallRules() {}

  /** What is wrong with a call, or null. */
  static @Nullable String problem(Dialect dialect, CallText text, Resolved resolved, HlslType result) {
    Signature signature = resolved.signature();
    if (signature.isRefused()) {
      return null;
    }
    String problem = statedType(text, resolved, result);
    if (problem == null && !dialect.native16Bit()) {
      problem = sixteenBits(resolved, result);
    }
    if (problem == null && text.object() != null && text.object().type() instanceof ObjectType object) {
      problem = texels(dialect, signature, object);
    }
    if (problem == null && signature.expansion() != null) {
      problem = operands(signature.expansion(), text, result);
    }
    return problem;
  }

  private static @Nullable String statedType(CallText text, Resolved resolved, HlslType result) {
    Signature signature = resolved.signature();
    HlslType stated = signature.result().form() == Form.STATED ? result : null;
    for (int i = 0; i < resolved.parameterTypes().size(); i++) {
      Form form = signature.parameter(i).form();
      HlslType type = resolved.parameterTypes().get(i);
      if (form == Form.STRUCT && (type.hasObject() || ObjectTypes.hasLongVector(type))) {
        return "'" + type + "' holds an object or a long vector, so '" + text.name() + "' cannot take it";
      }
      stated = form == Form.STATED ? type : stated;
    }
    if (stated == null) {
      return text.explicit().isEmpty() ? null : "'" + text.name() + "' takes no template arguments";
    }
    if (text.explicit().size() > 1 || !ObjectTypes.isPlainData(stated)) {
      return "'" + text.name() + "' works on one type, made of numbers alone";
    }
    return null;
  }

  private static @Nullable String sixteenBits(Resolved resolved, HlslType result) {
    boolean needed = has16Bits(result);
    for (int i = 0; i < resolved.parameterTypes().size(); i++) {
      needed |= has16Bits(resolved.parameterTypes().get(i));
    }
    return needed ? "'" + resolved.name() + "' works on 16-bit types, which need -enable-16bit-types" : null;
  }

  private static boolean has16Bits(HlslType type) {
    return type instanceof NumericType numeric && numeric.kind().bytes() == Short.BYTES;
  }

  private static @Nullable String texels(Dialect dialect, Signature signature, ObjectType texture) {
    List<HlslOverload.Call> calls = signature.overload().calls();
    DxilOp op = calls.isEmpty() ? null : DxilOp.ofOpcode(calls.getFirst().opcode());
    if (op == null || !(texture.element() instanceof NumericType texel)) {
      return null;
    }
    ScalarKind kind = texel.kind();
    boolean floats = kind.isFloat() && kind != ScalarKind.DOUBLE;
    String needs = switch (op) {
      case SAMPLE, SAMPLE_BIAS, SAMPLE_LEVEL, SAMPLE_GRAD ->
          floats || (kind.isInteger() && dialect.model().atLeast(6, 7)) ? null
              : "floats of at most 32 bits or, from shader model 6.7, integers";
      case SAMPLE_CMP, SAMPLE_CMP_LEVEL, SAMPLE_CMP_LEVEL_ZERO -> floats ? null : "floats of at most 32 bits";
      case TEXTURE_GATHER_RAW -> kind.isUnsigned() && texel.size() == 1 ? null : "single unsigned integers";
      default -> null;
    };
    return needs == null ? null
        : "'" + signature.overload().name() + "' needs a texture of " + needs + ", not a '" + texture + "'";
  }

  private static @Nullable String operands(HlslExpansion expansion, CallText text, HlslType result) {
    if (expansion == HlslExpansion.ADD_UINT64 && result.leafCount() != 2 && result.leafCount() != 4) {
      return "'AddUint64' takes pairs of a low and a high word: a uint2 or a uint4";
    }
    if (expansion == HlslExpansion.BARRIER && text.arguments().getFirst().type() instanceof ObjectType object
        && object.kind().resourceClass() != ResourceClass.UAV && !ObjectTypes.isRecords(object.kind())) {
      return "'Barrier' takes flags, a writable resource or a node's records, not a '" + object + "'";
    }
    return null;
  }
}
