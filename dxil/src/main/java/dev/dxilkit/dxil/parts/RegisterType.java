package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.ComponentType;

/** Direct3D's scalar types for a signature's registers. The ordinal is the number that parts store. */
enum RegisterType {
  UNKNOWN("unknown", 0),
  UINT32("uint", 0),
  SINT32("int", 0),
  FLOAT32("float", 0),
  UINT16("uint16", 5),
  SINT16("int16", 4),
  FLOAT16("fp16", 1),
  UINT64("uint64", 0),
  SINT64("int64", 0),
  FLOAT64("double", 0);

  final String label;

  /** Direct3D's number for the minimum precision that the type stands for where 16-bit types are not exact. */
  final int minimumPrecision;

  RegisterType(String label, int minimumPrecision) {
    this.label = label;
    this.minimumPrecision = minimumPrecision;
  }

  static RegisterType of(ComponentType type, ValidatorVersion validator) {
    return switch (type) {
      case I1 -> validator.atLeast(1, 5) ? UINT32 : UNKNOWN;
      case U32 -> UINT32;
      case I32 -> SINT32;
      case F32 -> FLOAT32;
      case U16 -> UINT16;
      case I16 -> SINT16;
      case F16 -> FLOAT16;
      case U64 -> UINT64;
      case I64 -> SINT64;
      case F64 -> FLOAT64;
      default -> UNKNOWN;
    };
  }

  static String nameOf(int code) {
    RegisterType[] all = values();
    return (code >= 0 && code < all.length ? all[code] : UNKNOWN).label;
  }
}
