package dev.dxilkit.llvm.unit;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes calls of intrinsics by the ids that {@link IntrinsicNames} gave them, and makes new ones. */
public final class Intrinsics {
  private static final List<Intrinsic> ALL = List.of(Intrinsic.values());

  private Intrinsics() {}

  /** The built-in intrinsic that a function is an overload of, or null. */
  public static @Nullable Intrinsic of(@Nullable Function function) {
    return function == null || function.intrinsicNumber() < 0 ? null : ALL.get(function.intrinsicNumber());
  }

  /** The built-in intrinsic that a value is a call of, or null. */
  public static @Nullable Intrinsic calledBy(Value value) {
    return value instanceof Instruction call ? of(call.calledFunction()) : null;
  }

  /** Whether a value is a call of this intrinsic. */
  public static boolean is(Value value, Intrinsic intrinsic) {
    return calledBy(value) == intrinsic;
  }

  /** The calls of all overloads of these intrinsics. */
  public static List<Instruction> callsOf(IrModule module, Intrinsic... intrinsics) {
    List<Instruction> calls = new ArrayList<>();
    List<Function> functions = module.functions();
    for (Intrinsic intrinsic : intrinsics) {
      for (Function function : functions) {
        for (Use use = of(function) == intrinsic ? function.firstUse() : null; use != null; use = use.next()) {
          calls.add(use.user());
        }
      }
    }
    return calls;
  }

  /** Calls an intrinsic, whose name gets a suffix for each of {@code overloads}. */
  public static Instruction call(IrBuilder builder, Intrinsic intrinsic, List<Type> overloads, Type result,
      Value... arguments) {
    StringBuilder name = new StringBuilder(intrinsic.toString());
    for (Type overload : overloads) {
      mangle(overload, name.append('.'));
    }
    List<Type> parameters = new ArrayList<>(arguments.length);
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    Function function = builder.module().declare(name.toString(), new FunctionType(result, parameters),
        AttributeList.EMPTY);
    function.setIntrinsicNumber(intrinsic.ordinal());
    return builder.call(function, arguments);
  }

  /** Emits a load from a buffer, whose arguments start with the handle. The result is the data and the status. */
  public static Instruction load(IrBuilder builder, Intrinsic load, Type data, Value... arguments) {
    return call(builder, load, List.of(data, arguments[0].type()), Types.struct(data, Types.I1), arguments);
  }

  /** Emits a store to a resource, whose arguments start with the handle and end with the data. */
  public static Instruction store(IrBuilder builder, Intrinsic store, Value... arguments) {
    return call(builder, store, List.of(arguments[0].type(), arguments[arguments.length - 1].type()), Types.VOID,
        arguments);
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
