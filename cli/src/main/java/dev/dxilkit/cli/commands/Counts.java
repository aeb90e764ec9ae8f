package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.UsageException;

/** Reads options whose values are whole numbers. */
final class Counts {
  private Counts() {}

  /** Returns an option's number, which must not be below {@code least}, or {@code absent} if it is not given. */
  static long of(Invocation call, String option, int least, long absent) {
    String text = call.value(option);
    if (text == null) {
      return absent;
    }
    if (!text.matches("[0-9]{1,18}") || Long.parseLong(text) < least) {
      throw new UsageException(
          option + " takes a " + (least > 0 ? "positive " : "") + "whole number, not '" + text + "'");
    }
    return Long.parseLong(text);
  }
}
