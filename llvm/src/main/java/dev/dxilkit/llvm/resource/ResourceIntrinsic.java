package dev.dxilkit.llvm.resource;

import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.Collections;
import java.util.List;

/** The {@code llvm.dx.resource} intrinsics. Each gives the result and then the operands that its calls must have. */
public enum ResourceIntrinsic {
  /** Space, first register, count, index, in clang 21 a non-uniform flag, and the name. */
  BIND("handlefrombinding", "h:iiiip", "h:iiiifp"),
  /** As {@link #BIND}, but with the resource's place in the source and then the space. */
  BIND_IMPLICITLY("handlefromimplicitbinding", "h:iiiip", "h:iiiifp"),
  NON_UNIFORM_INDEX("nonuniformindex", "i:i"),
  CAST_HANDLE("casthandle", "h:i", "i:h"),
  GET_POINTER("getpointer", "p:hi"),
  LOAD_TYPED("load.typedbuffer", "l:hi"),
  STORE_TYPED("store.typedbuffer", "-:hin"),
  LOAD_RAW("load.rawbuffer", "l:hii"),
  STORE_RAW("store.rawbuffer", "-:hiin"),
  LOAD_ROW("load.cbufferrow", "r:hi"),
  UPDATE_COUNTER("updatecounter", "i:hb"),
  GET_DIMENSIONS("getdimensions.x", "i:h");

  /** What the names of all of them start with. */
  static final String PREFIX = "llvm.dx.resource.";

  private final String baseName;
  private final List<String> shapes;

  ResourceIntrinsic(String suffix, String... shapes) {
    this.baseName = PREFIX + suffix;
    this.shapes = List.of(shapes);
  }

  /** Whether {@code value} is a call of this intrinsic. */
  public boolean isCalledBy(Value value) {
    Function callee = value instanceof Instruction call ? call.calledFunction() : null;
    return callee != null && Intrinsics.is(callee, baseName);
  }

  /** All calls in the module. */
  public List<Instruction> calls(Unit unit) {
    return Intrinsics.callsOf(unit.module(), baseName);
  }

  /** Refuses a module in which any of these intrinsics is called wrongly, so that later passes need not ask. */
  public static void checkCalls(Unit unit) {
    for (Function function : unit.module().functions()) {
      if (function.name().startsWith(PREFIX)) {
        for (ResourceIntrinsic intrinsic : values()) {
          if (Intrinsics.is(function, intrinsic.baseName)) {
            intrinsic.checkCalls(unit, function);
          }
        }
      }
    }
  }

  private void checkCalls(Unit unit, Function function) {
    Type checked = null;
    for (Use use = function.firstUse(); use != null; use = use.next()) {
      Instruction call = use.user();
      if (!function.equals(call.calledFunction())
          || (!call.callSite().type().equals(checked) && !fits(call.callSite().type()))) {
        throw unit.error(call, "this is not a well-formed call of " + baseName);
      }
      checked = call.callSite().type();
    }
  }

  private boolean fits(FunctionType type) {
    for (String shape : shapes) {
      boolean fits = shape.length() == type.parameters().size() + 2 && fits(shape.charAt(0), type.result());
      for (int i = 0; fits && i < type.parameters().size(); i++) {
        fits = fits(shape.charAt(i + 2), type.parameters().get(i));
      }
      if (fits) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(char letter, Type type) {
    return switch (letter) {
      case 'h' -> type instanceof TargetType || (type instanceof StructType struct && !struct.isLiteral());
      case 'p' -> type instanceof PointerType;
      case 'i' -> type.isInt(Integer.SIZE);
      case 'b' -> type.isInt(Byte.SIZE);
      case 'f' -> type.isInt(1);
      case 'n' -> type.bits() > 0 && type.lanes() <= 4;
      case 'l' -> type instanceof StructType && type.memberCount() == 2 && fits('n', type.member(0))
          && type.member(1).isInt(1);
      case 'r' -> type instanceof StructType row && !row.fields().isEmpty()
          && row.member(0).scalar().bits() * row.memberCount() == Layouts.ROW * Byte.SIZE
          && Collections.frequency(row.fields(), row.member(0).scalar()) == row.memberCount();
      default -> type.isVoid();
    };
  }

  /** Emits a call whose name has a suffix for each of {@code overloads}. */
  public Instruction call(IrBuilder builder, List<Type> overloads, Type result, Value... arguments) {
    return Intrinsics.call(builder, baseName, overloads, result, arguments);
  }

  /** Emits this load, whose arguments start with the handle. The result is the data and the status. */
  public Instruction load(IrBuilder builder, Type data, Value... arguments) {
    return call(builder, List.of(data, arguments[0].type()), Types.struct(data, Types.I1), arguments);
  }

  /** Emits this store, whose arguments start with the handle and end with the data. */
  public Instruction store(IrBuilder builder, Value... arguments) {
    return call(builder, List.of(arguments[0].type(), arguments[arguments.length - 1].type()), Types.VOID, arguments);
  }
}
