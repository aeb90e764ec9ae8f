package dev.dxilkit.ir;

/** A function's parameter. */
public final class Argument extends TrackedValue {
  private final Function function;
  private final int index;

  Argument(Function function, int index, Type type) {
    super(type);
    this.function = function;
    this.index = index;
    this.id = index;
  }

  public Function function() {
    return function;
  }

  public int index() {
    return index;
  }
}
