package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.finish.HandleEmitter;
import dev.dxilkit.dxil.finish.NonUniformIndices;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.dxil.op.OpTarget;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.Objects;

/** Replaces the {@code llvm.dx.resource} intrinsics by ops. */
public final class ResourceLowering {
  private static final List<Intrinsic> ACCESSES = List.of(Intrinsic.DX_RESOURCE_LOAD_TYPEDBUFFER,
      Intrinsic.DX_RESOURCE_LOAD_RAWBUFFER, Intrinsic.DX_RESOURCE_LOAD_CBUFFERROW,
      Intrinsic.DX_RESOURCE_STORE_TYPEDBUFFER,
      Intrinsic.DX_RESOURCE_STORE_RAWBUFFER, Intrinsic.DX_RESOURCE_UPDATECOUNTER,
      Intrinsic.DX_RESOURCE_GETDIMENSIONS_X);

  private final Unit unit;
  private final IrBuilder builder;
  private final OpEmitter ops;
  private final HandleEmitter handles;
  private final BufferOps buffers;

  private ResourceLowering(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
    Stage stage = Objects.requireNonNullElse(unit.target().stage(), Stage.COMPUTE);
    // The intrinsics always mean eight 16-bit numbers to a row.
    this.ops = new OpEmitter(builder, unit.table(), new OpTarget(unit.target().version(), stage, true));
    this.handles = new HandleEmitter(ops);
    this.buffers = new BufferOps(ops, unit.target().hasModel(2));
  }

  /** Lowers a module in which each access takes its handle straight from a binding call. */
  public static void run(Unit unit, BindingTable table) {
    new ResourceLowering(unit).lower(table);
  }

  private void lower(BindingTable table) {
    List<Instruction> bindings = Declaration.calls(unit);
    NonUniformIndices indices =
        new NonUniformIndices(Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_NONUNIFORMINDEX));
    Instruction current = null;
    try {
      for (Instruction call : bindings) {
        current = call;
        builder.before(call);
        call.replaceWith(handle(call, table.entryOf(call),
            isFlagged(call) || indices.isNonUniform(call, call.operand(Declaration.INDEX))));
      }
      for (Intrinsic intrinsic : ACCESSES) {
        for (Instruction call : Intrinsics.callsOf(unit.module(), intrinsic)) {
          current = call;
          builder.before(call);
          lowerAccess(intrinsic, call);
        }
      }
    } catch (OpMisuseException e) {
      throw unit.error(Objects.requireNonNull(current), String.valueOf(e.getMessage()));
    }
    for (Function function : unit.module().functions()) {
      if (!function.hasUses() && isLowered(function)) {
        unit.module().remove(function);
      }
    }
  }

  /** Up to clang 21, a binding call itself says that its index is not uniform. */
  private static boolean isFlagged(Instruction binding) {
    Value flag = binding.operand(Declaration.INDEX + 1);
    return flag.type().isInt(1) && !flag.equals(Constants.FALSE);
  }

  private static boolean isLowered(Function function) {
    return Intrinsics.of(function) instanceof Intrinsic intrinsic && (ACCESSES.contains(intrinsic)
        || Declaration.binds(intrinsic) || intrinsic == Intrinsic.DX_RESOURCE_NONUNIFORMINDEX);
  }

  private Instruction handle(Instruction call, BindingTable.Entry entry, boolean nonUniform) {
    Resource resource = Objects.requireNonNull(entry.resource);
    Binding binding = resource.binding();
    Value index = binding.size() == 1 ? Constants.i32(0) : call.operand(Declaration.INDEX);
    if (resource.symbol() instanceof GlobalVariable variable) {
      return handles.fromVariable(variable, index, nonUniform);
    }
    if (!unit.target().hasModel(6)) {
      return handles.fromId(binding, resource.id(), index, nonUniform);
    }
    Instruction plain = handles.fromBinding(binding, index, nonUniform);
    plain.setName(call.name());
    Instruction annotated = handles.annotate(plain, Objects.requireNonNull(entry.properties));
    annotated.setName(call.name().isEmpty() ? "" : call.name() + "_annot");
    return annotated;
  }

  private void lowerAccess(Intrinsic intrinsic, Instruction call) {
    if (call.operand(0).type() instanceof TargetType) {
      throw Declaration.unbound(unit, call);
    }
    switch (intrinsic) {
      case DX_RESOURCE_LOAD_TYPEDBUFFER, DX_RESOURCE_LOAD_RAWBUFFER ->
          buffers.load(call, intrinsic == Intrinsic.DX_RESOURCE_LOAD_RAWBUFFER);
      case DX_RESOURCE_STORE_TYPEDBUFFER, DX_RESOURCE_STORE_RAWBUFFER ->
          buffers.store(call, intrinsic == Intrinsic.DX_RESOURCE_STORE_RAWBUFFER);
      case DX_RESOURCE_LOAD_CBUFFERROW -> buffers.loadRow(call);
      case DX_RESOURCE_UPDATECOUNTER -> call.replaceWith(ops.call(DxilOp.BUFFER_UPDATE_COUNTER, call.arguments()));
      default -> call.replaceWith(
          builder.extractValue(ops.call(DxilOp.GET_DIMENSIONS, call.operand(0), Constants.undef(Types.I32)), 0));
    }
  }
}
