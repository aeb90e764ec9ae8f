package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Replaces each {@code extractvalue} by the member itself, through insertions, constants, phis and selects. DXIL has
 * struct values only as the results of ops.
 */
public final class Aggregates {
  private final IrBuilder builder;
  private final Deque<Instruction> pending = new ArrayDeque<>();
  private final Map<Member, Instruction> merges = new HashMap<>();
  private final Insertions insertions = new Insertions();

  private record Member(Instruction aggregate, List<Integer> path) {}

  private Aggregates(IrBuilder builder) {
    this.builder = builder;
  }

  public static void split(Unit unit) {
    Aggregates aggregates = new Aggregates(unit.builder());
    for (Instruction extraction : unit.inventory().all(Inventory.Kind.MEMBER)) {
      if (!extraction.type().isAggregate()
          && !(extraction.operand(0) instanceof Instruction source && source.opcode() == Opcode.CALL)) {
        aggregates.pending.add(extraction);
      }
    }
    while (!aggregates.pending.isEmpty()) {
      Instruction extraction = aggregates.pending.remove();
      extraction.replaceWith(aggregates.resolve(extraction));
    }
  }

  private Value resolve(Instruction extraction) {
    Value value = extraction.operand(0);
    int[] path = extraction.indices();
    while (path.length > 0) {
      if (value instanceof Constant constant) {
        value = Objects.requireNonNull(constant.element(path[0]));
        path = Arrays.copyOfRange(path, 1, path.length);
        continue;
      }
      Instruction source = value instanceof Instruction instruction ? instruction : null;
      if (source != null && source.opcode() == Opcode.EXTRACTVALUE) {
        int[] longer = Arrays.copyOf(source.indices(), source.indices().length + path.length);
        System.arraycopy(path, 0, longer, source.indices().length, path.length);
        value = source.operand(0);
        path = longer;
      } else if (source != null && source.opcode() == Opcode.INSERTVALUE) {
        source = insertions.skipOthers(source, path);
        int depth = source.indices().length;
        boolean inside = depth <= path.length && Arrays.equals(source.indices(), 0, depth, path, 0, depth);
        value = source.operand(inside ? 1 : 0);
        path = inside ? Arrays.copyOfRange(path, depth, path.length) : path;
      } else if (source != null && (source.opcode() == Opcode.PHI || source.opcode() == Opcode.SELECT)) {
        return memberOfMerge(source, path, extraction.type());
      } else {
        return builder.before(extraction).extractValue(value, path);
      }
    }
    return value;
  }

  private Instruction memberOfMerge(Instruction merge, int[] path, Type type) {
    Member key = new Member(merge, Arrays.stream(path).boxed().toList());
    Instruction member = merges.get(key);
    if (member != null) {
      return member;
    }
    if (merge.opcode() == Opcode.SELECT) {
      Value ifTrue = extractBefore(merge, merge.operand(1), path);
      member = builder.select(merge.operand(0), ifTrue, extractBefore(merge, merge.operand(2), path));
    } else {
      member = builder.before(merge).phi(type);
      Map<BasicBlock, Value> incoming = new HashMap<>();
      for (int i = 0; i < merge.operandCount(); i++) {
        BasicBlock from = merge.incomingBlock(i);
        Value aggregate = merge.operand(i);
        member.addIncoming(incoming.computeIfAbsent(from, block -> extractBefore(block.terminator(), aggregate, path)),
            from);
      }
    }
    merges.put(key, member);
    return member;
  }

  private Instruction extractBefore(Instruction position, Value aggregate, int[] path) {
    Instruction extraction = builder.before(position).extractValue(aggregate, path);
    pending.add(extraction);
    return extraction;
  }
}
