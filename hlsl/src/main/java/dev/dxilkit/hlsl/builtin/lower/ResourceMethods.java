package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.binding.Bindings;
import dev.dxilkit.hlsl.builtin.memory.BytesPlace;
import dev.dxilkit.hlsl.builtin.memory.TexelPlace;
import dev.dxilkit.hlsl.builtin.memory.Words;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes resources without a sampler, and asks for their sizes. */
final class ResourceMethods {
  private static final Value ZERO = Constants.i32(0);
  /** The field of the op's result that counts levels or samples. */
  private static final int LAST_DIMENSION = 3;

  private ResourceMethods() {}

  /** What a subscript names. */
  static LValue element(Generator generator, Bindings bindings, Expr.Builtin subscript) {
    List<Expr> arguments = subscript.arguments();
    ObjectType type = (ObjectType) arguments.getFirst().type();
    Value[] object = generator.scalars(arguments.getFirst());
    Value level = arguments.size() > 2 ? generator.scalar(arguments.get(2)) : ZERO;
    Value[] position = generator.scalars(arguments.get(1));
    generator.at(subscript.at());
    Value handle = Invocation.operand(generator, type, object);
    if (type.kind().resourceKind().isTyped()) {
      return new TexelPlace(generator, type, handle, position, level);
    }
    return new BytesPlace(generator, type.element(),
        new BytesPlace.Bytes(bindings.memory(), handle, position[0], isUnchanging(type), null), ZERO);
  }

  private static boolean isUnchanging(ObjectType type) {
    return type.kind().resourceClass() == ResourceClass.SRV;
  }

  /** The value at an offset of a method's byte-address buffer, or at an index of its structured buffer. */
  static BytesPlace at(Invocation call, HlslType type, Value where, @Nullable List<Value> reads) {
    boolean raw = call.objectType().kind().resourceKind() == ResourceKind.RAW_BUFFER;
    return new BytesPlace(call.generator, type, new BytesPlace.Bytes(call.bindings.memory(), call.object(),
        raw ? null : where, reads == null && isUnchanging(call.objectType()), reads), raw ? where : ZERO);
  }

  static RValue load(Invocation call) {
    ResourceKind kind = call.objectType().kind().resourceKind();
    if (kind.isTyped()) {
      return loadTexel(call, kind);
    }
    List<Value> reads = new ArrayList<>();
    // DXC reads a lone matrix from a byte-address buffer by rows, whatever its order, and programs rely on that.
    HlslType type = kind == ResourceKind.RAW_BUFFER && call.result() instanceof NumericType matrix && matrix.isMatrix()
        ? matrix.withOrder(NumericType.Order.ROW_MAJOR)
        : call.result();
    RValue value = at(call, type, call.scalar(0), call.wantsStatus() ? reads : null).load();
    call.reportStatus(reads);
    return value;
  }

  private static RValue loadTexel(Invocation call, ResourceKind kind) {
    Value[] position = call.scalars(0);
    int offsets = kind.isMultisampled() ? 2 : 1;
    TexelPlace texel = new TexelPlace(call.generator, call.objectType(), call.object(), position,
        kind.isMultisampled() ? call.scalar(1) : position[position.length - 1]);
    Value read = offsets < call.count() - (call.wantsStatus() ? 1 : 0) ? texel.fetch(call.scalars(offsets))
        : texel.fetch();
    call.reportStatus(List.of(read));
    return RValue.of(texel.decode(read, LValue.all((int) call.result().leafCount())));
  }

  static RValue store(Invocation call) {
    at(call, call.type(1), call.scalar(0), null).store(call.value(1));
    return RValue.NOTHING;
  }

  static RValue append(Invocation call) {
    at(call, call.type(0), count(call, 1), null).store(call.value(0));
    return RValue.NOTHING;
  }

  static RValue consume(Invocation call) {
    return at(call, call.result(), count(call, -1), null).load();
  }

  private static Value count(Invocation call, int step) {
    return call.code.op(DxilOp.BUFFER_UPDATE_COUNTER, call.object(), Constants.i8(step));
  }

  static RValue dimensions(Invocation call) {
    ResourceKind kind = call.objectType().kind().resourceKind();
    int first = call.signature.parameter(0).passing().writes() ? 0 : 1;
    Value level = first == 1 ? call.scalar(0) : kind.isTexture() && !kind.isMultisampled() ? ZERO : Words.UNUSED;
    Value sizes = call.code.op(DxilOp.GET_DIMENSIONS, call.object(), level);
    for (int i = first; i < call.count(); i++) {
      boolean last = i == call.count() - 1;
      if (last && kind == ResourceKind.STRUCTURED_BUFFER) {
        call.assign(i, Constants.i32(call.bindings.memory().size(call.objectType().element())));
      } else {
        boolean counts = last && (first == 1 || kind.isMultisampled());
        call.assign(i, call.code.ir().extractValue(sizes, counts ? LAST_DIMENSION : i - first));
      }
    }
    return RValue.NOTHING;
  }
}
