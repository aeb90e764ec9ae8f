package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Text;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Matches POSIX extended regular expressions, as {@code !match} and {@code !instances} take them. */
final class PosixRegex {
  private static final Map<String, String> CLASSES = Map.ofEntries(
      Map.entry("alnum", "Alnum"), Map.entry("alpha", "Alpha"), Map.entry("blank", "Blank"),
      Map.entry("cntrl", "Cntrl"), Map.entry("digit", "Digit"), Map.entry("graph", "Graph"),
      Map.entry("lower", "Lower"), Map.entry("print", "Print"), Map.entry("punct", "Punct"),
      Map.entry("space", "Space"), Map.entry("upper", "Upper"), Map.entry("xdigit", "XDigit"));

  /** A text that charges for each character read, because Java's matcher can backtrack for ever. */
  private record Metered(Budget budget, String text) implements CharSequence {
    @Override
    public char charAt(int index) {
      budget.spend(3);
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }
  }

  private final Budget budget;
  private final Map<String, Pattern> patterns = new HashMap<>();

  PosixRegex(Budget budget) {
    this.budget = budget;
  }

  /** Tests whether the expression matches anywhere in a text. */
  Predicate<String> matcher(String regex) {
    Matcher matcher = compile(regex).matcher("");
    return text -> {
      budget.spend(16);
      return matcher.reset(new Metered(budget, text)).find();
    };
  }

  private Pattern compile(String regex) {
    Pattern pattern = patterns.get(regex);
    if (pattern == null) {
      try {
        pattern = Pattern.compile(translate(regex), Pattern.DOTALL);
      } catch (PatternSyntaxException e) {
        throw invalid(regex, e.getDescription().toLowerCase(Locale.ROOT));
      }
      patterns.put(regex, pattern);
    }
    return pattern;
  }

  private static Rejection invalid(String regex, String reason) {
    return new Rejection("invalid regular expression '" + regex + "': " + reason);
  }

  private static String translate(String regex) {
    StringBuilder out = new StringBuilder();
    // Java reads "(?" and a second quantifier as its own syntax. POSIX has no meaning for either.
    boolean repeatable = false;
    boolean emptyBranch = true;
    int at = 0;
    while (at < regex.length()) {
      char c = regex.charAt(at++);
      boolean quantifier = "*+?".indexOf(c) >= 0 || (c == '{' && at < regex.length() && Text.isDigit(regex.charAt(at)));
      if (quantifier && !repeatable) {
        throw invalid(regex, "'" + c + "' has nothing to repeat");
      }
      if (emptyBranch && (c == '|' || (c == ')' && at > 1 && regex.charAt(at - 2) == '|'))) {
        throw invalid(regex, "an alternative is empty");
      }
      repeatable = !quantifier && "(|^".indexOf(c) < 0;
      emptyBranch = c == '(' || c == '|';
      if (c == '[') {
        at = translateBracket(regex, at, out);
      } else if (c == '\\') {
        at = translateEscape(regex, at, out);
      } else if (c == '{' && quantifier) {
        int end = regex.indexOf('}', at) < 0 ? regex.length() : regex.indexOf('}', at) + 1;
        out.append(regex, at - 1, end);
        at = end;
      } else if (c == '$') {
        out.append("\\z");
      } else {
        out.append("*+?()|^.".indexOf(c) >= 0 ? String.valueOf(c) : literal(c));
      }
    }
    if (emptyBranch) {
      throw invalid(regex, "an alternative is empty");
    }
    return out.toString();
  }

  private static int translateEscape(String regex, int at, StringBuilder out) {
    if (at == regex.length()) {
      throw invalid(regex, "it ends in a backslash");
    }
    char c = regex.charAt(at);
    out.append(c >= '1' && c <= '9' ? "\\" + c : literal(c));
    return at + 1;
  }

  private static int translateBracket(String regex, int start, StringBuilder out) {
    if (regex.startsWith("[:<:]]", start) || regex.startsWith("[:>:]]", start)) {
      out.append(regex.charAt(start + 2) == '<' ? "\\b(?=\\w)" : "\\b(?<=\\w)");
      return start + "[:<:]]".length();
    }
    boolean negated = regex.startsWith("^", start);
    out.append(negated ? "[^" : "[");
    int first = negated ? start + 1 : start;
    int at = first;
    while (at < regex.length() && (regex.charAt(at) != ']' || at == first)) {
      if (regex.startsWith("[:", at)) {
        int end = regex.indexOf(":]", at + 2);
        String name = end < 0 ? null : CLASSES.get(regex.substring(at + 2, end));
        if (name == null) {
          throw invalid(regex, "unknown character class");
        }
        out.append("\\p{").append(name).append('}');
        at = end + 2;
      } else if (regex.startsWith("[.", at) || regex.startsWith("[=", at)) {
        if (!regex.startsWith(regex.charAt(at + 1) + "]", at + 3)) {
          throw invalid(regex, "a collating element or equivalence class must be a single character");
        }
        out.append(literal(regex.charAt(at + 2)));
        at += "[.x.]".length();
      } else {
        char c = regex.charAt(at);
        out.append(c == '-' && at > first && !regex.startsWith("]", at + 1) ? "-" : literal(c));
        at++;
      }
    }
    if (at == regex.length()) {
      throw invalid(regex, "a '[' is not closed");
    }
    out.append(']');
    return at + 1;
  }

  private static String literal(char c) {
    return "\\x{" + Integer.toHexString(c) + "}";
  }
}
