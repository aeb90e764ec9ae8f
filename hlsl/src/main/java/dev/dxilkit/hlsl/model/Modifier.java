package dev.dxilkit.hlsl.model;

import java.util.Locale;

/** A word before a declaration's type. Each is spelled as its name in small letters. */
public enum Modifier {
  CONST, STATIC, EXTERN, UNIFORM, SHARED, GROUPSHARED, VOLATILE, INLINE, EXPORT, TYPEDEF, PRECISE,
  IN, OUT, INOUT,
  ROW_MAJOR, COLUMN_MAJOR, SNORM, UNORM, GLOBALLYCOHERENT, REORDERCOHERENT,
  LINEAR, CENTROID, NOINTERPOLATION, NOPERSPECTIVE, SAMPLE, CENTER,
  POINT, LINE, LINEADJ, TRIANGLE, TRIANGLEADJ,
  INDICES, VERTICES, PRIMITIVES, PAYLOAD,
  /** A {@code const} after a method's parameters. */
  CONST_METHOD;

  /** This modifier's bit in a set of them. */
  public long bit() {
    return 1L << ordinal();
  }

  public boolean isIn(long modifiers) {
    return (modifiers & bit()) != 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
