package dev.dxilkit.hlsl.model;

/** An enumeration. Its values are held as its {@link #numeric} type. */
public final class EnumType implements HlslType {
  private final Scope scope;
  private final NumericType underlying;
  private final boolean scoped;
  private NumericType stored;

  public EnumType(String name, Scope enclosing, NumericType underlying, boolean scoped) {
    this.scope = new Scope(enclosing, name, this);
    this.underlying = underlying;
    this.scoped = scoped;
    this.stored = underlying;
  }

  /** The enumerators. */
  public Scope scope() {
    return scope;
  }

  /** Whether this is an {@code enum class}, which converts only by a cast. */
  public boolean isScoped() {
    return scoped;
  }

  /** The type that signatures and reflection state. */
  public NumericType stored() {
    return stored;
  }

  /** Says that no type is stated and no enumerator is negative. The values still compute as {@code int}. */
  public void storeUnsigned() {
    stored = NumericType.UINT;
  }

  @Override
  public NumericType numeric() {
    return underlying;
  }

  @Override
  public String toString() {
    return scope.name().isEmpty() ? "(unnamed enum)" : scope.qualifiedName();
  }
}
