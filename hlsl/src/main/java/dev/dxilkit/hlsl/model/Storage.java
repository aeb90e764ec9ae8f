package dev.dxilkit.hlsl.model;

/** Where a variable lives. */
public enum Storage {
  LOCAL,
  PARAMETER,
  /** One for each thread, for the whole shader: {@code static}, wherever it is declared. */
  STATIC,
  GROUP_SHARED,
  /** Given by the application: a resource, a member of a {@code cbuffer}, or any other global that is not static. */
  UNIFORM,
  FIELD,
  /** The part of a struct that is its base. */
  BASE
}
