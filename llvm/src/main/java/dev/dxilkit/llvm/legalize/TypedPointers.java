package dev.dxilkit.llvm.legalize;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The last step to LLVM 3.7: gives each pointer its pointee, and the module DXIL's triple and data layout. */
public final class TypedPointers {
  private TypedPointers() {}

  /** Converts a module that {@link DxilSubset} has converted. */
  public static void convert(Unit unit) {
    IrModule module = unit.module();
    module.setTypedPointers(true);
    module.setTriple("dxil-ms-dx");
    module.setDataLayout(Draft.dataLayout(unit.hasNative16Bit()));
    module.setSourceFileName("");
    for (GlobalVariable variable : module.variables()) {
      variable.setType(module.pointerTo(variable.valueType(), variable.addressSpace()));
    }
    Map<Type, Type> structs = new HashMap<>();
    for (Function function : module.functions()) {
      if (OpFunctions.isOpFunction(function) && function.hasUses()) {
        convertOp(unit, function, structs);
      }
      function.setType(module.pointerTo(function.valueType(), 0));
    }
    for (Instruction local : unit.inventory().all(Inventory.Kind.LOCAL)) {
      local.setType(module.pointerTo(local.sourceType(), 0));
    }
    for (Instruction element : unit.inventory().all(Inventory.Kind.ELEMENT_POINTER)) {
      element.setType(module.pointerTo(element.sourceType().member(0), ((PointerType) element.type()).addressSpace()));
    }
  }

  /** The handle's struct holds a pointer, and the attributes have other names. */
  private static void convertOp(Unit unit, Function function, Map<Type, Type> structs) {
    OpCall first = OpCall.of(unit.table(), Objects.requireNonNull(function.firstUse()).user());
    function.setAttributes(
        first == null ? AttributeList.EMPTY : OpFunctions.attributes(first.op(), unit.target().version()));
    boolean hasHandle = isHandle(function.valueType().result());
    List<Type> parameters = new ArrayList<>();
    for (Type parameter : function.valueType().parameters()) {
      hasHandle |= isHandle(parameter);
      parameters.add(typed(parameter, structs));
    }
    if (hasHandle) {
      CallSite site = new CallSite(new FunctionType(typed(function.valueType().result(), structs), parameters));
      function.setValueType(site.type());
      for (Use use = function.firstUse(); use != null; use = use.next()) {
        use.user().setCallSite(site);
        use.user().setType(site.type().result());
      }
    }
  }

  private static boolean isHandle(Type type) {
    return type instanceof StructType struct && struct.fields().size() == 1 && struct.member(0).equals(Types.PTR);
  }

  private static Type typed(Type type, Map<Type, Type> structs) {
    return !isHandle(type) ? type : structs.computeIfAbsent(type,
        key -> StructType.named(((StructType) key).name(), List.of(new PointerType(Types.I8, 0))));
  }
}
