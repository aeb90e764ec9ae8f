package dev.dxilkit.executor.decode;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;

/** Takes IR types apart into scalars. */
final class Shapes {
  /** Sixteen times the longest vector of shader model 6.9. */
  private static final int MAX_SCALARS = 1 << 14;

  private Shapes() {}

  /** Returns the type of a scalar, or of a vector's elements. */
  static Scalar scalar(Type type) {
    Type scalar = type.scalar();
    boolean real = scalar instanceof FloatType;
    return switch (scalar.bits()) {
      case 1 -> Scalar.I1;
      case 8 -> Scalar.I8;
      case 16 -> real ? Scalar.F16 : Scalar.I16;
      case 32 -> real ? Scalar.F32 : Scalar.I32;
      case 64 -> real ? Scalar.F64 : Scalar.I64;
      default -> throw new Refusal("cannot compute with, load or store a value of type " + type);
    };
  }

  /** Returns the scalars of a value in order. A pointer takes the room of a 64-bit integer. */
  static List<Scalar> scalars(Type type) {
    List<Scalar> scalars = new ArrayList<>(count(type));
    collect(type, scalars);
    return scalars;
  }

  private static void collect(Type type, List<Scalar> scalars) {
    if (isComposite(type)) {
      for (int i = 0; i < type.memberCount(); i++) {
        collect(type.member(i), scalars);
      }
    } else if (!type.isVoid()) {
      scalars.add(type instanceof PointerType ? Scalar.I64 : scalar(type));
    }
  }

  /** Returns the number of scalars in a value. */
  static int count(Type type) {
    return count(type, MAX_SCALARS);
  }

  /** Each member takes one from the budget, even an empty one, which bounds the work on any type. */
  private static int count(Type type, long budget) {
    if (!isComposite(type)) {
      return type.isVoid() ? 0 : 1;
    }
    long members = type.memberCount();
    if (members > budget) {
      throw new Refusal("a value has at most " + MAX_SCALARS + " scalars");
    }
    if (!(type instanceof StructType)) {
      return members == 0 ? 0 : (int) members * count(type.member(0), budget / members);
    }
    int total = 0;
    for (int i = 0; i < members; i++) {
      total += count(type.member(i), budget / members);
    }
    return total;
  }

  /** Returns the number of scalars before a member. */
  static int countBefore(Type type, int member) {
    if (!(type instanceof StructType)) {
      return member * count(type.member(0));
    }
    int total = 0;
    for (int i = 0; i < member; i++) {
      total += count(type.member(i));
    }
    return total;
  }

  static boolean isComposite(Type type) {
    return type.isAggregate() || type instanceof VectorType;
  }
}
