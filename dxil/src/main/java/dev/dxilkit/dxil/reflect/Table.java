package dev.dxilkit.dxil.reflect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of text whose columns line up. */
final class Table {
  /** One long name should not push every other row aside. */
  private static final int WIDEST_COLUMN = 60;

  private final List<String[]> rows = new ArrayList<>();

  void row(String... cells) {
    rows.add(cells);
  }

  void appendTo(StringBuilder out, String indent) {
    int[] widths = new int[0];
    for (String[] row : rows) {
      widths = row.length > widths.length ? Arrays.copyOf(widths, row.length) : widths;
      for (int i = 0; i < row.length; i++) {
        widths[i] = Math.clamp(row[i].length(), widths[i], WIDEST_COLUMN);
      }
    }
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int i = 0; i < row.length; i++) {
        line.append(printable(row[i])).repeat(' ', Math.max(0, widths[i] - row[i].length()) + 2);
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
  }

  /** A name from a file must not move the cursor or colour the terminal. */
  static String printable(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Character.isISOControl(characters[i]) ? '?' : characters[i];
    }
    return new String(characters);
  }
}
