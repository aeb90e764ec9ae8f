package dev.dxilkit.llvm.unit;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;

/** Declares and calls intrinsics under LLVM's names for their overloads. */
public final class Intrinsics {
  private Intrinsics() {}

  /** Calls the intrinsic {@code base}, whose name gets a suffix for each of {@code overloads}. */
  public static Instruction call(IrBuilder builder, String base, List<Type> overloads, Type result,
      Value... arguments) {
    StringBuilder name = new StringBuilder(base);
    for (Type overload : overloads) {
      mangle(overload, name.append('.'));
    }
    List<Type> parameters = new ArrayList<>(arguments.length);
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    Function function = builder.module().declare(name.toString(), new FunctionType(result, parameters),
        AttributeList.EMPTY);
    return builder.call(function, arguments);
  }

  /** Whether {@code function} is the intrinsic {@code base} or an overload of it. */
  public static boolean is(Function function, String base) {
    String name = function.name();
    return name.length() >= base.length() && (name.length() == base.length() || name.charAt(base.length()) == '.')
        && name.startsWith(base);
  }

  /** The calls of all overloads of the intrinsic {@code base}. */
  public static List<Instruction> callsOf(IrModule module, String base) {
    List<Instruction> calls = new ArrayList<>();
    for (Function function : module.functions()) {
      for (Use use = is(function, base) ? function.firstUse() : null; use != null; use = use.next()) {
        if (use.user().opcode() == Opcode.CALL && use.index() == use.user().argumentCount()) {
          calls.add(use.user());
        }
      }
    }
    return calls;
  }

  private static void mangle(Type type, StringBuilder out) {
    if (type instanceof VectorType || type instanceof ArrayType) {
      mangle(type.member(0), out.append(type instanceof VectorType ? 'v' : 'a').append(type.memberCount()));
    } else if (type instanceof StructType struct && !struct.isLiteral()) {
      out.append("s_").append(struct.name()).append('s');
    } else if (type instanceof StructType struct) {
      out.append("sl_");
      for (Type field : struct.fields()) {
        mangle(field, out);
      }
      out.append('s');
    } else if (type instanceof TargetType target) {
      out.append('t').append(target.name());
      for (Type parameter : target.types()) {
        mangle(parameter, out.append('_'));
      }
      for (int number : target.ints()) {
        out.append('_').append(Integer.toUnsignedString(number));
      }
      out.append('t');
    } else if (type instanceof PointerType pointer) {
      out.append('p').append(pointer.addressSpace());
    } else {
      out.append(type instanceof FloatType ? 'f' : 'i').append(type.bits());
    }
  }
}
