package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** One operand slot of an instruction, and a link in the use list of the value that it holds. */
public final class Use {
  private final Instruction user;
  private Value value;
  /** The first use has the last one here. */
  private Use previous = this;
  private @Nullable Use next;
  int index;

  Use(Instruction user, int index, TrackedValue value) {
    this.user = user;
    this.index = index;
    this.value = value;
    link(value);
  }

  public Instruction user() {
    return user;
  }

  /** Which of the user's operands this is. */
  public int index() {
    return index;
  }

  public Value value() {
    return value;
  }

  /** The next use of the same value. */
  public @Nullable Use next() {
    return next;
  }

  /** Puts another value in the slot. */
  public void set(Value newValue) {
    unlink();
    value = newValue;
    user.operands[index] = newValue;
    if (newValue instanceof TrackedValue tracked) {
      link(tracked);
    }
  }

  private void link(TrackedValue tracked) {
    Use first = tracked.firstUse;
    next = null;
    if (first == null) {
      previous = this;
      tracked.firstUse = this;
    } else {
      previous = first.previous;
      previous.next = this;
      first.previous = this;
    }
  }

  void unlink() {
    if (!(value instanceof TrackedValue tracked)) {
      return;
    }
    if (equals(tracked.firstUse)) {
      tracked.firstUse = next;
    } else {
      previous.next = next;
    }
    Use after = next != null ? next : tracked.firstUse;
    if (after != null) {
      after.previous = previous;
    }
  }
}
