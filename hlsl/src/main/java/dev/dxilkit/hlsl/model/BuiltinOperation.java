package dev.dxilkit.hlsl.model;

/** What a built-in expression does. Only the package that checks and generates such expressions looks inside. */
public interface BuiltinOperation {
  /** The name, for a message. */
  String name();
}
