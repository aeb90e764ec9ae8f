package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression whose operands already have the types that it needs. */
public sealed interface Expr {
  HlslType type();

  int at();

  /** What a member, an element or a swizzle is a part of; null for other expressions. */
  default @Nullable Expr whole() {
    return null;
  }

  /** The variable that this names, or names a part of; otherwise null. */
  default @Nullable Variable root() {
    return this instanceof Reference reference ? reference.variable()
        : whole() instanceof Expr whole ? whole.root() : null;
  }

  /** A scalar or an enumerator. The bits of any float are those of a double. */
  record Literal(HlslType type, int at, long bits) implements Expr {
    public static Literal of(ScalarKind kind, int at, double value) {
      return new Literal(NumericType.of(kind), at, kind.isFloat() ? Double.doubleToRawLongBits(value) : (long) value);
    }

    public boolean isFloat() {
      return type instanceof NumericType numeric && numeric.kind().isFloat();
    }

    public long asLong() {
      return isFloat() ? (long) asDouble() : bits;
    }

    public double asDouble() {
      return isFloat() ? Double.longBitsToDouble(bits) : (double) bits;
    }
  }

  /** A string. */
  record Text(int at, String text) implements Expr {
    @Override
    public HlslType type() {
      return PlainType.STRING;
    }
  }

  /** The name of a variable. */
  record Reference(HlslType type, int at, Variable variable) implements Expr {}

  /** A field, or a base, by its index in {@link Struct#fields}. */
  record Member(HlslType type, int at, Expr whole, int index) implements Expr {}

  /** A bit-field of the word that {@code base} is. */
  record Bits(HlslType type, int at, Expr whole, BitField field) implements Expr {}

  /** An element of an array or a vector, or a row of a matrix. The index has 32 bits. */
  record Index(HlslType type, int at, Expr whole, Expr index) implements Expr {}

  /** Some components of a scalar, a vector or a matrix. */
  record Swizzle(NumericType type, int at, Expr whole, int[] picks) implements Expr {}

  /** The start of a variable or of memory, as a cast to a smaller type names it. */
  record Leading(HlslType type, int at, Expr whole) implements Expr {}

  record Unary(NumericType type, int at, Operator operator, Expr operand) implements Expr {}

  /** Both operands have one type, and both are always evaluated. */
  record Binary(NumericType type, int at, Operator operator, Expr left, Expr right) implements Expr {}

  /** Evaluates just one arm if it is {@code lazy}; otherwise both, and chooses component by component. */
  record Conditional(HlslType type, int at, Expr condition, Expr ifTrue, Expr ifFalse, boolean lazy) implements Expr {}

  record Assign(HlslType type, int at, Expr target, Expr value) implements Expr {}

  /** A compound assignment, increment or decrement, computed in the type of {@code value}. */
  record Update(HlslType type, int at, Operator operator, Expr target, Expr value, boolean givesOld) implements Expr {}

  /** Any conversion, implicit or not. */
  record Convert(HlslType type, int at, Expr operand) implements Expr {}

  /** A constructor or an initializer list: the scalars and objects of the parts, in order, each converted. */
  record Construct(HlslType type, int at, List<Expr> parts) implements Expr {}

  /** Arguments for {@code out} and {@code inout} parameters keep their own types; the call converts both ways. */
  record Call(HlslType type, int at, FunctionDecl function, @Nullable Expr self, List<Expr> arguments)
      implements
        Expr {}

  /** A built-in function, or a method, subscript or member of an object, which is then the first argument. */
  record Builtin(HlslType type, int at, BuiltinOperation operation, List<Expr> arguments, Access access)
      implements
        Expr {}

  /** The comma operator. */
  record Sequence(HlslType type, int at, Expr first, Expr second) implements Expr {}

  /** What stands for an expression that had an error. */
  record Invalid(int at) implements Expr {
    @Override
    public HlslType type() {
      return PlainType.INVALID;
    }
  }

  /** Whether a built-in expression is a value, or names memory. */
  enum Access {
    VALUE, READ_ONLY, WRITABLE
  }
}
