package dev.dxilkit.llvm.unit;

import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.IntrinsicDeclaration.Signature;
import dev.dxilkit.spec.table.TypePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Holds calls of intrinsics against the specification's signatures, so that no pass needs to ask again. */
final class Signatures {
  private Signatures() {}

  static void checkCalls(IrModule module, Function function, IntrinsicDeclaration intrinsic) {
    Type checked = null;
    boolean hasConstants = hasConstants(intrinsic);
    for (Use use = function.firstUse(); use != null; use = use.next()) {
      Instruction call = use.user();
      if (!hasConstants && call.callSite().type().equals(checked)) {
        continue;
      }
      checked = call.callSite().type();
      if (!fitsAny(intrinsic, call)) {
        throw module.error(call, "this call of " + intrinsic.name() + " has the type " + checked
            + ", which fits no overload; its signature is " + intrinsic.describeSignatures());
      }
    }
  }

  private static boolean hasConstants(IntrinsicDeclaration intrinsic) {
    boolean found = false;
    for (Signature signature : intrinsic.signatures()) {
      for (TypePattern parameter : signature.parameters()) {
        found |= parameter.constant();
      }
    }
    return found;
  }

  private static boolean fitsAny(IntrinsicDeclaration intrinsic, Instruction call) {
    for (Signature signature : intrinsic.signatures()) {
      if (fits(signature, call)) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(Signature signature, Instruction call) {
    List<Type> types = new ArrayList<>();
    for (int i = 0; i < call.argumentCount(); i++) {
      types.add(call.operand(i).type());
    }
    if (signature.results().size() > 1 && call.type() instanceof StructType struct) {
      types.addAll(struct.fields());
    } else if (!call.type().isVoid()) {
      types.add(call.type());
    }
    List<TypePattern> patterns = new ArrayList<>(signature.parameters());
    patterns.addAll(signature.results());
    if (call.argumentCount() != signature.parameters().size() || types.size() != patterns.size()) {
      return false;
    }
    Type overload = null;
    for (int i = 0; overload == null && i < types.size(); i++) {
      overload = patterns.get(i).isOverload() ? types.get(i) : null;
    }
    boolean fits = overload == null || fits(signature.overload(), overload, overload);
    for (int i = 0; fits && i < types.size(); i++) {
      fits = fits(patterns.get(i), types.get(i), Objects.requireNonNullElse(overload, types.get(i)))
          && (!patterns.get(i).constant() || call.operand(i) instanceof ConstantInt);
    }
    return fits;
  }

  private static boolean fits(TypePattern pattern, Type type, Type overload) {
    Type scalar = type.scalar();
    boolean element = switch (pattern.element()) {
      case INTEGER -> scalar instanceof IntType;
      case FLOAT -> scalar instanceof FloatType;
      case NUMBER -> scalar.bits() > 0;
      case POINTER -> scalar instanceof PointerType;
      case HANDLE -> scalar instanceof TargetType || (scalar instanceof StructType struct && !struct.isLiteral());
      case OVERLOAD -> scalar.equals(overload.scalar());
      case ANY -> true;
    };
    boolean shape = pattern.leastLanes() == TypePattern.OVERLOAD_SHAPE ? lanes(type) == lanes(overload)
        : lanes(type) >= pattern.leastLanes() && lanes(type) <= pattern.mostLanes();
    return element && shape && (pattern.width() == 0 || pattern.width() == scalar.bits());
  }

  private static int lanes(Type type) {
    return type instanceof VectorType vector ? vector.length() : 0;
  }
}
