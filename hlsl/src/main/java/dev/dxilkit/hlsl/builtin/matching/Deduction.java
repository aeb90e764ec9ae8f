package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.builtin.signature.Resolved;
import dev.dxilkit.hlsl.builtin.signature.Signature;
import dev.dxilkit.hlsl.builtin.signature.Slot;
import dev.dxilkit.hlsl.check.BuiltinChecker;
import dev.dxilkit.hlsl.check.Conversions;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.HlslValue.Shape;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the types that one overload has for some arguments. */
final class Deduction implements BuiltinChecker.Match {
  private final CallChecker calls;
  private final Signature signature;
  private final CallText text;
  private final @Nullable ScalarKind[] kinds;
  private final int[] lengths = new int[HlslValue.OPEN_LENGTHS];
  private NumericType.Shape shape = NumericType.Shape.SCALAR;
  private List<HlslType> parameterTypes = List.of();

  Deduction(CallChecker calls, Signature signature, CallText text) {
    this.calls = calls;
    this.signature = signature;
    this.text = text;
    this.kinds = new ScalarKind[signature.variables()];
  }

  /** Whether the overload takes the arguments. */
  boolean succeeds() {
    List<Expr> arguments = text.arguments();
    HlslType[] types = new HlslType[arguments.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = arguments.get(i).type();
      if (!signature.isRefused() && !accept(signature.parameter(i), types[i])) {
        return false;
      }
    }
    for (int i = 0; i < types.length && !signature.isRefused(); i++) {
      Slot slot = signature.parameter(i);
      HlslType given = types[i];
      types[i] = type(slot, given);
      boolean out = slot.passing().writes();
      // What an object holds has no rival overload, so converting to it reports its own errors.
      if (slot.form() != Form.ELEMENT && !types[i].equals(given)
          && !Conversions.isImplicit(out ? types[i] : given, out ? given : types[i])) {
        return false;
      }
    }
    parameterTypes = Arrays.asList(types);
    return true;
  }

  private boolean accept(Slot slot, HlslType type) {
    return switch (slot.form()) {
      case NUMBER -> type.numeric() instanceof NumericType numeric && acceptKind(slot, numeric.kind())
          && acceptShape(slot.value(), numeric);
      case OBJECT -> type instanceof ObjectType object && acceptObject(slot, object.kind());
      case STRUCT -> type instanceof Struct && (slot.value().components().members().isEmpty()
          || type.equals(calls.checker().preludeType(slot.value().components().members().getFirst())));
      case VOID, ELEMENT, ELEMENT_COMPONENT, STATED -> true;
    };
  }

  private static boolean acceptObject(Slot slot, ObjectKind kind) {
    boolean fromHeap = kind == ObjectKind.HEAP_RESOURCE || kind == ObjectKind.HEAP_SAMPLER;
    return slot.value().components().members().isEmpty() || slot.objects().contains(kind)
        || (fromHeap && !slot.objects().isEmpty());
  }

  private boolean acceptKind(Slot slot, ScalarKind kind) {
    if (slot.value().components().strict() && !kind.isLiteral() && !slot.kinds().contains(kind)) {
      return false;
    }
    ScalarKind known = kinds[slot.variable()];
    kinds[slot.variable()] = known == null ? kind : known.common(kind);
    return true;
  }

  /** A scalar spreads to any shape, and a larger vector or matrix is cut down. */
  private boolean acceptShape(HlslValue value, NumericType type) {
    if (type.isScalar()) {
      return true;
    }
    boolean fits = switch (value.shape()) {
      case SCALAR -> false;
      case VECTOR -> type.isVector();
      case MATRIX -> type.isMatrix();
      case EACH -> shape == NumericType.Shape.SCALAR || shape == type.shape();
    };
    if (value.shape() == Shape.EACH) {
      shape = type.shape();
    }
    return fits && acceptLength(value.rows(), type.rows()) && acceptLength(value.columns(), type.columns());
  }

  private boolean acceptLength(int declared, int given) {
    if (declared > 0) {
      return given >= declared;
    }
    int known = lengths[~declared];
    lengths[~declared] = known == 0 ? given : Math.min(known, given);
    return true;
  }

  private int length(int declared) {
    return declared > 0 ? declared : Math.max(lengths[~declared], 1);
  }

  /** The type of a slot. {@code given} is that of its argument, and void for the result. */
  private HlslType type(Slot slot, HlslType given) {
    HlslType element = text.object() != null && text.object().type() instanceof ObjectType object ? object.element()
        : PlainType.VOID;
    return switch (slot.form()) {
      case VOID -> PlainType.VOID;
      case NUMBER -> shaped(slot.value(), kind(slot));
      case STRUCT -> given;
      case OBJECT -> objectType(slot, given, element);
      case ELEMENT -> element;
      case ELEMENT_COMPONENT ->
          element.numeric() instanceof NumericType numeric ? shaped(slot.value(), numeric.kind()) : PlainType.INVALID;
      case STATED -> text.explicit().isEmpty() ? unstated(given)
          : text.explicit().getFirst() instanceof HlslType stated ? stated : PlainType.INVALID;
    };
  }

  private HlslType objectType(Slot slot, HlslType given, HlslType element) {
    if (slot.objects().isEmpty() || (given instanceof ObjectType object && slot.objects().contains(object.kind()))) {
      return given;
    }
    for (int i = 0; given == PlainType.VOID && i < parameterTypes.size(); i++) {
      if (signature.parameter(i).variable() == slot.variable()) {
        return parameterTypes.get(i);
      }
    }
    ObjectKind kind = slot.objects().iterator().next();
    return ObjectType.of(kind, kind.isNodeObject() ? element
        : kind.resourceKind().isTexture() ? ObjectTypes.USUAL_TEXEL : PlainType.VOID, 0);
  }

  private static HlslType unstated(HlslType given) {
    if (given instanceof NumericType numeric && numeric.kind().isLiteral()) {
      return numeric.withKind(numeric.kind().isFloat() ? ScalarKind.FLOAT : ScalarKind.UINT);
    }
    return given == PlainType.VOID ? NumericType.UINT : given;
  }

  private NumericType shaped(HlslValue value, ScalarKind kind) {
    boolean each = value.shape() == Shape.EACH;
    if (each ? shape == NumericType.Shape.SCALAR : value.shape() == Shape.SCALAR) {
      return NumericType.of(kind);
    }
    return (each ? shape == NumericType.Shape.VECTOR : value.shape() == Shape.VECTOR)
        ? NumericType.vector(kind, length(value.columns()))
        : NumericType.matrix(kind, length(value.rows()), length(value.columns()));
  }

  private ScalarKind kind(Slot slot) {
    ScalarKind kind = kinds[slot.variable()];
    if (kind == null || slot.kinds().size() == 1) {
      return slot.usual();
    }
    if (kind.isLiteral()) {
      ScalarKind concrete = kind == ScalarKind.LITERAL_INT ? integerFor(slot) : ScalarKind.FLOAT;
      boolean stays = signature.overload().folds() && slot.variable() == signature.result().variable()
          && slot.usual() == ScalarKind.FLOAT && slot.kinds().contains(concrete)
          && (signature.expansion() == HlslExpansion.SELECT || areConstant(text.arguments()));
      if (stays) {
        return kind;
      }
      kind = concrete;
    }
    return slot.kinds().contains(kind) ? kind : slot.usual();
  }

  /** The type that holds the integer literals of a slot. They are unsigned only where the result does not show it. */
  private ScalarKind integerFor(Slot slot) {
    long least = 0;
    long most = 0;
    for (int i = 0; i < text.arguments().size(); i++) {
      Expr argument = text.arguments().get(i);
      if (signature.parameter(i).variable() == slot.variable()
          && (argument instanceof Expr.Literal ? argument
              : calls.checker().constant(argument)) instanceof Expr.Literal known) {
        least = Math.min(least, known.asLong());
        most = Math.max(most, known.asLong());
      }
    }
    if (least < Integer.MIN_VALUE || most >>> Integer.SIZE != 0) {
      return least < 0 ? ScalarKind.INT64 : ScalarKind.UINT64;
    }
    boolean shown = slot.variable() == signature.result().variable();
    return least < 0 || (shown && most <= Integer.MAX_VALUE) ? ScalarKind.INT : ScalarKind.UINT;
  }

  /** Whether literals depend on no condition, so that computing with them in 64 bits costs nothing. */
  private static boolean areConstant(List<Expr> literals) {
    for (Expr literal : literals) {
      if (Conversions.hasChoice(literal)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean isRefused() {
    return signature.isRefused();
  }

  @Override
  public Expr call() {
    return calls.finish(text, new Resolved(signature, parameterTypes), type(signature.result(), PlainType.VOID));
  }
}
