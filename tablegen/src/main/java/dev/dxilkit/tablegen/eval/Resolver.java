package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.AnonymousName;
import dev.dxilkit.tablegen.model.BitOf;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.FieldAccess;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Unset;
import dev.dxilkit.tablegen.model.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Replaces variables in a node and folds what that makes foldable. An operator is folded again only if an operand
 * changed, as in LLVM: folding sooner would change which records exist when they are looked up.
 */
abstract class Resolver {
  final Evaluator evaluator;
  final @Nullable RecordNode current;
  /** Whether this is the last pass, in which a record that is looked up must exist. */
  final boolean last;
  /** The {@link Mask} bits of the nodes that this resolver can change. */
  final long mask;

  private int id;

  Resolver(Evaluator evaluator, @Nullable RecordNode current, boolean last, long variables) {
    this.evaluator = evaluator;
    this.current = current;
    this.last = last;
    this.mask = evaluator.exhaustive ? -1 : variables | Mask.ALWAYS | (last ? Mask.FINAL : 0);
    this.id = evaluator.nextResolver();
  }

  /** The value of a variable, or null to leave it. */
  abstract @Nullable Node lookUp(Symbol name);

  /** What a provisional name becomes, or null to leave it. */
  @Nullable
  Node rename(AnonymousName name) {
    return null;
  }

  /** Whether a bit that resolves to {@code ?} keeps its reference, as the bits of an encoding do. */
  boolean keepsUnsetBits() {
    return false;
  }

  /** Stops reusing results. Once a variable is met inside its own value, a result depends on where it is asked for. */
  void forgetResults() {
    id = 0;
  }

  /** Starts afresh, after the values of the variables have changed. */
  void restart() {
    id = evaluator.nextResolver();
  }

  /** Whether a variable has been met inside its own value. */
  private boolean isForgetful() {
    return id == 0;
  }

  final Node resolve(Node node) {
    return (node.mask & mask) == 0 ? node : visit(node);
  }

  private Node visit(Node node) {
    if (node instanceof Variable variable) {
      Node value = lookUp(variable.name);
      return value == null ? node : settled(value);
    }
    if (node instanceof FieldAccess access && access.parts[0] instanceof Variable) {
      return resolveAccess(access);
    }
    if (!(node instanceof Composite composite)) {
      return visitOther(node);
    }
    if (composite.visitor == id && !isForgetful()) {
      return composite.visited;
    }
    evaluator.budget.spend(2L + composite.parts.length);
    Node result = rebuild(composite);
    if ((result.mask & Mask.DEFERRED) == 0) {
      composite.visitor = id;
      composite.visited = result;
    }
    return result;
  }

  private Node settled(Node value) {
    return (value.mask & Mask.DEFERRED) == 0 ? value : evaluator.force(value, current);
  }

  private Node visitOther(Node node) {
    if (node instanceof BitOf bit) {
      Node source = resolveSource(bit.source);
      return source == bit.source ? node : source.bit(bit.index);
    }
    if (node instanceof AnonymousName name) {
      Node renamed = rename(name);
      if (renamed != null) {
        return renamed;
      }
      return last ? name.spelling : node;
    }
    return node;
  }

  private Node rebuild(Composite node) {
    if (node instanceof Operation operation) {
      return resolveOperation(operation);
    }
    if (node instanceof FieldAccess access) {
      return resolveAccess(access);
    }
    if (node instanceof BitsNode bits) {
      return resolveBits(bits);
    }
    if (node instanceof Instance instance) {
      return resolveInstance(instance);
    }
    Node[] parts = resolveAll(node.parts, 0, node.parts.length);
    if (parts == node.parts) {
      return node;
    }
    return node instanceof DagNode dag ? new DagNode(parts, dag.names) : new ListNode(node.type(), parts);
  }

  private Node resolveAccess(FieldAccess node) {
    Node record = resolve(node.parts[0]);
    return record == node.parts[0] ? node : evaluator.access(record, node.name, node.type(), current);
  }

  /** Resolves a range of nodes. The result is the same array if none changed, and otherwise a copy. */
  final Node[] resolveAll(Node[] nodes, int start, int end) {
    Node[] result = nodes;
    for (int i = start; i < end; i++) {
      Node node = nodes[i];
      if ((node.mask & mask) != 0) {
        result = replace(nodes, result, i, visit(node));
      }
    }
    return result;
  }

  /** Stores a part, in a copy of the original array that is made at the first change. */
  private static Node[] replace(Node[] original, Node[] result, int index, Node part) {
    if (part == original[index]) {
      return result;
    }
    Node[] copy = result == original ? Node.copy(original, original.length) : result;
    copy[index] = part;
    return copy;
  }

  private Node resolveBits(BitsNode node) {
    Node[] bits = node.parts;
    Node[] result = bits;
    Node source = node.whole == null ? Unset.VALUE : node.whole;
    Node resolved = resolveSource(source);
    if (resolved.isNumber()) {
      evaluator.budget.spend(bits.length);
      return BitsNode.spread(node.type(), resolved);
    }
    for (int i = 0; i < bits.length; i++) {
      Node bit = bits[i];
      if (bit instanceof BitOf part) {
        if (part.source != source) {
          source = part.source;
          resolved = resolveSource(source);
        }
        bit = resolved == source ? bit : resolved.bit(part.index);
      } else if (!bit.isConcrete()) {
        bit = resolve(bit).bit(0);
      }
      if (bit != bits[i] && (!bit.isUnset() || !keepsUnsetBits())) {
        result = result == bits ? Node.copy(bits, bits.length) : result;
        result[i] = bit;
      }
    }
    return result == bits ? node : new BitsNode(node.type(), result);
  }

  /**
   * Resolves what bits are taken from. The arm that a {@code !cond} chooses must fit, or its high bits would be lost.
   */
  private Node resolveSource(Node source) {
    Node resolved = resolve(source);
    Node fitted = source instanceof Operation choice && choice.operator == Operator.COND
        ? Conversions.cast(resolved, source.type()) : null;
    return fitted != null ? fitted : resolved;
  }

  private Node resolveInstance(Instance node) {
    ArgumentResolver tracker = new ArgumentResolver(this);
    Node[] arguments = tracker.resolveAll(node.parts, 0, node.parts.length);
    if (arguments == node.parts && (node.mask & Mask.DEFERRED) == 0) {
      return node;
    }
    Instance changed = node.with(arguments, 0);
    return tracker.foundOpen() ? evaluator.instantiator.remember(changed) : evaluator.instantiator.instantiate(changed);
  }

  private Node resolveOperation(Operation node) {
    Node[] operands = node.parts;
    Operator operator = node.operator;
    if (operator == Operator.COND) {
      return resolveCond(node);
    }
    if (node.form.bound.length > 0) {
      int body = operands.length - 1;
      Node[] result = resolveAll(operands, 0, body);
      Resolver inner = new BodyResolver(this, node.form.bound);
      return refold(node, replace(operands, result, body, inner.resolve(operands[body])));
    }
    Node first = resolve(operands[0]);
    if (operator == Operator.IF) {
      return first.isNumber() ? resolve(operands[first.number() != 0 ? 1 : 2]) : resolveOpenIf(node, first);
    }
    if (Operation.shortCircuits(operator, first)) {
      return NumberNode.ofInt(first.number());
    }
    if (operands.length == 2) {
      return refoldPair(node, first, resolve(operands[1]));
    }
    if (operands.length == 1) {
      return refold(node, first == operands[0] ? operands : new Node[] {Conversions.operand(node, first)});
    }
    return refold(node, replace(operands, resolveAll(operands, 1, operands.length), 0, first));
  }

  /** The commonest operators are folded before anything is allocated. */
  private Node refoldPair(Operation node, Node first, Node second) {
    if (first == node.parts[0] && second == node.parts[1]) {
      return refold(node, node.parts);
    }
    Node result = Folder.foldInfallible(evaluator.budget, node.operator, first, second);
    return result != null ? result : refold(node, new Node[] {first, second});
  }

  private Node resolveOpenIf(Operation node, Node condition) {
    Node[] result;
    evaluator.doubt++;
    try {
      result = replace(node.parts, resolveAll(node.parts, 1, 3), 0, condition);
    } finally {
      evaluator.doubt--;
    }
    return result == node.parts ? node : new Operation(node.form, result);
  }

  /** Every arm is resolved, because LLVM 22 makes and numbers the anonymous records of those it does not choose. */
  private Node resolveCond(Operation node) {
    Node[] parts = node.parts;
    Node[] result = parts;
    int certain = evaluator.doubt;
    boolean reached = true;
    try {
      for (int i = 0; i < parts.length; i += 2) {
        evaluator.doubt = reached ? certain : certain + 1;
        Node condition = resolve(parts[i]);
        result = replace(parts, result, i, condition);
        evaluator.doubt = reached && condition.truth() == 1 ? certain : certain + 1;
        result = replace(parts, result, i + 1, resolve(parts[i + 1]));
        reached &= condition.truth() == 0;
      }
    } finally {
      evaluator.doubt = certain;
    }
    return refold(node, result);
  }

  private Node refold(Operation node, Node[] operands) {
    boolean unchanged = operands == node.parts && !node.deferred;
    if (unchanged && !(last && node.operator.looksUpRecords())) {
      return node;
    }
    Node result = evaluator.fold(node.form, operands, current, last);
    if (result != null) {
      return result;
    }
    return unchanged ? node : new Operation(node.form, operands);
  }
}
