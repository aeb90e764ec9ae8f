package dev.dxilkit.dxil.metadata.resource;

/**
 * The scalar type of a typed resource, a signature element or a buffer field. The ordinal is the number that DXIL
 * stores.
 */
public enum ComponentType {
  INVALID("invalid"),
  I1("i1"),
  I16("i16"),
  U16("u16"),
  I32("i32"),
  U32("u32"),
  I64("i64"),
  U64("u64"),
  F16("f16"),
  F32("f32"),
  F64("f64"),
  SNORM_F16("snorm_f16"),
  UNORM_F16("unorm_f16"),
  SNORM_F32("snorm_f32"),
  UNORM_F32("unorm_f32"),
  SNORM_F64("snorm_f64"),
  UNORM_F64("unorm_f64"),
  PACKED_S8X32("p32i8"),
  PACKED_U8X32("p32u8"),
  I8("i8"),
  U8("u8"),
  F8_E4M3FN("f8_e4m3fn"),
  F8_E5M2("f8_e5m2"),
  BFLOAT16("bf16");

  private static final ComponentType[] ALL = values();

  private final String label;

  ComponentType(String label) {
    this.label = label;
  }

  /** The value that DXIL stores as {@code code}, or {@link #INVALID} where there is none. */
  public static ComponentType of(int code) {
    return code >= 0 && code < ALL.length ? ALL[code] : INVALID;
  }

  /** The width of one component, or 0 for {@link #INVALID}. */
  public int bits() {
    return switch (this) {
      case INVALID -> 0;
      case I1 -> 1;
      case I8, U8, F8_E4M3FN, F8_E5M2 -> 8;
      case I16, U16, F16, SNORM_F16, UNORM_F16, BFLOAT16 -> 16;
      case I32, U32, F32, SNORM_F32, UNORM_F32, PACKED_S8X32, PACKED_U8X32 -> 32;
      case I64, U64, F64, SNORM_F64, UNORM_F64 -> 64;
    };
  }

  /** Whether a shader sees the components as floating-point numbers. */
  public boolean isFloat() {
    return switch (this) {
      case INVALID, I1, I8, U8, I16, U16, I32, U32, I64, U64, PACKED_S8X32, PACKED_U8X32 -> false;
      default -> true;
    };
  }

  @Override
  public String toString() {
    return label;
  }
}
