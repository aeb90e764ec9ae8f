package dev.dxilkit.dxil.builder;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.List;

/** Resources of one kind in consecutive registers, which {@link ShaderBuilder#bindArray} has declared. */
public final class ResourceArray {
  private final OpEmitter emitter;
  private final Resource resource;
  private final ResourceProperties properties;

  ResourceArray(
      OpEmitter emitter, int id, String name, int space, int firstRegister, int count, ResourceProperties properties) {
    if (count < 1 && count != Binding.UNBOUNDED) {
      throw new IllegalArgumentException(name + " needs a count of 1 or more, or -1 for no bound, not " + count);
    }
    this.emitter = emitter;
    this.properties = properties;
    Type one = StructType.named("resource." + properties.resourceClass() + id, List.of(elementOf(properties)));
    Constant symbol = Constants.undef(new PointerType(count == 1 ? one : new ArrayType(one, Math.max(count, 0)), 0));
    this.resource = Resource.of(id, symbol, ByteStrings.encode(name), space, firstRegister, count, properties);
  }

  /** Validators count a typed resource's components in the first field of its symbol. Other kinds may have any. */
  private static Type elementOf(ResourceProperties properties) {
    ComponentType component = properties.componentType();
    Type scalar = switch (component.bits()) {
      case 16 -> component.isFloat() ? Types.HALF : Types.I16;
      case 64 -> component.isFloat() ? Types.DOUBLE : Types.I64;
      default -> component.isFloat() ? Types.FLOAT : Types.I32;
    };
    return properties.componentCount() > 1 ? new VectorType(scalar, properties.componentCount()) : scalar;
  }

  Resource resource() {
    return resource;
  }

  /**
   * Makes a handle to one element at the insertion point, with the ops that the shader model has for that.
   *
   * @param index an {@code i32} that counts from the array's first register
   * @param nonUniform whether the lanes of a wave may have different indices
   */
  public Value handle(Value index, boolean nonUniform) {
    Binding binding = resource.binding();
    Value register = index instanceof ConstantInt constant
        ? Constants.i32(constant.intValue() + binding.lowerBound())
        : emitter.builder().binary(Opcode.ADD, index, binding.lowerBound());
    int resourceClass = binding.resourceClass().ordinal();
    Ops ops = new Ops(emitter);
    if (!DxilOp.CREATE_HANDLE_FROM_BINDING.op().isAvailableIn(emitter.target().version())) {
      return ops.createHandle(resourceClass, resource.id(), register, nonUniform);
    }
    Constant range = Constants.aggregate(operandType(DxilOp.CREATE_HANDLE_FROM_BINDING, "bind"), List.of(
        Constants.i32(binding.lowerBound()), Constants.i32(binding.upperBound()), Constants.i32(binding.space()),
        Constants.i8(resourceClass)));
    Constant words = Constants.aggregate(operandType(DxilOp.ANNOTATE_HANDLE, "props"),
        List.of(Constants.i32(properties.word0()), Constants.i32(properties.word1())));
    return ops.annotateHandle(ops.createHandleFromBinding(range, register, nonUniform), words);
  }

  private Type operandType(DxilOp op, String operand) {
    return emitter.functionType(op, Overload.NONE).parameters().get(op.op().operandIndex(operand) + 1);
  }
}
