package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt {
  /** The statement that does nothing. */
  Stmt EMPTY = new Block(List.of());

  /** What an attribute asks of a branch or a loop. */
  enum Hint {
    NONE, BRANCH, FLATTEN, LOOP, UNROLL
  }

  record Block(List<Stmt> statements) implements Stmt {}

  /** Brings a local variable to life, with its initializer. */
  record Declare(Variable variable) implements Stmt {}

  record Evaluate(Expr expression) implements Stmt {}

  record If(int at, Hint hint, Expr condition, Stmt then, Stmt otherwise) implements Stmt {}

  /**
   * Any loop.
   *
   * @param unrollCount the argument of {@code [unroll]}, or 0
   * @param testsFirst false for {@code do}
   * @param written the local variables that the loop may change
   */
  record Loop(int at, Hint hint, int unrollCount, boolean testsFirst, @Nullable Expr condition, @Nullable Expr step,
      Stmt body, List<Variable> written) implements Stmt {}

  /** The variables that are declared directly in it are in {@code shared}, since a label can jump past them. */
  record Switch(int at, Hint hint, Expr value, List<Section> sections, List<Variable> shared) implements Stmt {}

  /** A run of labels, and the statements up to the next. */
  record Section(List<Long> labels, boolean isDefault, List<Stmt> statements) {}

  record Break(int at) implements Stmt {}

  record Continue(int at) implements Stmt {}

  record Return(int at, @Nullable Expr value) implements Stmt {}

  record Discard(int at) implements Stmt {}
}
