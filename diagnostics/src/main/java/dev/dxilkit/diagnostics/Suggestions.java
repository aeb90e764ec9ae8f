package dev.dxilkit.diagnostics;

import java.util.Locale;
import java.util.Optional;

/** Finds the name that a mistyped one probably meant. */
public final class Suggestions {
  /** Nobody types a longer name, and comparing takes quadratic time. */
  private static final int LONGEST_NAME = 200;

  private Suggestions() {}

  /** The nearest candidate, if at most a third of the letters differ, case aside. Ties go to the first in order. */
  public static Optional<String> closest(String name, Iterable<String> candidates) {
    if (name.length() > LONGEST_NAME) {
      return Optional.empty();
    }
    String typed = name.toLowerCase(Locale.ROOT);
    String best = null;
    int least = name.length() / 3;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - name.length()) <= least && !candidate.equals(name)) {
        int distance = distance(typed, candidate.toLowerCase(Locale.ROOT));
        if (distance < least || (distance == least && (best == null || candidate.compareTo(best) < 0))) {
          best = candidate;
          least = distance;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** The end of a message, {@code ; did you mean 'x'?}, or nothing if no candidate is near. */
  public static String didYouMean(String name, Iterable<String> candidates) {
    return closest(name, candidates).map(match -> "; did you mean '" + match + "'?").orElse("");
  }

  /** The number of insertions, deletions, replacements and swaps of neighbours that turn one text into the other. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
