package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.stage.Extent;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An RDAT part under construction. Equal strings, arrays and records are stored once. */
final class RuntimeSections {
  private static final class Section {
    final PartOutput out = new PartOutput();
    final Map<Object, Integer> known = new HashMap<>();
    int records;
    int recordSize;
  }

  private final Map<RuntimeTable, Section> sections = new EnumMap<>(RuntimeTable.class);

  RuntimeSections() {
    string("");
  }

  /** The offset of a byte string. */
  int string(String bytes) {
    Section section = section(RuntimeTable.STRINGS);
    return section.known.computeIfAbsent(bytes, key -> section.out.string(bytes));
  }

  /** The offset of some bytes. */
  int bytes(ByteBuffer content) {
    Section section = section(RuntimeTable.BYTES);
    return section.known.computeIfAbsent(content, key -> {
      byte[] copy = new byte[content.limit()];
      content.get(0, copy);
      return section.out.bytes(copy).size() - copy.length;
    });
  }

  /** The index of the word at which an array starts, with its length. */
  int array(List<Integer> items) {
    Section section = section(RuntimeTable.ARRAYS);
    return section.known.computeIfAbsent(items, key -> {
      int start = section.out.size() / Integer.BYTES;
      section.out.word(items.size());
      items.forEach(section.out::word);
      return start;
    });
  }

  int array(Extent extent) {
    return array(List.of(extent.x(), extent.y(), extent.z()));
  }

  /** The index of a record. */
  int record(RuntimeTable table, int... words) {
    Section section = section(table);
    return section.known.computeIfAbsent(IntBuffer.wrap(words), key -> {
      for (int word : words) {
        section.out.word(word);
      }
      section.recordSize = words.length * Integer.BYTES;
      return section.records++;
    });
  }

  byte[] toBytes() {
    PartOutput header = new PartOutput().word(RuntimeTable.VERSION).word(sections.size());
    PartOutput body = new PartOutput();
    for (Map.Entry<RuntimeTable, Section> entry : sections.entrySet()) {
      Section section = entry.getValue();
      byte[] content = section.out.padToWord().toBytes();
      header.word((2 + sections.size()) * Integer.BYTES + body.size());
      body.word(entry.getKey().code);
      if (section.records == 0) {
        body.word(content.length);
      } else {
        body.word(content.length + 2 * Integer.BYTES).word(section.records).word(section.recordSize);
      }
      body.bytes(content);
    }
    return header.bytes(body.toBytes()).toBytes();
  }

  private Section section(RuntimeTable table) {
    return sections.computeIfAbsent(table, key -> new Section());
  }
}
