package dev.dxilkit.ir.text;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Placeholder;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names of the arguments, blocks and instructions of the function that is being read. */
final class Locals {
  private final Lexer lexer;
  private final List<Word> names = new ArrayList<>();
  private int nextNumber;

  Locals(Lexer lexer) {
    this.lexer = lexer;
  }

  /** Reads {@code %name}, which may be defined later. */
  TrackedValue use(Type type) {
    Word name = lexer.word;
    TrackedValue value = name.local;
    if (value == null) {
      value = type == Types.LABEL ? new BasicBlock("") : new Placeholder(type);
      value.setOffset(lexer.start);
      name.local = value;
      names.add(name);
    } else if (!value.type().equals(type)) {
      throw lexer.error("%" + name + " has type " + value.type() + ", but " + type + " is needed");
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

  /** Appends a block under a name, or under the next number if that is null. */
  BasicBlock defineBlock(Function function, @Nullable Word written, int offset) {
    Word name = nameOrNumber(written, offset);
    BasicBlock block = name.local instanceof BasicBlock used && !used.isLinked() ? used : new BasicBlock("");
    bind(name, block, offset);
    return function.appendBlock(block);
  }

  /** Gives a value a name, or the next number if that is null. */
  void define(TrackedValue value, @Nullable Word written, int offset) {
    bind(nameOrNumber(written, offset), value, offset);
  }

  private Word nameOrNumber(@Nullable Word written, int offset) {
    if (written == null) {
      return lexer.words.find(Integer.toString(nextNumber++), true);
    }
    if (written.numbered) {
      int number = lexer.numberOf(written, offset);
      if (number < nextNumber) {
        throw lexer.error(offset, "unnamed values are numbered in order: this one must be %" + nextNumber + " or more");
      }
      nextNumber = number + 1;
    }
    return written;
  }

  private void bind(Word name, TrackedValue value, int offset) {
    TrackedValue earlier = name.local;
    if (earlier == null) {
      names.add(name);
    } else if (!isPending(earlier)) {
      throw lexer.error(offset, "%" + name + " is defined twice");
    } else if (!earlier.type().equals(value.type())) {
      throw lexer.error(earlier.offset(),
          "%" + name + " has type " + value.type() + ", but " + earlier.type() + " is needed");
    } else {
      earlier.replaceAllUsesWith(value);
    }
    name.local = value;
    value.setName(name.valueName());
    value.setOffset(offset);
  }

  private static boolean isPending(@Nullable TrackedValue value) {
    return value instanceof Placeholder || (value instanceof BasicBlock block && !block.isLinked());
  }

  /** Checks that all that was used is defined, and forgets the names. */
  void endFunction() {
    for (Word name : names) {
      if (name.local != null && isPending(name.local)) {
        throw lexer.error(name.local.offset(), "%" + name + " is not defined");
      }
      name.local = null;
    }
    names.clear();
    nextNumber = 0;
  }
}
