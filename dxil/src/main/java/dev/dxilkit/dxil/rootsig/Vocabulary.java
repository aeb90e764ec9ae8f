package dev.dxilkit.dxil.rootsig;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The words of HLSL's grammar for the values of one enumeration, or for the bits of one set of flags. */
enum Vocabulary {
  VISIBILITY("SHADER_VISIBILITY_", 0, "ALL VERTEX HULL DOMAIN GEOMETRY PIXEL AMPLIFICATION MESH"),
  ADDRESS_MODE("TEXTURE_ADDRESS_", 1, "WRAP MIRROR CLAMP BORDER MIRROR_ONCE"),
  COMPARISON("COMPARISON_", 1, "NEVER LESS EQUAL LESS_EQUAL GREATER NOT_EQUAL GREATER_EQUAL ALWAYS"),
  BORDER_COLOR("STATIC_BORDER_COLOR_", 0,
      "TRANSPARENT_BLACK OPAQUE_BLACK OPAQUE_WHITE OPAQUE_BLACK_UINT OPAQUE_WHITE_UINT"),
  FILTER(filters()),
  ROOT_FLAGS(bits("""
      ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT DENY_VERTEX_SHADER_ROOT_ACCESS DENY_HULL_SHADER_ROOT_ACCESS \
      DENY_DOMAIN_SHADER_ROOT_ACCESS DENY_GEOMETRY_SHADER_ROOT_ACCESS DENY_PIXEL_SHADER_ROOT_ACCESS \
      ALLOW_STREAM_OUTPUT LOCAL_ROOT_SIGNATURE DENY_AMPLIFICATION_SHADER_ROOT_ACCESS DENY_MESH_SHADER_ROOT_ACCESS \
      CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED SAMPLER_HEAP_DIRECTLY_INDEXED""")),
  DESCRIPTOR_FLAGS(descriptorFlags());

  static final int DESCRIPTORS_VOLATILE = 0x1;
  static final int DATA_VOLATILE = 0x2;
  static final int DATA_STATIC = 0x8;
  static final int DATA_FLAGS = 0xe;
  static final int KEEPING_BOUNDS_CHECKS = 0x10000;

  private final Map<Integer, String> words;

  Vocabulary(String prefix, int first, String names) {
    this(numbered(prefix, first, names));
  }

  Vocabulary(Map<Integer, String> words) {
    this.words = Map.copyOf(words);
  }

  boolean has(int value) {
    return words.containsKey(value);
  }

  /** The word for a value, or its number if it has none. */
  String spell(int value) {
    String word = words.get(value);
    return word != null ? word : Integer.toUnsignedString(value);
  }

  /** The words for each bit of a value, with bars between them. */
  String spellBits(int bits) {
    StringJoiner text = new StringJoiner(" | ").setEmptyValue("0");
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      text.add(spell(Integer.lowestOneBit(rest)));
    }
    return text.toString();
  }

  /** The value of a word, whatever its case, as in HLSL. */
  @Nullable
  Integer valueOfWord(String word) {
    for (Map.Entry<Integer, String> entry : words.entrySet()) {
      if (entry.getValue().equalsIgnoreCase(word)) {
        return entry.getKey();
      }
    }
    return null;
  }

  Iterable<String> words() {
    return words.values();
  }

  private static Map<Integer, String> numbered(String prefix, int first, String names) {
    Map<Integer, String> words = new HashMap<>();
    for (String name : names.split(" ", -1)) {
      words.put(first + words.size(), prefix + name);
    }
    return words;
  }

  private static Map<Integer, String> bits(String names) {
    Map<Integer, String> words = new HashMap<>();
    for (String name : names.split(" ", -1)) {
      words.put(1 << words.size(), name);
    }
    return words;
  }

  private static Map<Integer, String> descriptorFlags() {
    Map<Integer, String> words = bits(
        "DESCRIPTORS_VOLATILE DATA_VOLATILE DATA_STATIC_WHILE_SET_AT_EXECUTE DATA_STATIC");
    words.put(KEEPING_BOUNDS_CHECKS, "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS");
    return words;
  }

  /** A filter is one of nine ways to pick texels, plus one of four ways to combine them in bits 7 and 8. */
  private static Map<Integer, String> filters() {
    Map<Integer, String> picks = Map.of(0x0, "MIN_MAG_MIP_POINT", 0x1, "MIN_MAG_POINT_MIP_LINEAR",
        0x4, "MIN_POINT_MAG_LINEAR_MIP_POINT", 0x5, "MIN_POINT_MAG_MIP_LINEAR", 0x10, "MIN_LINEAR_MAG_MIP_POINT",
        0x11, "MIN_LINEAR_MAG_POINT_MIP_LINEAR", 0x14, "MIN_MAG_LINEAR_MIP_POINT", 0x15, "MIN_MAG_MIP_LINEAR",
        0x55, "ANISOTROPIC");
    String[] reductions = {"", "COMPARISON_", "MINIMUM_", "MAXIMUM_"};
    Map<Integer, String> words = new HashMap<>();
    for (int reduction = 0; reduction < reductions.length; reduction++) {
      for (Map.Entry<Integer, String> pick : picks.entrySet()) {
        words.put(reduction << 7 | pick.getKey(), "FILTER_" + reductions[reduction] + pick.getValue());
      }
    }
    return words;
  }
}
