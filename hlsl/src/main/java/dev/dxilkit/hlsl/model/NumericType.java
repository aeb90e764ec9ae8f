package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/** A scalar, a vector or a matrix. Components are numbered row by row, whatever the order in memory. */
public final class NumericType implements HlslType {
  /** A vector has one row, and a scalar one column too. */
  public enum Shape {
    SCALAR, VECTOR, MATRIX
  }

  /** How a matrix lies in memory. One that states nothing lies by columns. */
  public enum Order {
    UNSTATED, ROW_MAJOR, COLUMN_MAJOR
  }

  /** The range that a float in a texture stands for. */
  public enum Norm {
    NONE, SNORM, UNORM
  }

  private static final int SIDE = 4;
  private static final int FOR_EACH_KIND = 1 + SIDE + SIDE * SIDE;
  private static final NumericType[] COMMON = common();

  public static final NumericType BOOL = of(ScalarKind.BOOL);
  public static final NumericType INT = of(ScalarKind.INT);
  public static final NumericType UINT = of(ScalarKind.UINT);
  public static final NumericType FLOAT = of(ScalarKind.FLOAT);

  private final ScalarKind kind;
  private final Shape shape;
  private final int rows;
  private final int columns;
  private final Order order;
  private final Norm norm;
  private final @Nullable ScalarKind spelling;

  private NumericType(ScalarKind kind, Shape shape, int rows, int columns, Order order, Norm norm) {
    this(kind, shape, rows, columns, order, norm, null);
  }

  private NumericType(ScalarKind kind, Shape shape, int rows, int columns, Order order, Norm norm,
      @Nullable ScalarKind spelling) {
    this.spelling = spelling;
    this.kind = kind;
    this.shape = shape;
    this.rows = rows;
    this.columns = columns;
    this.order = order;
    this.norm = norm;
  }

  private static NumericType[] common() {
    ScalarKind[] kinds = ScalarKind.values();
    NumericType[] all = new NumericType[kinds.length * FOR_EACH_KIND];
    for (int i = 0; i < all.length; i++) {
      int n = i % FOR_EACH_KIND;
      Shape shape = n == 0 ? Shape.SCALAR : n <= SIDE ? Shape.VECTOR : Shape.MATRIX;
      all[i] = new NumericType(kinds[i / FOR_EACH_KIND], shape, Math.max(1, (n - 1) / SIDE),
          n == 0 ? 1 : (n - 1) % SIDE + 1, Order.UNSTATED, Norm.NONE);
    }
    return all;
  }

  /** The scalar. */
  public static NumericType of(ScalarKind kind) {
    return COMMON[kind.ordinal() * FOR_EACH_KIND];
  }

  public static NumericType vector(ScalarKind kind, int length) {
    return length <= SIDE ? COMMON[kind.ordinal() * FOR_EACH_KIND + length]
        : new NumericType(kind, Shape.VECTOR, 1, length, Order.UNSTATED, Norm.NONE);
  }

  /** A matrix, whose sides are at most 4. */
  public static NumericType matrix(ScalarKind kind, int rows, int columns) {
    return COMMON[kind.ordinal() * FOR_EACH_KIND + rows * SIDE + columns];
  }

  public ScalarKind kind() {
    return kind;
  }

  public Shape shape() {
    return shape;
  }

  public boolean isScalar() {
    return shape == Shape.SCALAR;
  }

  public boolean isVector() {
    return shape == Shape.VECTOR;
  }

  public boolean isMatrix() {
    return shape == Shape.MATRIX;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** The number of components. */
  public int size() {
    return rows * columns;
  }

  public Order order() {
    return order;
  }

  /** Whether this is a matrix that lies in memory column by column. */
  public boolean isColumnMajor() {
    return shape == Shape.MATRIX && order != Order.ROW_MAJOR;
  }

  /** How many vectors this is in memory: a matrix's columns or its rows, and otherwise one. */
  public int vectorCount() {
    return isColumnMajor() ? columns : rows;
  }

  /** The length of each of those. */
  public int vectorLength() {
    return isColumnMajor() ? rows : columns;
  }

  /** How many components lie before this one in memory. */
  public int storedPosition(int component) {
    return isColumnMajor() ? component % columns * rows + component / columns : component;
  }

  public Norm norm() {
    return norm;
  }

  /** The same shape of another kind. */
  public NumericType withKind(ScalarKind other) {
    return isScalar() ? of(other) : isVector() ? vector(other, columns) : matrix(other, rows, columns);
  }

  public NumericType withOrder(Order other) {
    return new NumericType(kind, shape, rows, columns, other, norm, spelling);
  }

  public NumericType withNorm(Norm other) {
    return other == norm ? this : new NumericType(kind, shape, rows, columns, order, other, spelling);
  }

  /** This type, under the name of a minimum-precision kind that native 16-bit types have replaced. */
  public NumericType spelledAs(ScalarKind minimal) {
    return minimal == kind ? this : new NumericType(kind, shape, rows, columns, order, norm, minimal);
  }

  /** The kind that a type is {@link #spelledAs}, or null. Only overloads tell such types apart. */
  public static @Nullable ScalarKind spelling(HlslType type) {
    return type instanceof NumericType numeric ? numeric.spelling : null;
  }

  /** What a subscript gives: a matrix's row, or a vector's component. */
  public NumericType element() {
    return isMatrix() ? vector(kind, columns) : of(kind);
  }

  @Override
  public NumericType numeric() {
    return this;
  }

  @Override
  public long leafCount() {
    return size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof NumericType that && kind == that.kind && shape == that.shape
        && rows == that.rows && columns == that.columns);
  }

  @Override
  public int hashCode() {
    return ((kind.ordinal() * 3 + shape.ordinal()) * 5 + rows) * 1031 + columns;
  }

  @Override
  public String toString() {
    if (isMatrix()) {
      return kind.toString() + rows + "x" + columns;
    }
    return isScalar() ? kind.toString()
        : columns > SIDE ? "vector<" + kind + ", " + columns + ">" : "" + kind + columns;
  }
}
