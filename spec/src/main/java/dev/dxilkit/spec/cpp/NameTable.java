package dev.dxilkit.spec.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** NUL-terminated names in one C++ array, where a name that ends another shares its bytes. */
final class NameTable {
  private final Map<String, Integer> offsets = new HashMap<>();
  private final SortedMap<Integer, byte[]> stored = new TreeMap<>();

  NameTable(List<String> names) {
    // In order of their reversed bytes, which C++ compares as signed, a name comes just before those that it ends.
    List<String> sorted = names.stream().distinct().sorted((a, b) -> Arrays.compare(reversed(a), reversed(b))).toList();
    int offset = 0;
    int firstSharer = 0;
    for (int i = 0; i < sorted.size(); i++) {
      if (i + 1 < sorted.size() && sorted.get(i + 1).endsWith(sorted.get(i))) {
        continue;
      }
      byte[] bytes = sorted.get(i).getBytes(UTF_8);
      stored.put(offset, bytes);
      for (String sharer : sorted.subList(firstSharer, i + 1)) {
        offsets.put(sharer, offset + bytes.length - sharer.getBytes(UTF_8).length);
      }
      offset += bytes.length + 1;
      firstSharer = i + 1;
    }
  }

  private static byte[] reversed(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    byte[] reversed = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      reversed[i] = bytes[bytes.length - 1 - i];
    }
    return reversed;
  }

  int offsetOf(String name) {
    return offsets.getOrDefault(name, -1);
  }

  /** The definition of the array. */
  String definition(String arrayName, boolean longStringLiterals) {
    StringBuilder rows = new StringBuilder();
    for (Map.Entry<Integer, byte[]> row : stored.entrySet()) {
      rows.append("  /* ").append(row.getKey()).append(" */ ");
      rows.append(longStringLiterals ? literal(row.getValue()) : characters(row.getValue())).append('\n');
    }
    if (!longStringLiterals) {
      return """
            static const char %s[] = {
          %s  0
          };

          """.formatted(arrayName, stored.isEmpty() ? "  /* dummy */ 0\n" : rows);
    }
    return """

        #ifdef __GNUC__
        #pragma GCC diagnostic push
        #pragma GCC diagnostic ignored "-Woverlength-strings"
        #endif
          static const char %s[] = {
        %s};
        #ifdef __GNUC__
        #pragma GCC diagnostic pop
        #endif

        """.formatted(arrayName, rows);
  }

  private static String literal(byte[] name) {
    StringBuilder text = new StringBuilder("\"");
    for (byte c : name) {
      switch (c) {
        case '\\', '"' -> text.append('\\').append((char) c);
        case '\t' -> text.append("\\t");
        case '\n' -> text.append("\\n");
        default -> text.append(c >= ' ' && c <= '~' ? String.valueOf((char) c) : "\\%03o".formatted(c & 0xff));
      }
    }
    return text.append("\\000\"").toString();
  }

  private static String characters(byte[] name) {
    StringBuilder text = new StringBuilder();
    for (byte c : name) {
      if (c > ' ' && c <= '~') {
        text.append(c == '\\' || c == '\'' ? "'\\" : "'").append((char) c).append("', ");
      } else {
        text.append(c & 0xff).append(", ");
      }
    }
    return text.append("0,").toString();
  }
}
