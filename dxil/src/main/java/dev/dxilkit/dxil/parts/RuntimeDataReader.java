package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads an RDAT part, which is a list of sections that point into one another. Damage gives a {@link
 * DiagnosticException}.
 */
final class RuntimeDataReader {
  /** Records may share an array, so a small part could otherwise make a huge amount of text. */
  private static final int MOST_ITEMS_PER_BYTE = 16;

  private final PartInput in;
  private final Map<Integer, ByteBuffer> sections = new HashMap<>();
  private long itemsRead;

  RuntimeDataReader(PartInput in) {
    this.in = in;
    int version = in.word("the version");
    if (version != RuntimeTable.VERSION) {
      throw new DiagnosticException("the version is " + version + ", but must be " + RuntimeTable.VERSION);
    }
    ByteBuffer offsets = in.take(in.word("the number of sections"), Integer.BYTES, "the sections' offsets");
    while (offsets.hasRemaining()) {
      in.seek(offsets.getInt());
      sections.put(in.word("a section's kind"), in.take(in.word("a section's size"), 1, "a section"));
    }
    in.expectEnd();
  }

  /** Names every field of every table. */
  void decode() {
    List<Subobject> subobjects = SubobjectRecords.read(this);
    for (RuntimeTable table : RuntimeTable.values()) {
      if (table.label.isEmpty() || !sections.containsKey(table.code)) {
        continue;
      }
      List<int[]> records = records(table, 2);
      String[] fields = table.fields.split(" ", -1);
      in.field(table.label, records.size());
      for (int i = 0; i < records.size(); i++) {
        String prefix = table.label + "[" + i + "]";
        if (table == RuntimeTable.SUBOBJECTS) {
          in.field(prefix, subobjects.get(i).declaration());
          continue;
        }
        for (int at = 0; at < records.get(i).length; at++) {
          field(prefix + ".", at < fields.length ? fields[at] : "Word" + at, records.get(i)[at]);
        }
      }
    }
  }

  private void field(String prefix, String field, int word) {
    String name = prefix + (Character.isLetter(field.charAt(0)) ? field : field.substring(1));
    switch (Character.isLetter(field.charAt(0)) ? field : field.substring(0, 1)) {
      case "$" -> in.field(name, MangledNames.printable(string(word)));
      case "&" -> in.field(name, strings(word).stream().map(MangledNames::printable).toList().toString());
      case "*" -> in.field(name, array(word).toString());
      case "Class" -> in.field(name, word, ResourceClass.of(word));
      case "ShaderKind" -> in.field(name, word, Stage.ofKind(word));
      case "LaunchType" -> in.field(name, word, NodeLaunch.of(word));
      case "MinShaderTarget" -> in.field(name, word, (word >> 4 & 15) + "." + (word & 15));
      case "FeatureInfo1", "FeatureInfo2", "ShaderStageFlag" -> in.field(name, "0x" + Integer.toHexString(word));
      default -> in.field(name, word);
    }
  }

  /** The records of a table, each of which must have at least so many words. */
  List<int[]> records(RuntimeTable table, int leastWords) {
    ByteBuffer section = sections.get(table.code);
    if (section == null) {
      return List.of();
    }
    ByteBuffer header = slice(table, 0, 2L * Integer.BYTES, "a table's header");
    long count = Integer.toUnsignedLong(header.getInt());
    long size = Integer.toUnsignedLong(header.getInt());
    if (size < (long) leastWords * Integer.BYTES) {
      throw new DiagnosticException("a record of " + table.label + " has " + size + " bytes, which is too few");
    }
    List<int[]> records = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      ByteBuffer record = slice(table, header.limit() + i * size, size, "a record of " + table.label);
      records.add(new int[record.limit() / Integer.BYTES]);
      record.asIntBuffer().get(records.getLast());
    }
    return records;
  }

  String string(int offset) {
    return in.stringAt(sections.getOrDefault(RuntimeTable.STRINGS.code, ByteBuffer.allocate(0)), offset, "a name");
  }

  List<String> strings(int array) {
    return array(array).stream().map(this::string).toList();
  }

  List<Integer> array(int index) {
    if (index == RuntimeTable.NONE) {
      return List.of();
    }
    long start = Integer.toUnsignedLong(index) * Integer.BYTES;
    long length = Integer.toUnsignedLong(slice(RuntimeTable.ARRAYS, start, Integer.BYTES, "an array").getInt());
    ByteBuffer words = slice(RuntimeTable.ARRAYS, start + Integer.BYTES, length * Integer.BYTES, "an array");
    itemsRead += length;
    if (itemsRead > (long) MOST_ITEMS_PER_BYTE * in.size()) {
      throw new DiagnosticException("the arrays come to more than " + MOST_ITEMS_PER_BYTE + " items for each byte");
    }
    List<Integer> items = new ArrayList<>();
    while (words.hasRemaining()) {
      items.add(words.getInt());
    }
    return items;
  }

  ByteBuffer bytes(int offset, int size) {
    return slice(RuntimeTable.BYTES, Integer.toUnsignedLong(offset), Integer.toUnsignedLong(size), "a root signature")
        .asReadOnlyBuffer();
  }

  private ByteBuffer slice(RuntimeTable table, long offset, long size, String what) {
    ByteBuffer section = sections.getOrDefault(table.code, ByteBuffer.allocate(0));
    if (offset + size > section.limit()) {
      throw new DiagnosticException(what + " runs past the " + section.limit() + " bytes that hold it");
    }
    return section.slice((int) offset, (int) size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
