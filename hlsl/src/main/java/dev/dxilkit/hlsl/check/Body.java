package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is gathered while a function's body, or a global's initializer, is checked. */
public final class Body {
  private final @Nullable FunctionDecl function;
  private final List<List<Variable>> loops = new ArrayList<>(2);
  private final List<Variable> locals = new ArrayList<>();
  private Uses uses = new Uses();
  private @Nullable Variable self;
  private int switches;

  public Body(@Nullable FunctionDecl function) {
    this.function = function;
  }

  public @Nullable FunctionDecl function() {
    return function;
  }

  public Uses uses() {
    return uses;
  }

  /** Gathers into another set from now on, and gives the earlier one. */
  public Uses swapUses(Uses other) {
    Uses earlier = uses;
    uses = other;
    return earlier;
  }

  /** Adds what an expression that was checked elsewhere needs. */
  public void include(Uses more) {
    uses.globals().addAll(more.globals());
    uses.written().addAll(more.written());
    uses.calls().addAll(more.calls());
  }

  public @Nullable Variable self() {
    return self;
  }

  public void setSelf(Variable variable) {
    self = variable;
    add(variable);
  }

  public void add(Variable local) {
    local.setSlot(locals.size());
    locals.add(local);
  }

  boolean has(Variable local) {
    return local.slot() >= 0 && local.slot() < locals.size() && locals.get(local.slot()) == local;
  }

  public int slots() {
    return locals.size();
  }

  /** Starts a loop, and gives the list that will hold the locals which it writes. */
  public List<Variable> beginLoop() {
    loops.add(new ArrayList<>());
    return loops.getLast();
  }

  public void endLoop() {
    List<Variable> written = loops.removeLast();
    Set<Variable> distinct = new LinkedHashSet<>(written);
    written.clear();
    written.addAll(distinct);
    if (!loops.isEmpty()) {
      loops.getLast().addAll(distinct);
    }
  }

  public boolean isInLoop() {
    return !loops.isEmpty();
  }

  /** Counts a switch in with 1, and out with -1. */
  public void countSwitch(int change) {
    switches += change;
  }

  public boolean isInSwitch() {
    return switches > 0;
  }

  public void noteWrite(Variable variable) {
    if (!variable.isLocal()) {
      uses.written().add(variable);
      return;
    }
    variable.markWritten();
    if (!loops.isEmpty()) {
      loops.getLast().add(variable);
    }
  }
}
