package dev.dxilkit.dxil.metadata;

/** The two data layouts that DXIL has. */
public final class DataLayouts {
  private DataLayouts() {}

  /** Without native 16-bit types, every scalar takes at least 32 bits. */
  public static String of(boolean native16BitTypes) {
    return native16BitTypes
        ? "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
        : "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";
  }
}
