package dev.dxilkit.hlsl.check;

import static dev.dxilkit.hlsl.model.Modifier.CENTER;
import static dev.dxilkit.hlsl.model.Modifier.CENTROID;
import static dev.dxilkit.hlsl.model.Modifier.COLUMN_MAJOR;
import static dev.dxilkit.hlsl.model.Modifier.CONST;
import static dev.dxilkit.hlsl.model.Modifier.CONST_METHOD;
import static dev.dxilkit.hlsl.model.Modifier.EXPORT;
import static dev.dxilkit.hlsl.model.Modifier.EXTERN;
import static dev.dxilkit.hlsl.model.Modifier.GLOBALLYCOHERENT;
import static dev.dxilkit.hlsl.model.Modifier.GROUPSHARED;
import static dev.dxilkit.hlsl.model.Modifier.IN;
import static dev.dxilkit.hlsl.model.Modifier.INDICES;
import static dev.dxilkit.hlsl.model.Modifier.INLINE;
import static dev.dxilkit.hlsl.model.Modifier.INOUT;
import static dev.dxilkit.hlsl.model.Modifier.LINE;
import static dev.dxilkit.hlsl.model.Modifier.LINEADJ;
import static dev.dxilkit.hlsl.model.Modifier.LINEAR;
import static dev.dxilkit.hlsl.model.Modifier.NOINTERPOLATION;
import static dev.dxilkit.hlsl.model.Modifier.NOPERSPECTIVE;
import static dev.dxilkit.hlsl.model.Modifier.OUT;
import static dev.dxilkit.hlsl.model.Modifier.PAYLOAD;
import static dev.dxilkit.hlsl.model.Modifier.POINT;
import static dev.dxilkit.hlsl.model.Modifier.PRECISE;
import static dev.dxilkit.hlsl.model.Modifier.PRIMITIVES;
import static dev.dxilkit.hlsl.model.Modifier.REORDERCOHERENT;
import static dev.dxilkit.hlsl.model.Modifier.ROW_MAJOR;
import static dev.dxilkit.hlsl.model.Modifier.SAMPLE;
import static dev.dxilkit.hlsl.model.Modifier.SHARED;
import static dev.dxilkit.hlsl.model.Modifier.SNORM;
import static dev.dxilkit.hlsl.model.Modifier.STATIC;
import static dev.dxilkit.hlsl.model.Modifier.TRIANGLE;
import static dev.dxilkit.hlsl.model.Modifier.TRIANGLEADJ;
import static dev.dxilkit.hlsl.model.Modifier.TYPEDEF;
import static dev.dxilkit.hlsl.model.Modifier.UNIFORM;
import static dev.dxilkit.hlsl.model.Modifier.UNORM;
import static dev.dxilkit.hlsl.model.Modifier.VERTICES;
import static dev.dxilkit.hlsl.model.Modifier.VOLATILE;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.text.Messages;

/** Which modifiers may stand where, and what they make of a type. */
public final class ModifierRules {
  private static final long OF_TYPES =
      bits(CONST, VOLATILE, ROW_MAJOR, COLUMN_MAJOR, SNORM, UNORM, GLOBALLYCOHERENT, REORDERCOHERENT);
  private static final long INTERPOLATION = bits(LINEAR, CENTROID, NOINTERPOLATION, NOPERSPECTIVE, SAMPLE, CENTER);

  /** What is being declared. */
  public enum Site {
    GLOBAL("a global variable", OF_TYPES | INTERPOLATION | bits(STATIC, EXTERN, UNIFORM, SHARED, GROUPSHARED, PRECISE)),
    LOCAL("a local variable", OF_TYPES | bits(STATIC, PRECISE)),
    FIELD("a field", OF_TYPES | INTERPOLATION | bits(STATIC, PRECISE)),
    PARAMETER("a parameter", OF_TYPES | INTERPOLATION | bits(IN, OUT, INOUT, UNIFORM, PRECISE, GROUPSHARED, POINT, LINE,
        LINEADJ, TRIANGLE, TRIANGLEADJ, INDICES, VERTICES, PRIMITIVES, PAYLOAD)),
    FUNCTION("a function", OF_TYPES | INTERPOLATION | bits(STATIC, EXTERN, INLINE, EXPORT, PRECISE, CONST_METHOD)),
    TYPE("a type", OF_TYPES | bits(TYPEDEF, PRECISE));

    private final String noun;
    private final long allowed;

    Site(String noun, long allowed) {
      this.noun = noun;
      this.allowed = allowed;
    }
  }

  private static final Modifier[][] EXCLUSIVE = {{ROW_MAJOR, COLUMN_MAJOR}, {SNORM, UNORM}, {STATIC, EXTERN},
      {STATIC, UNIFORM}, {STATIC, EXPORT}, {GROUPSHARED, UNIFORM}, {GROUPSHARED, EXTERN}, {UNIFORM, OUT},
      {UNIFORM, INOUT}, {CONST, OUT}, {GROUPSHARED, IN}, {GROUPSHARED, OUT}, {GROUPSHARED, INOUT},
      {NOINTERPOLATION, LINEAR}, {NOINTERPOLATION, CENTROID}, {NOINTERPOLATION, NOPERSPECTIVE},
      {NOINTERPOLATION, SAMPLE}, {NOINTERPOLATION, CENTER}};

  private ModifierRules() {}

  private static long bits(Modifier... modifiers) {
    long bits = 0;
    for (Modifier modifier : modifiers) {
      bits |= modifier.bit();
    }
    return bits;
  }

  public static void check(Messages messages, long modifiers, Site site, int at) {
    long misplaced = modifiers & ~site.allowed;
    if (misplaced != 0) {
      messages.error(at, site.noun + " cannot be '" + Modifier.values()[Long.numberOfTrailingZeros(misplaced)] + "'");
    }
    for (int i = 0; Long.bitCount(modifiers) > 1 && i < EXCLUSIVE.length; i++) {
      if (EXCLUSIVE[i][0].isIn(modifiers) && EXCLUSIVE[i][1].isIn(modifiers)) {
        messages.error(at, "'" + EXCLUSIVE[i][0] + "' and '" + EXCLUSIVE[i][1] + "' exclude each other");
      }
    }
  }

  /** A type with the order, range and coherence that modifiers give it. Other matrices get the order {@code usual}. */
  public static HlslType apply(Messages messages, HlslType type, long modifiers, NumericType.Order usual, int at) {
    if (type instanceof ArrayOf array) {
      return new ArrayOf(apply(messages, array.element(), modifiers, usual, at), array.length());
    }
    if (type instanceof TypePattern || type == PlainType.INVALID) {
      return type;
    }
    HlslType result = type;
    boolean ordered = ROW_MAJOR.isIn(modifiers) || COLUMN_MAJOR.isIn(modifiers);
    if (result instanceof NumericType matrix && matrix.isMatrix()) {
      NumericType.Order order = ROW_MAJOR.isIn(modifiers) ? NumericType.Order.ROW_MAJOR
          : ordered ? NumericType.Order.COLUMN_MAJOR
              : matrix.order() == NumericType.Order.UNSTATED ? usual : matrix.order();
      result = order == matrix.order() ? matrix : matrix.withOrder(order);
    } else if (ordered) {
      messages.error(at, "only a matrix can be row_major or column_major, not '" + type + "'");
    }
    if (SNORM.isIn(modifiers) || UNORM.isIn(modifiers)) {
      if (result instanceof NumericType number && number.kind().isFloat()) {
        result = number.withNorm(SNORM.isIn(modifiers) ? NumericType.Norm.SNORM : NumericType.Norm.UNORM);
      } else {
        messages.error(at, "only floats can be snorm or unorm, not '" + type + "'");
      }
    }
    if (GLOBALLYCOHERENT.isIn(modifiers) || REORDERCOHERENT.isIn(modifiers)) {
      if (result instanceof ObjectType object && (object.kind().resourceClass() == ResourceClass.UAV
          || (object.kind() == ObjectKind.RW_DISPATCH_NODE_INPUT_RECORD && !REORDERCOHERENT.isIn(modifiers)))) {
        result = object.withCoherence(GLOBALLYCOHERENT.isIn(modifiers), !GLOBALLYCOHERENT.isIn(modifiers));
      } else {
        messages.error(at, "only a UAV can be coherent, not '" + type + "'");
      }
    }
    return result;
  }
}
