package dev.dxilkit.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks one node to stand for all that are equal and not distinct, as LLVM does. It changes no node. */
public final class MetadataUniquer {
  private final IdentityHashMap<MdNode, MdNode> representatives = new IdentityHashMap<>();
  private final Map<List<@Nullable Object>, MdNode> byContent = new HashMap<>();

  /** A uniquer that has seen no node. */
  public MetadataUniquer() {}

  private static final class Visit {
    final MdNode node;
    int nextOperand;

    Visit(MdNode node) {
      this.node = node;
    }
  }

  /** The node that stands for {@code root}. Its operands need the same call. */
  public MdNode unique(MdNode root) {
    MdNode known = root.isDistinct() ? root : representatives.get(root);
    if (known != null) {
      return known;
    }
    // A node stands for itself while it is being visited, which ends cycles.
    ArrayDeque<Visit> path = new ArrayDeque<>();
    representatives.put(root, root);
    path.push(new Visit(root));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.nextOperand < visit.node.size()) {
        MdNode child = visit.node.node(visit.nextOperand++);
        if (child != null && !child.isDistinct() && representatives.putIfAbsent(child, child) == null) {
          path.push(new Visit(child));
        }
      } else {
        path.pop();
        MdNode earlier = byContent.putIfAbsent(content(visit.node), visit.node);
        if (earlier != null) {
          representatives.put(visit.node, earlier);
        }
      }
    }
    return representatives.getOrDefault(root, root);
  }

  private List<@Nullable Object> content(MdNode node) {
    List<@Nullable Object> content = new ArrayList<>(node.size() + 1);
    content.add(node.kind());
    for (int i = 0; i < node.size(); i++) {
      Metadata operand = node.operand(i);
      content.add(operand instanceof MdNode child ? representatives.getOrDefault(child, child) : operand);
    }
    return content;
  }
}
