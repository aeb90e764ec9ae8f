package dev.dxilkit.dxil.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part's bytes, read with every count and offset checked, and the fields decoded from them so far. */
final class PartInput {
  /** Records may share a name, so a small part could otherwise make a huge amount of text. */
  private static final int MOST_TEXT_PER_BYTE = 64;

  private final byte[] bytes;
  private final List<DecodedPart.Field> fields = new ArrayList<>();
  private long position;
  private long textRead;

  PartInput(byte[] bytes) {
    this.bytes = bytes;
  }

  int size() {
    return bytes.length;
  }

  void seek(int offset) {
    position = Integer.toUnsignedLong(offset);
  }

  /** The next {@code count} items, as a buffer of their own. Both numbers are unsigned. */
  ByteBuffer take(int count, int itemSize, String what) {
    double length = (double) Integer.toUnsignedLong(count) * Integer.toUnsignedLong(itemSize);
    if (position + length > bytes.length) {
      throw new DiagnosticException("the part has " + bytes.length + " bytes, too few for " + what + " at offset "
          + position + (count == 1 ? " (" : " (" + Integer.toUnsignedString(count) + " times ")
          + Integer.toUnsignedString(itemSize) + (itemSize == 1 ? " byte)" : " bytes)"));
    }
    ByteBuffer items = ByteBuffer.wrap(bytes).slice((int) position, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    position += (int) length;
    return items;
  }

  int word(String what) {
    return take(1, Integer.BYTES, what).getInt();
  }

  void expectEnd() {
    if (position != bytes.length) {
      throw new DiagnosticException("the part's content ends at offset " + position + ", but it has " + bytes.length
          + " bytes");
    }
  }

  /** The text, in UTF-8, from an offset in a table to the next zero. */
  String stringAt(ByteBuffer table, int offset, String what) {
    int end = offset;
    while (end >= 0 && end < table.limit() && table.get(end) != 0) {
      end++;
    }
    if (end < 0 || end >= table.limit()) {
      throw new DiagnosticException(
          what + " at offset " + Integer.toUnsignedString(offset) + " does not end within the "
              + table.limit() + " bytes that hold it");
    }
    textRead += end - offset + 1;
    if (textRead > (long) MOST_TEXT_PER_BYTE * bytes.length) {
      throw new DiagnosticException("the names come to more than " + MOST_TEXT_PER_BYTE + " times the part's size");
    }
    byte[] text = new byte[end - offset];
    table.get(offset, text);
    return new String(text, UTF_8);
  }

  void field(String name, String value) {
    fields.add(new DecodedPart.Field(name, value));
  }

  void field(String name, int value) {
    field(name, Integer.toUnsignedString(value));
  }

  /** A number with its meaning. The number shows too, so that values without a meaning still differ. */
  void field(String name, int value, @Nullable Object meaning) {
    field(name, Integer.toUnsignedString(value) + " (" + (meaning == null ? "unknown" : meaning) + ")");
  }

  List<DecodedPart.Field> fields() {
    return List.copyOf(fields);
  }
}
