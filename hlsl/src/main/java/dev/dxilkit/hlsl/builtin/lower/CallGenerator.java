package dev.dxilkit.hlsl.builtin.lower;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.hlsl.binding.Bindings;
import dev.dxilkit.hlsl.builtin.signature.Reaching;
import dev.dxilkit.hlsl.builtin.signature.Resolved;
import dev.dxilkit.hlsl.builtin.signature.Signature;
import dev.dxilkit.hlsl.generate.BuiltinGenerator;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;

/** Generates the built-in expressions of one function. */
public final class CallGenerator implements BuiltinGenerator {
  private static final Type[] NOTHING = {};
  private static final Type[] NUMBER = {Types.I32};
  private static final Type[] DECLARATION_AND_INDEX = {Types.I32, Types.I32};

  private final Generator generator;
  private final Bindings bindings;
  private boolean asksForHelpers;

  public CallGenerator(Generator generator, Bindings bindings) {
    this.generator = generator;
    this.bindings = bindings;
  }

  @Override
  public RValue evaluate(Expr.Builtin call) {
    if (!(call.operation() instanceof Resolved resolved)) {
      if (Reaching.HEAP_ENTRY.isOf(call)) {
        return generator.evaluate(call.arguments().getFirst());
      } else if (Reaching.ELEMENT.isOf(call)) {
        return bindings.stageObjects().evaluate(generator, call);
      }
      throw generator.error("a texture's levels and samples need two subscripts, as in t.mips[level][position]");
    }
    Signature signature = resolved.signature();
    HlslExpansion expansion = signature.expansion();
    if (expansion == HlslExpansion.STAGE_METHOD) {
      return bindings.stageObjects().evaluate(generator, call);
    }
    if (signature.isPrintf() && generator.draft().options().printing()) {
      Printing.generate(generator, call);
      return RValue.NOTHING;
    }
    if (expansion == null && signature.overload().calls().isEmpty()) {
      throw generator.error("'" + resolved.name() + "' "
          + (signature.isRefused() ? signature.overload().refusal() : "has no op in the specification"));
    }
    asksForHelpers |= signature.calls(DxilOp.IS_HELPER_LANE);
    Invocation invocation = new Invocation(generator, bindings, call, resolved);
    if (signature.overload().seesActiveLanes()) {
      generator.noteWaveOperation();
    }
    return expansion == null ? new OpCalls(invocation).generate() : expand(expansion, invocation);
  }

  private RValue expand(HlslExpansion function, Invocation call) {
    Code code = call.code;
    return switch (function) {
      case ABS, CLAMP, SCALE, RCP, DEGREES, RADIANS, EXP, LOG, LOG10, POW, LDEXP, ATAN2, FMOD, STEP, LERP, SMOOTHSTEP,
          SIGN, AND, OR, FIRSTBITHIGH, REINTERPRET, FWIDTH -> new Componentwise(call).apply(function);
      case SINCOS, MODF, FREXP, SPLIT_DOUBLE -> new Componentwise(call).split(function);
      case DOT, LENGTH, DISTANCE, NORMALIZE, CROSS, REFLECT, REFRACT, FACEFORWARD, DST, LIT, COLOR_TO_BYTES, ALL, ANY,
          MUL, TRANSPOSE, DETERMINANT, ADD_UINT64, MSAD4 -> new Geometry(call).apply(function);
      case ATOMIC_ADD, ATOMIC_AND, ATOMIC_OR, ATOMIC_XOR, ATOMIC_MIN, ATOMIC_MAX, ATOMIC_EXCHANGE, ATOMIC_COMPARE ->
          new Atomics(call).apply(function);
      case WAVE_MATCH -> Threads.match(call);
      case BARRIER -> Threads.barrier(call);
      case LOAD -> ResourceMethods.load(call);
      case STORE -> ResourceMethods.store(call);
      case APPEND -> ResourceMethods.append(call);
      case CONSUME -> ResourceMethods.consume(call);
      case GET_DIMENSIONS -> ResourceMethods.dimensions(call);
      case CHECK_ACCESS_FULLY_MAPPED -> generator.convert(call.value(0), call.type(0), NumericType.BOOL);
      case NON_UNIFORM_RESOURCE_INDEX -> nonUniform(call);
      case CLIP -> Pixels.clip(call);
      case EVALUATE_ATTRIBUTE_CENTROID -> Pixels.evaluate(call, DxilOp.EVAL_CENTROID);
      case EVALUATE_ATTRIBUTE_AT_SAMPLE -> Pixels.evaluate(call, DxilOp.EVAL_SAMPLE_INDEX, call.scalars(1));
      case EVALUATE_ATTRIBUTE_SNAPPED -> Pixels.evaluate(call, DxilOp.EVAL_SNAPPED, call.scalars(1));
      case GET_ATTRIBUTE_AT_VERTEX ->
          Pixels.evaluate(call, DxilOp.ATTRIBUTE_AT_VERTEX, code.resize(call.scalar(1), Types.I8, false));
      case TESS_FACTORS_AVG, TESS_FACTORS_MIN, TESS_FACTORS_MAX -> new TessFactors(call).patch(function);
      case PROCESS_ISOLINE_TESS_FACTORS -> new TessFactors(call).isoline();
      case REORDER_BY_HINT -> {
        code.op(DxilOp.MAYBE_REORDER_THREAD, code.op(DxilOp.HIT_OBJECT_MAKE_NOP), call.scalar(0), call.scalar(1));
        yield RValue.NOTHING;
      }
      case SET_SHADER_TABLE_INDEX -> {
        generator.locate(call.objectExpression())
            .store(RValue.of(code.op(DxilOp.HIT_OBJECT_SET_SHADER_TABLE_INDEX, call.object(), call.scalar(0))));
        yield RValue.NOTHING;
      }
      case STAGE_METHOD, SELECT -> throw new IllegalArgumentException(call.name() + " is generated elsewhere");
    };
  }

  /** The mark goes on an {@code i32}. Any other value passes through one, so that an index made of it is marked. */
  private RValue nonUniform(Invocation call) {
    Code code = call.code;
    ScalarKind kind = call.numeric(0).kind();
    Value[] marked = call.scalars(0).clone();
    for (int i = 0; i < marked.length; i++) {
      Value value = marked[i];
      if (value instanceof Constant) {
        continue;
      }
      Value word = kind.isFloat() ? code.convert(value, kind, ScalarKind.FLOAT) : value;
      if (value.type().bits() == Long.SIZE) {
        Value zero = code.convert(generator.draft().nonUniform(code.ir(), Constants.i32(0)), ScalarKind.UINT, kind);
        marked[i] = call.arithmetic().add(value, zero);
      } else if (kind.isFloat()) {
        Value bits = generator.draft().nonUniform(code.ir(), code.cast(Opcode.BITCAST, word, Types.I32));
        marked[i] = code.convert(code.cast(Opcode.BITCAST, bits, Types.FLOAT), ScalarKind.FLOAT, kind);
      } else {
        marked[i] = code.convert(generator.draft().nonUniform(code.ir(), code.convert(value, kind, ScalarKind.UINT)),
            ScalarKind.UINT, kind);
      }
    }
    return RValue.of(marked);
  }

  @Override
  public LValue locate(Expr.Builtin call) {
    Expr object = call.arguments().getFirst();
    ObjectType type = (ObjectType) object.type();
    if (Reaching.CONTENTS.isOf(call)) {
      return bindings.contents(generator, type, generator.scalars(object));
    }
    return type.kind().isResource() ? ResourceMethods.element(generator, bindings, call)
        : bindings.stageObjects().locate(generator, call);
  }

  @Override
  public Type[] representation(ObjectType type) {
    return type.kind().isResource() ? DECLARATION_AND_INDEX : switch (type.kind()) {
      case RESOURCE_HEAP, SAMPLER_HEAP -> NOTHING;
      case HEAP_RESOURCE, HEAP_SAMPLER, RAY_QUERY -> NUMBER;
      case HIT_OBJECT -> new Type[] {
          generator.code().folder().emitter().functionType(DxilOp.HIT_OBJECT_MAKE_NOP, Overload.NONE).result()};
      default -> bindings.stageObjects().representation(type);
    };
  }

  @Override
  public Value[] fresh(ObjectType type) {
    Code code = generator.code();
    if (type.kind() == ObjectKind.RAY_QUERY) {
      Value rayFlags = Constants.i32(type.count());
      return new Value[] {type.flags() == 0 ? code.op(DxilOp.ALLOCATE_RAY_QUERY, rayFlags)
          : code.op(DxilOp.ALLOCATE_RAY_QUERY2, rayFlags, Constants.i32(type.flags()))};
    }
    if (type.kind() == ObjectKind.HIT_OBJECT) {
      return new Value[] {code.op(DxilOp.HIT_OBJECT_MAKE_NOP)};
    }
    Type[] types = representation(type);
    Value[] values = new Value[types.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = Constants.undef(types[i]);
    }
    return values;
  }

  @Override
  public Value[] convert(Value[] object, ObjectType from, ObjectType to, int at) {
    boolean sampler = from.kind() == ObjectKind.HEAP_SAMPLER;
    if ((!sampler && from.kind() != ObjectKind.HEAP_RESOURCE) || !to.kind().isResource()) {
      return object;
    }
    return new Value[] {Constants.i32(bindings.heapEntry(to, sampler, at)), object[0]};
  }

  @Override
  public void finish() {
    ShaderModel model = generator.draft().model();
    if (asksForHelpers && model.stage() == Stage.PIXEL && !model.atLeast(6, 6)) {
      HelperLanes.replaceOp(generator.code(), generator.function());
    }
  }

  @Override
  public boolean isFoldable(Expr.Builtin call) {
    return call.operation() instanceof Resolved resolved && resolved.signature().overload().folds();
  }
}
