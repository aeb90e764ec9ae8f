package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the specification's types into the IR's, for one overload. */
final class OpTypes {
  private final Overload overload;
  private final boolean typedPointers;
  private final boolean nativeLowPrecision;

  OpTypes(Overload overload, boolean typedPointers, boolean nativeLowPrecision) {
    this.overload = overload;
    this.typedPointers = typedPointers;
    this.nativeLowPrecision = nativeLowPrecision;
  }

  /** Every compile comes through here, and a pattern switch would cost it milliseconds to link. */
  @SuppressWarnings("IfChainToSwitch")
  Type resolve(OpType shape) {
    if (shape instanceof Scalar scalar) {
      return of(scalar);
    } else if (shape instanceof OpType.Overload dimension) {
      Type type = overload.type(dimension.dimension());
      return type instanceof PointerType pointer && !typedPointers
          ? new PointerType(null, pointer.addressSpace())
          : type;
    } else if (shape instanceof OpType.Struct struct) {
      return resolve(struct);
    } else if (shape instanceof OpType.StructFamily family) {
      return resolve(variantOf(family));
    } else if (shape instanceof OpType.Pointer pointer) {
      return new PointerType(typedPointers ? resolve(pointer.pointee()) : null, pointer.addressSpace());
    } else if (shape instanceof OpType.ShapedLikeOverload shaped) {
      return overload.type().withScalar(of(shaped.element()));
    } else if (shape instanceof OpType.Vector vector) {
      return new VectorType(resolve(vector.element()), vector.length());
    }
    return shape instanceof OpType.OverloadElement ? overload.type().scalar() : Types.VOID;
  }

  private StructType resolve(OpType.Struct struct) {
    String name = struct.name();
    if (name.contains(OpType.Struct.OVERLOAD_MARK)) {
      name = name.replace(OpType.Struct.OVERLOAD_MARK, Overload.suffixOf(overload.type()));
    }
    List<Type> fields = new ArrayList<>(struct.fields().size());
    for (OpType field : struct.fields()) {
      fields.add(resolve(field));
    }
    return StructType.named(name, fields);
  }

  /** An overload that no variant lists gets the last, so that even a wrong call has a type to be compared with. */
  private OpType.Struct variantOf(OpType.StructFamily family) {
    for (OpType.Variant variant : family.variants()) {
      if ((nativeLowPrecision || !variant.nativeLowPrecision()) && contains(variant.overloads(), overload.type())) {
        return variant.struct();
      }
    }
    return family.variants().getLast().struct();
  }

  static boolean contains(OverloadSet set, Type type) {
    if (type instanceof PointerType pointer) {
      return set.userStruct() && pointer.pointee() instanceof StructType struct && !struct.isLiteral();
    }
    if (type instanceof StructType struct) {
      return set.object() && !struct.isLiteral();
    }
    Scalar scalar = scalarOf(type.scalar());
    return scalar != null && (type instanceof VectorType ? set.vectorElements() : set.scalars()).contains(scalar);
  }

  static Type of(Scalar scalar) {
    if (scalar.isInteger()) {
      return Types.integer(scalar.bits());
    }
    return scalar == Scalar.F16 ? Types.HALF : scalar == Scalar.F32 ? Types.FLOAT : Types.DOUBLE;
  }

  static @Nullable Scalar scalarOf(Type type) {
    if (type instanceof FloatType) {
      return type.bits() == 16 ? Scalar.F16 : type.bits() == 32 ? Scalar.F32 : Scalar.F64;
    }
    if (!(type instanceof IntType)) {
      return null;
    }
    return switch (type.bits()) {
      case 1 -> Scalar.I1;
      case 8 -> Scalar.I8;
      case 16 -> Scalar.I16;
      case 32 -> Scalar.I32;
      case 64 -> Scalar.I64;
      default -> null;
    };
  }
}
