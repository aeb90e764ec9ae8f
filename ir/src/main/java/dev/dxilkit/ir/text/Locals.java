package dev.dxilkit.ir.text;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Placeholder;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The arguments, blocks and instructions of the function that is being read. Each name has a key, which indexes an
 * array: twice the number of an unnamed value, or twice the index of a word and one more.
 */
final class Locals {
  /** In place of a key: the text gives no name, so the value gets the next number. */
  static final int NEXT_NUMBER = -1;

  private static final int MAX_NUMBER = 4_000_000;

  private final Lexer lexer;
  private @Nullable TrackedValue[] values = new TrackedValue[256];
  private int[] usedKeys = new int[128];
  private int usedCount;
  /** How many names have been used but not defined. */
  private int pending;
  private int nextNumber;

  Locals(Lexer lexer) {
    this.lexer = lexer;
  }

  /** The key of the current token, which is a local name or a label. */
  int key() {
    return lexer.number < 0 ? 2 * lexer.word.index + 1 : keyOfNumber(lexer.number);
  }

  private int keyOfNumber(long number) {
    if (number > MAX_NUMBER) {
      throw lexer.error("this value's number is past the limit of " + MAX_NUMBER);
    }
    return 2 * (int) number;
  }

  /** Takes a token of a kind that has a key, if it is there; otherwise the answer is {@link #NEXT_NUMBER}. */
  int acceptName(int kind) {
    if (lexer.kind != kind) {
      return NEXT_NUMBER;
    }
    int key = key();
    lexer.next();
    return key;
  }

  private static boolean isNumber(int key) {
    return key % 2 == 0;
  }

  private String spelling(int key) {
    return "%" + (isNumber(key) ? Integer.toString(key / 2) : lexer.words.get(key / 2).toString());
  }

  /** The value of a name that has been used or defined. */
  TrackedValue get(int key) {
    return Objects.requireNonNull(find(key));
  }

  private @Nullable TrackedValue find(int key) {
    return key < values.length ? values[key] : null;
  }

  private void add(int key, TrackedValue value) {
    if (key >= values.length) {
      values = Arrays.copyOf(values, 2 * key);
    }
    if (usedCount == usedKeys.length) {
      usedKeys = Arrays.copyOf(usedKeys, 2 * usedCount);
    }
    values[key] = value;
    usedKeys[usedCount++] = key;
  }

  /** Reads {@code %name}, which may be defined later. */
  TrackedValue use(Type type) {
    int key = key();
    TrackedValue value = find(key);
    if (value == null) {
      value = type == Types.LABEL ? new BasicBlock("") : new Placeholder(type);
      value.setOffset(lexer.start);
      add(key, value);
      pending++;
    } else if (!value.type().equals(type)) {
      throw lexer.error(spelling(key) + " has type " + value.type() + ", but " + type + " is needed");
    }
    lexer.next();
    return value;
  }

  /** Reads the name of a block. */
  BasicBlock useBlock() {
    if (lexer.kind != Lexer.LOCAL) {
      throw lexer.expected("a block's name");
    }
    return (BasicBlock) use(Types.LABEL);
  }

  /** Appends a block under a key or {@link #NEXT_NUMBER}. */
  BasicBlock defineBlock(Function function, int written, int offset) {
    int key = claim(written, offset);
    BasicBlock block = find(key) instanceof BasicBlock used && !used.isLinked() ? used : new BasicBlock("");
    bind(key, block, offset);
    return function.appendBlock(block);
  }

  /** Files a value under a key or {@link #NEXT_NUMBER}. */
  void define(TrackedValue value, int written, int offset) {
    bind(claim(written, offset), value, offset);
  }

  private int claim(int written, int offset) {
    int key = written == NEXT_NUMBER ? keyOfNumber(nextNumber) : written;
    if (isNumber(key)) {
      if (key / 2 < nextNumber) {
        throw lexer.error(offset, "unnamed values are numbered in order: this one must be %" + nextNumber + " or more");
      }
      nextNumber = key / 2 + 1;
    }
    return key;
  }

  private void bind(int key, TrackedValue value, int offset) {
    TrackedValue earlier = find(key);
    if (earlier == null) {
      add(key, value);
    } else {
      resolve(key, earlier, value, offset);
    }
    if (!isNumber(key)) {
      value.setName(lexer.words.get(key / 2).text);
    }
    value.setOffset(offset);
  }

  private void resolve(int key, TrackedValue earlier, TrackedValue value, int offset) {
    if (!isPending(earlier)) {
      throw lexer.error(offset, spelling(key) + " is defined twice");
    }
    if (!earlier.type().equals(value.type())) {
      throw lexer.error(earlier.offset(),
          spelling(key) + " has type " + value.type() + ", but " + earlier.type() + " is needed");
    }
    earlier.replaceAllUsesWith(value);
    values[key] = value;
    pending--;
  }

  private static boolean isPending(TrackedValue value) {
    return value instanceof Placeholder || (value instanceof BasicBlock block && !block.isLinked());
  }

  /** Checks that all that was used is defined, and forgets the names. */
  void endFunction() {
    for (int i = 0; i < usedCount; i++) {
      int key = usedKeys[i];
      if (pending > 0 && isPending(get(key))) {
        throw lexer.error(get(key).offset(), spelling(key) + " is not defined");
      }
      values[key] = null;
    }
    usedCount = 0;
    nextNumber = 0;
  }
}
