package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the table of subobjects in an RDAT part, which is a list of sections that point into one another. */
final class SubobjectReader {
  // The kinds of section.
  private static final int STRINGS = 1;
  private static final int INDEX_ARRAYS = 2;
  private static final int SUBOBJECTS = 6;

  // The kinds of subobject.
  private static final int STATE_OBJECT_CONFIG = 0;
  private static final int GLOBAL_ROOT_SIGNATURE = 1;
  private static final int LOCAL_ROOT_SIGNATURE = 2;
  private static final int ASSOCIATION = 8;
  private static final int SHADER_CONFIG = 9;
  private static final int PIPELINE_CONFIG = 10;
  private static final int HIT_GROUP = 11;
  private static final int PIPELINE_CONFIG_WITH_FLAGS = 12;

  /** A kind, a name, and the four words of the largest kind. */
  private static final int RECORD_SIZE = 24;
  private static final int NO_ARRAY = -1;

  private final PartInput in;
  private ByteBuffer strings = ByteBuffer.allocate(0);
  private ByteBuffer arrays = ByteBuffer.allocate(0);

  SubobjectReader(byte[] part) {
    this.in = new PartInput(part);
  }

  List<Subobject> read() {
    in.word("the version");
    ByteBuffer offsets = in.take(in.word("the number of sections"), Integer.BYTES, "the sections' offsets");
    Integer table = null;
    while (offsets.hasRemaining()) {
      int offset = offsets.getInt();
      in.seek(offset);
      int kind = in.word("a section's kind");
      ByteBuffer section = in.take(in.word("a section's size"), 1, "a section");
      strings = kind == STRINGS ? section : strings;
      arrays = kind == INDEX_ARRAYS ? section : arrays;
      table = kind == SUBOBJECTS ? Integer.valueOf(offset + 2 * Integer.BYTES) : table;
    }
    return table == null ? List.of() : table(table);
  }

  private List<Subobject> table(int offset) {
    in.seek(offset);
    int count = in.word("the number of subobjects");
    int size = in.word("a subobject's size");
    if (Integer.compareUnsigned(size, RECORD_SIZE) < 0) {
      throw new DiagnosticException("a subobject has " + size + " bytes, and needs " + RECORD_SIZE);
    }
    List<Subobject> subobjects = new ArrayList<>();
    for (int i = 0; i != count; i++) {
      subobjects.add(subobject(in.take(1, size, "a subobject")));
    }
    return subobjects;
  }

  private Subobject subobject(ByteBuffer record) {
    int kind = record.getInt();
    String name = string(record.getInt());
    int first = record.getInt();
    int second = record.getInt();
    return switch (kind) {
      case STATE_OBJECT_CONFIG -> new Subobject.StateObjectConfig(name, first);
      case GLOBAL_ROOT_SIGNATURE, LOCAL_ROOT_SIGNATURE ->
          new Subobject.RootSignatureBytes(name, kind == LOCAL_ROOT_SIGNATURE, ByteBuffer.allocate(second & 0xffff));
      case ASSOCIATION -> new Subobject.Association(name, string(first), exports(second));
      case SHADER_CONFIG -> new Subobject.ShaderConfig(name, first, second);
      case PIPELINE_CONFIG -> new Subobject.PipelineConfig(name, first, null);
      case PIPELINE_CONFIG_WITH_FLAGS -> new Subobject.PipelineConfig(name, first, second);
      case HIT_GROUP ->
          new Subobject.HitGroup(name, first != 0, string(second), string(record.getInt()), string(record.getInt()));
      default ->
          throw new DiagnosticException(
              "subobject '" + name + "' has the unknown kind " + Integer.toUnsignedString(kind));
    };
  }

  /** An array is its length and then its items, and is named by the index of its first word. */
  private List<String> exports(int array) {
    if (array == NO_ARRAY) {
      return List.of();
    }
    long start = Integer.toUnsignedLong(array);
    long length = Integer.toUnsignedLong(arrayWord(start));
    List<String> exports = new ArrayList<>();
    for (long i = 1; i <= length; i++) {
      exports.add(string(arrayWord(start + i)));
    }
    return List.copyOf(exports);
  }

  private int arrayWord(long index) {
    if (index >= arrays.limit() / Integer.BYTES) {
      throw new DiagnosticException("a list of exports runs past the " + arrays.limit() + " bytes that hold it");
    }
    return arrays.getInt((int) index * Integer.BYTES);
  }

  private String string(int offset) {
    return in.stringAt(strings, offset, "a name");
  }
}
