package dev.dxilkit.ir;

/** Stands for a value that a reader has seen used but not yet defined. No finished module holds one. */
public final class Placeholder extends TrackedValue {
  public Placeholder(Type type) {
    super(type);
  }
}
