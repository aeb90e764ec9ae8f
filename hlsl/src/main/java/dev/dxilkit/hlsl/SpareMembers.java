package dev.dxilkit.hlsl;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps clang 22 from crashing where its wrong number for a member of a struct in a constant buffer is past the last.
 * A bit-field of no width changes nothing else, but is one more member there.
 */
final class SpareMembers {
  private static final Pattern TOKEN = Pattern.compile(
      "\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])'|\\b(?:enum\\s+)?(?:struct|class)\\b|[{}();,]",
      Pattern.UNICODE_CHARACTER_CLASS);
  private static final String SPARE = "decltype('a'):0;";
  private static final int NO_STRUCT = -1;

  private SpareMembers() {}

  /** Ends each struct of this preprocessed text with a spare member for each that it may have. */
  static String addTo(String source) {
    StringBuilder result = new StringBuilder();
    List<Integer> counts = new ArrayList<>(List.of(NO_STRUCT));
    boolean inHead = false;
    int copied = 0;
    for (Matcher token = TOKEN.matcher(source); token.find();) {
      switch (token.group()) {
        case "struct", "class" -> inHead = true;
        case "{" -> {
          counts.add(inHead ? 0 : NO_STRUCT);
          inHead = false;
        }
        case "}" -> {
          int count = counts.size() > 1 ? counts.removeLast() : NO_STRUCT;
          result.append(source, copied, token.start()).repeat(SPARE, Math.max(count, 0));
          copied = token.start();
        }
        case ";", "," -> {
          inHead &= token.group().equals(",");
          if (counts.getLast() != NO_STRUCT) {
            counts.add(counts.removeLast() + 1);
          }
        }
        case "(", ")" -> inHead = false;
        default -> {
        }
      }
    }
    return result.append(source, copied, source.length()).toString();
  }
}
