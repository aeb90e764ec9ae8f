package dev.dxilkit.executor.yaml;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.executor.pipeline.Format;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A YAML value that knows its place, with getters that report a wrong shape there. */
final class Node {
  private final Document document;
  private final int position;
  private final @Nullable String text;
  private final @Nullable List<Node> children;
  private final boolean mapping;

  /** A scalar has text. A sequence has children, and a mapping has its keys and values in turn as children. */
  Node(Document document, int position, @Nullable String text, @Nullable List<Node> children, boolean mapping) {
    this.document = document;
    this.position = position;
    this.text = text;
    this.children = children;
    this.mapping = mapping;
  }

  Place place() {
    return document.place(position);
  }

  DiagnosticException error(String message) {
    return document.error(position, message);
  }

  String text() {
    if (text == null) {
      throw error("expected a single value here");
    }
    return text;
  }

  boolean isList() {
    return children != null && !mapping;
  }

  /** Returns a sequence's items. A key with nothing after it is an empty sequence. */
  List<Node> items() {
    if ("".equals(text)) {
      return List.of();
    }
    if (children == null || mapping) {
      throw error("expected a list here");
    }
    return children;
  }

  private List<Node> entries() {
    if ("".equals(text)) {
      return List.of();
    }
    if (children == null || !mapping) {
      throw error("expected keys and values here");
    }
    return children;
  }

  /** Refuses repeated keys, and keys that are neither listed nor meant for another graphics API. */
  Node allow(String... keys) {
    List<String> allowed = List.of(keys);
    List<Node> entries = entries();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < entries.size(); i += 2) {
      Node key = entries.get(i);
      String name = key.text();
      if (!allowed.contains(name) && !name.startsWith("Vulkan") && !name.startsWith("Metal")) {
        throw key.unknown("key", allowed);
      }
      if (!seen.add(name)) {
        throw key.error("the key '" + name + "' is given twice");
      }
    }
    return this;
  }

  @Nullable
  Node find(String key) {
    List<Node> entries = entries();
    for (int i = 0; i < entries.size(); i += 2) {
      if (key.equals(entries.get(i).text)) {
        return entries.get(i + 1);
      }
    }
    return null;
  }

  Node get(String key) {
    Node value = find(key);
    if (value == null) {
      throw error("the key '" + key + "' is missing here");
    }
    return value;
  }

  List<Node> list(String key) {
    Node value = find(key);
    return value == null ? List.of() : value.items();
  }

  /** Returns a whole number from 0 to {@code max}. */
  int count(int max) {
    long value = Numbers.bits(this, Format.UINT64);
    if (value < 0 || value > max) {
      throw error("expected at most " + max + " here");
    }
    return (int) value;
  }

  int count(String key, int absent) {
    Node value = find(key);
    return value == null ? absent : value.count(Integer.MAX_VALUE);
  }

  int unsigned() {
    return (int) Numbers.bits(this, Format.UINT32);
  }

  double real() {
    return Double.longBitsToDouble(Numbers.bits(this, Format.FLOAT64));
  }

  double real(String key, double absent) {
    Node value = find(key);
    return value == null ? absent : value.real();
  }

  boolean flag(String key, boolean absent) {
    Node value = find(key);
    if (value == null) {
      return absent;
    }
    return switch (value.text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "on", "1" -> true;
      case "false", "no", "n", "off", "0" -> false;
      default -> throw value.error("expected true or false here");
    };
  }

  /** Returns the text, which must be one of the choices. */
  String oneOf(String what, String... choices) {
    if (!List.of(choices).contains(text())) {
      throw unknown(what, List.of(choices));
    }
    return text();
  }

  /** Returns the constant that the text spells: {@code MIRROR_ONCE} is MirrorOnce, unless it spells itself. */
  <E extends Enum<E>> E constant(String what, E[] constants) {
    List<String> spellings = new ArrayList<>();
    for (E constant : constants) {
      String own = constant.toString();
      String spelling = own.equals(constant.name()) && !(constant instanceof Format) ? camelCase(own) : own;
      if (spelling.equals(text())) {
        return constant;
      }
      spellings.add(spelling);
    }
    throw unknown(what, spellings);
  }

  <E extends Enum<E>> E constant(String key, E[] constants, E absent) {
    Node value = find(key);
    return value == null ? absent : value.constant(key, constants);
  }

  /** Returns what the text names. */
  <T> T lookUp(String what, Map<String, T> declared) {
    T found = declared.get(text());
    if (found == null) {
      throw unknown(what, declared.keySet());
    }
    return found;
  }

  /** Enters a value under the name that this node gives. */
  <T> void declare(String what, Map<String, T> declared, T value) {
    if (declared.putIfAbsent(text(), value) != null) {
      throw error("the " + what + " '" + text() + "' is declared twice");
    }
  }

  private DiagnosticException unknown(String what, Iterable<String> known) {
    return error("unknown " + what + " '" + text() + "'" + Suggestions.didYouMean(text(), known));
  }

  private static String camelCase(String name) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '_') {
        result.append(i == 0 || name.charAt(i - 1) == '_' ? c : Character.toLowerCase(c));
      }
    }
    return result.toString();
  }
}
