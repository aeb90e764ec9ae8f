package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Handles;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables through which a library reaches its resources, and by which its RDAT part knows who uses which. */
final class LibraryVariables {
  private LibraryVariables() {}

  /** Adds the variable for a resource. An array has one dimension, and from shader model 6.6 it holds handles. */
  static GlobalVariable add(Draft draft, String name, StructType type, boolean isArray, int count) {
    Type element = draft.model().atLeast(6, 6) ? Draft.HANDLE_TYPE : type;
    GlobalVariable variable = draft.module().addVariable(name,
        isArray ? new ArrayType(element, count == Binding.UNBOUNDED ? 0 : Integer.toUnsignedLong(count)) : element, 0);
    variable.setConstant(true);
    variable.setAlignment(Integer.BYTES);
    return variable;
  }

  /** What the metadata refers to: the variable, cast where that is needed to tell the resource's type. */
  static Constant symbol(GlobalVariable variable, StructType type) {
    Type whole = variable.valueType() instanceof ArrayType array ? new ArrayType(type, array.length()) : type;
    return whole.equals(variable.valueType())
        ? variable
        : ConstantExpr.cast(Opcode.BITCAST, variable, new PointerType(whole, 0));
  }

  /** The resources that a draft has adopted. In a library, those that code names by their registers get variables. */
  static Resources adopted(Draft draft) {
    Function fromBinding =
        draft.module().function(OpFunctions.name(DxilOp.CREATE_HANDLE_FROM_BINDING.op(), Overload.NONE));
    if (!draft.model().isLibrary() || !draft.module().hasTypedPointers() || fromBinding == null) {
      return draft.boundResources;
    }
    Map<@Nullable Binding, List<Instruction>> calls = new HashMap<>();
    for (Instruction call : fromBinding.users()) {
      calls.computeIfAbsent(Handles.binding(call), key -> new ArrayList<>()).add(call);
    }
    IrBuilder ir = new IrBuilder(draft.module());
    HandleEmitter handles = new HandleEmitter(draft.emitter(ir));
    List<Resource> resources = new ArrayList<>();
    for (Resource resource : draft.boundResources.all()) {
      Binding binding = resource.binding();
      if (!(resource.hlslType() instanceof StructType type && calls.remove(binding) instanceof List<Instruction> own)) {
        resources.add(resource);
        continue;
      }
      GlobalVariable variable = add(draft, resource.name().isEmpty() ? "resource" : resource.name(), type,
          binding.size() != 1, binding.size());
      resources.add(resource.withSymbol(symbol(variable, type), resource.name()));
      for (Instruction call : own) {
        ir.before(call);
        Value index = call.operand(2) instanceof ConstantInt register
            ? Constants.i32(register.intValue() - binding.lowerBound())
            : ir.binary(Opcode.SUB, call.operand(2), binding.lowerBound());
        call.replaceWith(handles.fromVariable(variable, index, !call.operand(3).equals(Constants.FALSE)));
      }
    }
    return Resources.of(resources);
  }
}
