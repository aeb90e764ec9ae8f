package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.Composite;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.StringNode;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work that the length of the input does not bound, so that a runaway statement is stopped within seconds.
 * The prices also stop it before it fills a heap of 512 MB. Each statement starts afresh, so no file is too long.
 */
public final class Budget {
  private long left = Limits.STEPS;

  /** Starts a statement. */
  public void renew() {
    left = Limits.STEPS;
  }

  public void spend(long steps) {
    left -= steps;
    if (left < 0) {
      throw Limits.exceeded(Limits.STEPS, "steps of evaluation in one statement");
    }
  }

  /** One run of the body of a loop or operator, or one statement in it. */
  void spendOnIteration() {
    spend(4);
  }

  void spendOnElements(int count) {
    spend(count / 2);
  }

  void spendOnFields(int count) {
    spend(48 + count / 2);
  }

  /** The record for a {@code Class<args>}, whose reference is kept too. */
  void spendOnInstance() {
    spend(200);
  }

  /** Making or scanning a value, without the values inside it. */
  void spendOn(@Nullable Node value) {
    if (value instanceof StringNode string) {
      spend(string.text.length() / 32);
    } else if (value instanceof Composite composite) {
      spendOnElements(composite.parts.length);
    }
  }

  /** Looking for one string in another, at worst. */
  void spendOnSearch(String text, String wanted) {
    spend((long) text.length() * wanted.length() / 32);
  }
}
