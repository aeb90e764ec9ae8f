package dev.dxilkit.dxil.metadata.signature;

/** What becomes of a semantic at one {@link SignaturePoint}. */
public enum Interpretation {
  /** It cannot appear there. */
  NOT_AVAILABLE,
  /** A system value, packed like any other element. */
  SYSTEM_VALUE,
  /** A value that the pipeline generates, packed last. */
  SYSTEM_GENERATED,
  /** The name has no special meaning there. */
  ARBITRARY,
  /** An op reads it, and the signature leaves it out. */
  NOT_IN_SIGNATURE,
  /** It is in the signature, but has no register. */
  NOT_PACKED,
  /** A render target, whose index is its register. */
  TARGET,
  /** A tessellation factor, which has a column to itself. */
  TESS_FACTOR,
  /** An op reads it, yet the signature lists it, with no register. */
  SHADOW,
  /** A clip or cull distance, which have packing rules of their own. */
  CLIP_CULL
}
