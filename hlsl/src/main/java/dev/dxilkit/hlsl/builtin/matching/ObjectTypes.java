package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.op.RayFlag;
import dev.dxilkit.dxil.op.RayQueryFlag;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.TemplateArgument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What objects take between angle brackets. */
final class ObjectTypes {
  /** What a texture or buffer holds that does not say. */
  static final NumericType USUAL_TEXEL = NumericType.vector(ScalarKind.FLOAT, 4);

  private static final int MOST_TEXEL_BYTES = 16;
  private static final int MOST_TEXEL_COMPONENTS = 4;

  /** A type and then some numbers, of which {@code least} must be given. */
  private record Brackets(boolean typed, int least, int most, String usage) {}

  private ObjectTypes() {}

  private static Brackets brackets(ObjectKind kind) {
    ResourceKind shape = kind.resourceKind();
    if (shape.isFeedback()) {
      return new Brackets(false, 1, 1, "<SAMPLER_FEEDBACK_MIN_MIP> or <SAMPLER_FEEDBACK_MIP_REGION_USED>");
    } else if (shape.isMultisampled()) {
      return new Brackets(true, 1, 2, "<type> or <type, samples>");
    } else if (shape.isTyped()) {
      return new Brackets(true, kind.resourceClass() == ResourceClass.SRV ? 0 : 1, 1, "<type>");
    } else if (kind.isPatch()) {
      return new Brackets(true, 2, 2, "<type, points>");
    } else if (kind == ObjectKind.RAY_QUERY) {
      return new Brackets(false, 1, 2, "<ray flags> or <ray flags, query flags>");
    }
    boolean typed = shape == ResourceKind.STRUCTURED_BUFFER || kind.isConstantView() || kind.isStream()
        || kind == ObjectKind.NODE_OUTPUT || kind == ObjectKind.NODE_OUTPUT_ARRAY
        || (isRecords(kind) && kind != ObjectKind.EMPTY_NODE_INPUT);
    return typed ? new Brackets(true, 1, 1, "<type>") : new Brackets(false, 0, 0, "no template arguments");
  }

  /** Whether an object stands for records that a node reads or writes. */
  static boolean isRecords(ObjectKind kind) {
    return switch (kind) {
      case NODE_OUTPUT, EMPTY_NODE_OUTPUT, NODE_OUTPUT_ARRAY, EMPTY_NODE_OUTPUT_ARRAY -> false;
      default -> kind.isNodeObject();
    };
  }

  /** Whether a type has a size in memory, and holds nothing but numbers. */
  static boolean isPlainData(HlslType type) {
    return isSized(type) && !type.hasObject();
  }

  private static boolean isSized(HlslType type) {
    return type instanceof ArrayOf array ? array.length() != ArrayOf.UNSIZED && isSized(array.element())
        : type instanceof Struct struct ? struct.isComplete() : !(type instanceof PlainType);
  }

  /** What is wrong with an object's arguments, or null. */
  static @Nullable String problem(Dialect dialect, ObjectKind kind, List<TemplateArgument> arguments) {
    Brackets brackets = brackets(kind);
    boolean fits = arguments.size() >= brackets.least && arguments.size() <= brackets.most;
    for (int i = 0; i < arguments.size(); i++) {
      fits &= (brackets.typed && i == 0) ? arguments.get(i) instanceof HlslType
          : arguments.get(i) instanceof TemplateArgument.Integral number && number.value() >>> Integer.SIZE == 0;
    }
    if (!fits || (kind.resourceKind().isFeedback() && number(arguments, 0) > 1)) {
      return "'" + kind + "' takes " + brackets.usage;
    }
    if (kind == ObjectKind.RAY_QUERY) {
      return queryProblem(dialect, number(arguments, 0), number(arguments, 1));
    }
    return !arguments.isEmpty() && arguments.getFirst() instanceof HlslType element ? elementProblem(kind, element)
        : null;
  }

  private static @Nullable String queryProblem(Dialect dialect, int rayFlags, int queryFlags) {
    if (queryFlags != 0 && !dialect.model().atLeast(6, 9)) {
      return "a ray query has flags of its own from shader model 6.9";
    }
    return RayFlag.FORCE_TWO_STATE_MICROMAPS.isIn(rayFlags) && !RayQueryFlag.ALLOW_MICROMAPS.isIn(queryFlags)
        ? "a query with RAY_FLAG_FORCE_OMM_2_STATE needs RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS too"
        : null;
  }

  private static @Nullable String elementProblem(ObjectKind kind, HlslType element) {
    String needs = null;
    if (kind.resourceKind().isTyped()) {
      NumericType texel = element.numeric();
      if (texel == null || texel.isMatrix() || texel.size() > MOST_TEXEL_COMPONENTS
          || texel.size() * texel.kind().bytes() > MOST_TEXEL_BYTES) {
        needs = "a scalar or a vector, of at most four components and 16 bytes";
      }
    } else if (!isSized(element)) {
      needs = "a complete type";
    } else if ((kind.isConstantView() || kind.isNodeObject()) && !(element instanceof Struct)) {
      needs = "a struct";
    } else if (element.hasObject() && !kind.isConstantView()) {
      needs = "a type that has no objects";
    } else if (kind.resourceKind() != ResourceKind.STRUCTURED_BUFFER && hasLongVector(element)) {
      needs = "a type that has no vector of more than four components";
    }
    return needs == null ? null : "a '" + kind + "' holds " + needs + ", not '" + element + "'";
  }

  static boolean hasLongVector(HlslType type) {
    HlslType inner = type.innermost();
    for (int i = 0; i < inner.partCount(); i++) {
      if (hasLongVector(inner.part(i))) {
        return true;
      }
    }
    return inner instanceof NumericType numeric && numeric.columns() > MOST_TEXEL_COMPONENTS;
  }

  /** The type for arguments that have no {@link #problem}. */
  static ObjectType of(ObjectKind kind, List<TemplateArgument> arguments) {
    if (!brackets(kind).typed) {
      return new ObjectType(kind, PlainType.VOID, number(arguments, 0), number(arguments, 1), false, false);
    }
    return ObjectType.of(kind, arguments.isEmpty() ? USUAL_TEXEL : (HlslType) arguments.getFirst(),
        number(arguments, 1));
  }

  private static int number(List<TemplateArgument> arguments, int index) {
    return index < arguments.size() && arguments.get(index) instanceof TemplateArgument.Integral number
        ? (int) number.value()
        : 0;
  }
}
