package dev.dxilkit.compiler.memory;

import dev.dxilkit.compiler.layout.Layouts;
import dev.dxilkit.compiler.resource.Declaration;
import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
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
  record Member(GlobalVariable buffer, Type content, long offset) {}

  ConstantBuffers(Unit unit) {
    this.unit = unit;
    for (MdNode node : unit.module().namedMetadata("hlsl.cbs")) {
      if (!(node.value(0) instanceof GlobalVariable buffer) || !(buffer.valueType() instanceof TargetType handle)
          || handle.types().size() != 1) {
        throw malformed(node, "must start with the variable of a dx.CBuffer");
      }
      List<Long> offsets = offsets(handle.types().getFirst());
      if (offsets.size() < node.size() - 1) {
        throw malformed(node, "lists more members than the buffer's type has");
      }
      for (int i = 1; i < node.size(); i++) {
        Value member = node.value(i);
        if (member != null) {
          members.put(member, new Member(buffer, handle.types().getFirst(), offsets.get(i - 1)));
        }
      }
      bind(buffer);
    }
  }

  private DiagnosticException malformed(MdNode node, String problem) {
    return new DiagnosticException(unit.module().place(node.offset()), "this entry of !hlsl.cbs " + problem);
  }

  private List<Long> offsets(Type content) {
    List<Long> offsets = new ArrayList<>();
    if (Layouts.explicitStruct(content) != null) {
      List<Integer> numbers = ((TargetType) content).ints();
      for (int offset : numbers.subList(1, numbers.size())) {
        offsets.add(Integer.toUnsignedLong(offset));
      }
    } else if (content instanceof StructType struct) {
      for (int i = 0; i < struct.fields().size(); i++) {
        if (!Layouts.isPadding(struct.member(i))) {
          offsets.add(unit.module().dataLayout().offsetOf(struct, i));
        }
      }
    }
    return offsets;
  }

  /** The member that a variable stands for, or null. */
  @Nullable Member member(Value variable) {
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
      throw unit.error(access, "the constant buffer '" + ByteStrings.decode(member.buffer().name()) + "' is never bound");
    }
    return handle;
  }
}
