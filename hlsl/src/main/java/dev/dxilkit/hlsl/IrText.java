package dev.dxilkit.hlsl;

import java.util.ArrayList;
import java.util.List;

/** Finds things in IR as clang prints it. IR with wrong numbers of members is not valid, so no parser reads it. */
final class IrText {
  private static final String TRIPLE = "\ntarget triple = \"";

  private IrText() {}

  static String triple(String ir) {
    int start = ir.indexOf(TRIPLE) + TRIPLE.length();
    return ir.substring(start, ir.indexOf('"', start));
  }

  /** The items of a list without brackets. */
  static List<String> items(String list) {
    List<String> items = new ArrayList<>();
    for (int start = 0; start < list.length(); start += items.getLast().length() + ", ".length()) {
      items.add(list.substring(start, endOfItem(list, start)));
    }
    return items;
  }

  /** Where the item of a list ends that starts at {@code start}: at a comma, a closing bracket or the line's end. */
  static int endOfItem(String ir, int start) {
    int depth = 0;
    boolean quoted = false;
    for (int i = start; i < ir.length(); i++) {
      char next = ir.charAt(i);
      quoted ^= next == '"';
      if (!quoted) {
        depth += "([{<".indexOf(next) >= 0 ? 1 : ")]}>".indexOf(next) >= 0 ? -1 : 0;
        if (depth < 0 || next == '\n' || (depth == 0 && next == ',')) {
          return i;
        }
      }
    }
    return ir.length();
  }
}
