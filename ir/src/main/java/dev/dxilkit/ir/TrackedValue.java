package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value with identity, a name and a list of the instructions that use it. Mentions inside constants, initializers
 * and metadata are not uses.
 */
public abstract sealed class TrackedValue implements Value
    permits ListedValue, Argument, GlobalValue, Placeholder {
  /** The {@link #offset} of a value that was not read from text. */
  public static final int NO_OFFSET = -1;

  private Type type;
  private String name = "";
  private int offset = NO_OFFSET;
  int id = -1;
  @Nullable Use firstUse;

  TrackedValue(Type type) {
    this.type = type;
  }

  @Override
  public final Type type() {
    return type;
  }

  /** Changes the type in place. The caller keeps the users consistent. */
  public final void setType(Type newType) {
    type = newType;
  }

  /** The name without its sigil; empty if there is none. */
  public final String name() {
    return name;
  }

  /** Names the value. Local names may repeat until {@link Function#makeNamesUnique}. */
  public void setName(String newName) {
    name = newName;
  }

  /** Where in the module's source this was written, or {@link #NO_OFFSET}. */
  public final int offset() {
    return offset;
  }

  public final void setOffset(int newOffset) {
    offset = newOffset;
  }

  /**
   * A small number that indexes side tables. A function numbers its arguments and instructions, and apart from them its
   * blocks, from 0 as they enter it; a module does so for its globals. An id never changes while the value stays there,
   * is not given out again, and says nothing of the layout. It is -1 before the value has entered anything.
   *
   * @see Function#valueIdLimit
   * @see Function#blockIdLimit
   * @see IrModule#globalIdLimit
   */
  public final int id() {
    return id;
  }

  /** The oldest use, from which {@link Use#next} leads to the others. */
  public final @Nullable Use firstUse() {
    return firstUse;
  }

  public final boolean hasUses() {
    return firstUse != null;
  }

  public final boolean hasOneUse() {
    return firstUse != null && firstUse.next() == null;
  }

  /** A snapshot of the uses, oldest first. */
  public final List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next()) {
      uses.add(use);
    }
    return uses;
  }

  /** A snapshot of the instructions that use this value, each once for every use. */
  public final List<Instruction> users() {
    List<Instruction> users = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next()) {
      users.add(use.user());
    }
    return users;
  }

  /** Makes every user use {@code replacement} instead. Types are not checked. */
  public final void replaceAllUsesWith(Value replacement) {
    if (equals(replacement)) {
      return;
    }
    for (Use use = firstUse; use != null; use = firstUse) {
      use.set(replacement);
    }
  }

  @Override
  public String toString() {
    return type + (this instanceof GlobalValue ? " @" : " %") + name;
  }
}
