package dev.dxilkit.spec.java;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Turns the specification's names and sentences into Java's identifiers, literals and comments. */
final class JavaText {
  static final String HEADER = "// Generated from the op specification by --gen-dxil-java. Do not edit.\n";

  /** Between words: a lone capital stays with the word after it, so that FAbs is one word. */
  private static final String WORD_BREAK =
      "[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])|(?<=[0-9])(?=[A-Z][a-z0-9])|(?<=[A-Z0-9][A-Z])(?=[A-Z][a-z])";

  /** Java's keywords, and the names that a method inherits or the generated code uses itself. */
  private static final Set<String> RESERVED = Set.of("""
      abstract assert boolean break byte case catch char class const continue default do double else enum extends
      false final finally float for goto if implements import instanceof int interface long native new null package
      private protected public return short static strictfp super switch synchronized this throw throws transient true
      try void volatile while yield clone equals finalize getClass hashCode notify notifyAll toString wait call
      constant
      """.split("\\s+"));

  private JavaText() {}

  /** {@code CBufferLoadLegacy} as {@code CBUFFER_LOAD_LEGACY}. */
  static String constant(String name) {
    return String.join("_", words(name)).toUpperCase(Locale.ROOT);
  }

  /** {@code RayQuery_Proceed} as {@code RayQueryProceed}. */
  static String type(String name) {
    return joined(words(name), word -> Character.toUpperCase(word.charAt(0)) + word.substring(1), "");
  }

  /** {@code RayQuery_Proceed} as {@code rayQueryProceed}. */
  static String member(String name) {
    String first = words(name).get(0);
    String camel = first.toLowerCase(Locale.ROOT) + type(name).substring(first.length());
    return RESERVED.contains(camel) ? camel + "_" : camel;
  }

  private static List<String> words(String name) {
    List<String> words = new ArrayList<>(List.of(name.replace("NaN", "Nan").split(WORD_BREAK)));
    words.removeIf(String::isEmpty);
    if (words.isEmpty() || Character.isDigit(words.get(0).charAt(0))) {
      words.add(0, "x");
    }
    return words;
  }

  /** Refuses names that differ in the specification but not in Java. */
  static void requireDistinct(List<String> names, UnaryOperator<String> identifier) {
    Map<String, String> seen = new HashMap<>();
    for (String name : names) {
      String other = seen.put(identifier.apply(name), name);
      if (other != null) {
        throw new DiagnosticException("'" + other + "' and '" + name + "' would both be " + identifier.apply(name)
            + " in Java; rename one");
      }
    }
  }

  /** A string literal in ASCII. */
  static String literal(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        out.append('\\').append(c);
      } else if (c < ' ') {
        out.append("\\%03o".formatted((int) c));
      } else if (c > '~') {
        out.append("\\u%04x".formatted((int) c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }

  /** Text for one line of Javadoc, with nothing that could end the comment, start a tag or be a Unicode escape. */
  static String comment(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints().forEach(c -> {
      if (c > '~' || "<>&@\\/{}".indexOf(c) >= 0) {
        out.append("&#").append(c).append(';');
      } else {
        out.append(c < ' ' ? ' ' : (char) c);
      }
    });
    return out.toString();
  }

  static <T> String joined(List<T> items, Function<T, String> text, String separator) {
    return items.stream().map(text).collect(Collectors.joining(separator));
  }

  /** An expression for a list. */
  static <T> String list(List<T> items, Function<T, String> text) {
    return "List.of(" + joined(items, text, ", ") + ")";
  }
}
