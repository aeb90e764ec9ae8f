package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The types that memory may hold. A wrong type is reported once, where it first appears. */
public final class StorageRules {
  private static final String MATRIX_PREFIX = "dx.types.LinAlgMatrix";

  private final ValidatedModule validated;
  private final Set<Type> seen = new HashSet<>();

  public StorageRules(ValidatedModule validated) {
    this.validated = validated;
  }

  /** Whether a type is one of the structs in which ops return several values. */
  static boolean isOpResult(Type type) {
    if (!(type instanceof StructType struct) || !struct.name().startsWith("dx.types.")) {
      return false;
    }
    return struct.name().startsWith("dx.types.ResRet.") || struct.name().startsWith("dx.types.CBufRet.")
        || switch (struct.name().substring("dx.types.".length())) {
          case "i32c", "twoi32", "fouri32", "fouri16", "Dimensions", "Handle", "SamplePos", "splitdouble" -> true;
          default -> false;
        };
  }

  /** A type without the array types around it. */
  public static Type withoutArrays(Type type) {
    Type element = type;
    while (element instanceof ArrayType array) {
      element = array.element();
    }
    return element;
  }

  /** What a pointer points to; any other type itself. */
  public static Type withoutPointer(Type type) {
    return type instanceof PointerType pointer && pointer.pointee() instanceof Type pointee ? pointee : type;
  }

  /** Checks the type of a variable, or of what is loaded, stored or addressed. */
  public void check(Type type, TrackedValue at) {
    if (type instanceof FloatType || type.isInt(32) || !seen.add(type)) {
      return;
    }
    Type content = withoutPointer(type);
    if (content instanceof PointerType) {
      validated.report(Rule.TYPES_NO_PTR_TO_PTR, at, type + " points to a pointer, which DXIL cannot hold in memory");
    } else if (content instanceof ArrayType array && array.element() instanceof ArrayType) {
      validated.report(Rule.TYPES_NO_MULTI_DIM, at, content + " has several dimensions; flatten it to one");
    } else {
      checkElements(withoutArrays(content), at);
    }
  }

  private void checkElements(Type outermost, TrackedValue at) {
    Deque<Type> pending = new ArrayDeque<>();
    pending.add(outermost);
    while (!pending.isEmpty()) {
      Type type = pending.remove();
      if (!(type instanceof StructType struct)) {
        checkLeaf(type, at);
      } else if (!isStorableObject(struct)) {
        checkName(struct, at);
        for (Type field : struct.fields()) {
          if (field instanceof PointerType) {
            validated.report(Rule.TYPES_NO_PTR_TO_PTR, at, struct + " has a field of type " + field
                + ", but a struct cannot hold a pointer");
          } else if (seen.add(withoutArrays(field))) {
            pending.add(withoutArrays(field));
          }
        }
      }
    }
  }

  private static boolean isStorableObject(StructType struct) {
    String name = struct.name();
    return name.equals("dx.types.Handle") || name.equals("dx.types.HitObject") || name.startsWith(MATRIX_PREFIX);
  }

  private void checkName(StructType struct, TrackedValue at) {
    if (isOpResult(struct)) {
      validated.report(Rule.INSTR_DXIL_STRUCT_USER, at, struct + " is the result of an op and cannot be in memory;"
          + " keep the fields that extractvalue gives");
    } else if (struct.name().startsWith("dx.")) {
      validated.report(Rule.DECL_DXIL_NS_RESERVED, at, struct + " is in memory, where no name may start with \"dx.\"");
    }
  }

  private void checkLeaf(Type type, TrackedValue at) {
    if (type instanceof IntType) {
      checkWidth(type, at);
    } else if (type instanceof FloatType || validated.isLibrary()) {
      return;
    } else if (!(type instanceof VectorType vector)) {
      validated.report(Rule.TYPES_DEFINED, at, "memory cannot hold " + type + ", only numbers, arrays and structs");
    } else if (vector.length() < 2) {
      validated.report(Rule.TYPES_NO_VECTOR, at, type + " has one element; use " + vector.element());
    } else if (!validated.hasModel(9)) {
      validated.report(Rule.TYPES_NO_VECTOR, at, "memory holds vectors such as " + type
          + " from shader model 6.9 on; use an array");
    }
  }

  /** Checks an integer type. */
  void checkWidth(Type type, TrackedValue at) {
    int bits = type.bits();
    if (bits != 1 && (bits < 8 || bits > 64 || Integer.bitCount(bits) != 1)) {
      validated.report(Rule.TYPES_INT_WIDTH, at, "DXIL has no " + type + "; integers have 1, 16, 32 or 64 bits");
    }
  }
}
