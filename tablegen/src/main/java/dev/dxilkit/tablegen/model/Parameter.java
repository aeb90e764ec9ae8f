package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;

/** A template argument of a class or multiclass, as it is declared. */
public final class Parameter {
  /** How the body refers to it, under a qualified name such as {@code Class:name}. */
  public final Variable variable;
  public final Place place;

  private final Node fallback;
  private final boolean required;
  private boolean used;

  Parameter(Variable variable, Place place, Node fallback) {
    this.variable = variable;
    this.place = place;
    this.fallback = fallback.isUnset() && variable.type.isBits() ? BitsNode.spread(variable.type, fallback) : fallback;
    this.required = !isComplete(this.fallback);
  }

  /** The default value, or {@code ?}. */
  public Node fallback() {
    return fallback;
  }

  /** Whether a reference must give this argument. */
  public boolean isRequired() {
    return required;
  }

  public boolean isUsed() {
    return used;
  }

  public void markUsed() {
    used = true;
  }

  /** Whether LLVM accepts a value as a default. It looks for {@code ?} in only some kinds of node. */
  private static boolean isComplete(Node value) {
    if (value instanceof Operation operation) {
      return switch (operation.operator) {
        case FOLDL, ISA, EXISTS, INSTANCES -> false;
        case IF, COND, SUBST, FOREACH, FILTER, SORT, DAG, RANGE, SUBSTR, FIND, SETDAGARG, SETDAGNAME ->
            allComplete(operation);
        default -> true;
      };
    }
    return (value instanceof ListNode || value instanceof BitsNode) ? allComplete((Composite) value) : !value.isUnset();
  }

  private static boolean allComplete(Composite value) {
    for (Node part : value.parts) {
      if (!isComplete(part)) {
        return false;
      }
    }
    return true;
  }
}
