package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replaces the placeholders for handles by the ops that the shader model has for them. */
final class HandleLowering {
  private static final UavOptions COUNTER = new UavOptions(false, false, true, false, false);

  private final ShaderModel model;
  private final NonUniformIndices indices;
  private final IrBuilder ir;
  private final OpEmitter ops;
  private final HandleEmitter handles;
  /** For each function, the last handle that was put at its start. */
  private final Map<Function, Instruction> lastShared = new HashMap<>();

  HandleLowering(Draft draft, NonUniformIndices indices) {
    this.model = draft.model();
    this.indices = indices;
    this.ir = new IrBuilder(draft.module());
    this.ops = draft.emitter(ir);
    this.handles = new HandleEmitter(ops);
  }

  /** The properties, with a counter if the code updates one through this handle. */
  static ResourceProperties withCounterIfUsed(ResourceProperties properties, Instruction handle) {
    for (Use use = properties.isUav() ? handle.firstUse() : null; use != null; use = use.next()) {
      if (OpCall.of(use.user()) instanceof OpCall call && call.is(DxilOp.BUFFER_UPDATE_COUNTER)) {
        return properties.asUav(COUNTER);
      }
    }
    return properties;
  }

  void lower(UsedResource resource) {
    List<Instruction> shared = new ArrayList<>(1);
    for (Instruction placeholder : resource.handles) {
      if (resource.isTextureBuffer()) {
        TextureBufferLoads.rewrite(placeholder, ops);
      }
      if (resource.isBound() && (resource.declaration.dimensions().isEmpty()
          || placeholder.operand(1) instanceof ConstantUndef)) {
        placeholder.setOperand(1, Constants.i32(0));
      }
      // A descriptor beyond a stated bound may not exist where the code does not ask for it.
      boolean isFixed = resource.isBound() && resource.declaration.registerCount() != Binding.UNBOUNDED
          && placeholder.operand(1) instanceof ConstantInt;
      if (!isFixed) {
        ir.before(placeholder);
        placeholder.replaceWith(create(resource, placeholder));
      } else if (sameAs(placeholder, shared) instanceof Instruction earlier) {
        placeholder.replaceWith(earlier);
      } else {
        shared.add(placeholder);
      }
    }
    for (Instruction placeholder : shared) {
      Function function = placeholder.function();
      Instruction last = lastShared.get(function);
      Instruction position = last != null ? Objects.requireNonNull(last.next()) : afterAllocas(function);
      if (!position.equals(placeholder)) {
        function.entry().insertBefore(placeholder, position);
      }
      ir.before(placeholder);
      Instruction handle = create(resource, placeholder);
      placeholder.replaceWith(handle);
      lastShared.put(function, handle);
    }
  }

  /** Looks at the latest few only, which keeps a loop that was unrolled over a large array linear. */
  private static @Nullable Instruction sameAs(Instruction placeholder, List<Instruction> shared) {
    for (int i = shared.size() - 1; i >= Math.max(0, shared.size() - 64); i--) {
      Instruction other = shared.get(i);
      if (other.operand(1).equals(placeholder.operand(1)) && other.function().equals(placeholder.function())) {
        return other;
      }
    }
    return null;
  }

  static Instruction afterAllocas(Function function) {
    Instruction position = function.entry().firstNonPhi();
    while (position.opcode() == Opcode.ALLOCA) {
      position = Objects.requireNonNull(position.next());
    }
    return position;
  }

  private Instruction create(UsedResource resource, Instruction placeholder) {
    Value index = placeholder.operand(1);
    boolean nonUniform = indices.isNonUniform(placeholder, index);
    ResourceProperties properties = withCounterIfUsed(resource.properties, placeholder);
    Instruction handle;
    if (!resource.isBound()) {
      boolean isSampler = resource.declaration.source() == ResourceDeclaration.Source.SAMPLER_HEAP;
      handle = ops.call(DxilOp.CREATE_HANDLE_FROM_HEAP, index, Constants.i1(isSampler), Constants.i1(nonUniform));
    } else if (resource.variable instanceof GlobalVariable variable) {
      handle = handles.fromVariable(variable, index, nonUniform);
    } else if (model.atLeast(6, 6)) {
      handle = handles.fromBinding(resource.binding(), index, nonUniform);
    } else {
      handle = handles.fromId(resource.binding(), resource.id, index, nonUniform);
    }
    return resource.isBound() && !model.atLeast(6, 6) ? handle : handles.annotate(handle, properties);
  }
}
