package dev.dxilkit.llvm.memory;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.resource.Declaration;
import dev.dxilkit.llvm.resource.HandleType;
import dev.dxilkit.llvm.unit.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members of the constant buffers. clang makes each one a variable, lists them in {@code !hlsl.cbs}, and stores the
 * buffer's handle in a variable of its own.
 */
final class ConstantBuffers {
  private final Unit unit;
  private final Map<Value, Member> members = new HashMap<>();
  private final Map<Function, Map<GlobalVariable, Value>> handles = new HashMap<>();

  /** A member, with the variable of its buffer's handle. */
  record Member(GlobalVariable buffer, Type type, long offset) {}

  ConstantBuffers(Unit unit) {
    this.unit = unit;
    for (MdNode node : unit.module().namedMetadata("hlsl.cbs")) {
      if (!(node.value(0) instanceof GlobalVariable buffer) || !(buffer.valueType() instanceof TargetType handle)
          || handle.types().size() != 1) {
        throw malformed(node, "must start with the variable of a dx.CBuffer");
      }
      addMembers(node, buffer);
      bind(buffer);
    }
  }

  private void addMembers(MdNode node, GlobalVariable buffer) {
    HandleType handle = HandleType.of(unit, buffer, buffer.valueType());
    Layouts layouts = new Layouts(unit.module(), handle.rules(unit));
    List<Type> types = Layouts.membersOf(handle.element());
    if (types.size() < node.size() - 1) {
      throw malformed(node, "lists more members than the buffer's type has");
    }
    List<Long> offsets = layouts.offsetsOf(handle.element(), buffer);
    for (int i = 1; i < node.size(); i++) {
      // The variable's own type will not do: for a global outside any cbuffer, clang 22 leaves out the padding.
      if (node.value(i) instanceof GlobalVariable member) {
        members.put(member, new Member(buffer, types.get(i - 1), offsets.get(i - 1)));
      }
    }
  }

  private DiagnosticException malformed(MdNode node, String problem) {
    return new DiagnosticException(unit.module().place(node.offset()), "this entry of !hlsl.cbs " + problem);
  }

  /** The member that a variable stands for, or null. */
  @Nullable
  Member member(Value variable) {
    return members.get(variable);
  }

  /** Makes a buffer's handle at the start of each function that binds it, where all accesses see it. */
  private void bind(GlobalVariable buffer) {
    for (Instruction store : buffer.users()) {
      if (store.opcode() == Opcode.STORE && store.operand(0) instanceof Instruction call && Declaration.isCall(call)
          && Declaration.of(unit, call).size() == 1) {
        IrBuilder builder = unit.builder().before(store.function().entry().firstNonPhi());
        handles.computeIfAbsent(store.function(), function -> new HashMap<>())
            .put(buffer, Declaration.rebind(builder, call, Constants.i32(0)));
      }
    }
  }

  Value handle(Instruction access, Member member) {
    Value handle = handles.getOrDefault(access.function(), Map.of()).get(member.buffer());
    if (handle == null) {
      throw unit.error(access,
          "the constant buffer '" + ByteStrings.decode(member.buffer().name()) + "' is never bound");
    }
    return handle;
  }
}
