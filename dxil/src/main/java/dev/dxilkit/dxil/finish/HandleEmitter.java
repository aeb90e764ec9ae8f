package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.List;

/** Emits the ops that make a resource's handle. An index counts from the resource's first register. */
public final class HandleEmitter {
  private final OpEmitter ops;
  private final IrBuilder ir;

  /** Inserts where the emitter does. */
  public HandleEmitter(OpEmitter ops) {
    this.ops = ops;
    this.ir = ops.builder();
  }

  /** The way before shader model 6.6, which names the resource by its ID in the metadata. */
  public Instruction fromId(Binding binding, int id, Value index, boolean nonUniform) {
    return ops.call(DxilOp.CREATE_HANDLE, classOf(binding), Constants.i32(id), register(binding, index),
        Constants.i1(nonUniform));
  }

  /** The way from shader model 6.6. The handle has to be annotated. */
  public Instruction fromBinding(Binding binding, Value index, boolean nonUniform) {
    Constant range = operand(DxilOp.CREATE_HANDLE_FROM_BINDING, 0, Constants.i32(binding.lowerBound()),
        Constants.i32(binding.upperBound()), Constants.i32(binding.space()), classOf(binding));
    return ops.call(DxilOp.CREATE_HANDLE_FROM_BINDING, range, register(binding, index), Constants.i1(nonUniform));
  }

  /** A library's way, through the variable that stands for the resource or the array. */
  public Instruction fromVariable(GlobalVariable variable, Value index, boolean nonUniform) {
    if (!(variable.valueType() instanceof ArrayType array)) {
      return ops.call(DxilOp.CREATE_HANDLE_FOR_LIB, ir.load(variable.valueType(), variable, variable.alignment()));
    }
    Value element = element(variable, array, index, nonUniform);
    return ops.call(DxilOp.CREATE_HANDLE_FOR_LIB, ir.load(array.element(), element, variable.alignment()));
  }

  private Value element(GlobalVariable variable, ArrayType array, Value index, boolean nonUniform) {
    // An unbounded array has the length 0, and validation holds only instructions' constant indices against that.
    if (array.length() == 0 && index instanceof ConstantInt fixed) {
      return ConstantExpr.element(ir.module(), variable, fixed);
    }
    Instruction element = ir.gep(0, array, variable, Constants.i32(0), index);
    if (nonUniform) {
      element.setAttachments(Attachments.NONE.with("dx.nonuniform", MdNode.tuple(MdValue.i32(1))));
    }
    return element;
  }

  /** Tells a handle what kind of resource it has. */
  public Instruction annotate(Value handle, ResourceProperties properties) {
    return ops.call(DxilOp.ANNOTATE_HANDLE, handle,
        operand(DxilOp.ANNOTATE_HANDLE, 1, Constants.i32(properties.word0()), Constants.i32(properties.word1())));
  }

  private static Constant classOf(Binding binding) {
    return Constants.i8(binding.resourceClass().ordinal());
  }

  private Value register(Binding binding, Value index) {
    if (index instanceof ConstantInt number) {
      return Constants.i32(number.intValue() + binding.lowerBound());
    }
    return binding.lowerBound() == 0 ? index : ir.binary(Opcode.ADD, index, binding.lowerBound());
  }

  /** A constant of the struct type that an op takes at an index that does not count the opcode. */
  private Constant operand(DxilOp op, int index, Constant... fields) {
    return Constants.aggregate(ops.functionType(op, Overload.NONE).parameters().get(index + 1), List.of(fields));
  }
}
