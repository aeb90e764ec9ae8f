package dev.dxilkit.llvm.simplify;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Indexes chains of {@code insertvalue}, so that finding a member takes no walk along them. */
final class Insertions {
  private final Map<Value, Link> links = new HashMap<>();

  /** Each insertion takes the one before. {@code positions} tells where each member is inserted. */
  private record Chain(List<Instruction> insertions, Map<List<Integer>, NavigableSet<Integer>> positions) {}

  private record Link(Chain chain, int position) {}

  /** The last insertion up to {@code last} that sets the scalar at {@code path}, or else the first of its chain. */
  Instruction skipOthers(Instruction last, int[] path) {
    Link link = linkOf(last);
    List<Integer> member = boxed(path);
    int position = 0;
    for (int depth = 1; depth <= path.length; depth++) {
      NavigableSet<Integer> positions = link.chain().positions().get(member.subList(0, depth));
      Integer found = positions == null ? null : positions.floor(link.position());
      position = found == null ? position : Math.max(position, found);
    }
    return link.chain().insertions().get(position);
  }

  private Link linkOf(Instruction last) {
    List<Instruction> unseen = new ArrayList<>();
    Value value = last;
    while (!links.containsKey(value) && value instanceof Instruction step && step.opcode() == Opcode.INSERTVALUE) {
      unseen.add(step);
      value = step.operand(0);
    }
    Link link = links.get(value);
    if (link != null && unseen.isEmpty()) {
      return link;
    }
    Chain chain = link != null && link.chain().insertions().getLast().equals(value) ? link.chain()
        : new Chain(new ArrayList<>(), new HashMap<>());
    for (Instruction insertion : unseen.reversed()) {
      int position = chain.insertions().size();
      chain.insertions().add(insertion);
      chain.positions().computeIfAbsent(boxed(insertion.indices()), member -> new TreeSet<>()).add(position);
      links.put(insertion, new Link(chain, position));
    }
    return new Link(chain, chain.insertions().size() - 1);
  }

  private static List<Integer> boxed(int[] path) {
    return Arrays.stream(path).boxed().toList();
  }
}
