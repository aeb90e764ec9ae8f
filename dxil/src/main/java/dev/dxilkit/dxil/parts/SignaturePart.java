package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Reads an ISG1, OSG1 or PSG1 part. */
public final class SignaturePart {
  static final int HEADER_SIZE = 8;
  static final int ROW_SIZE = 32;
  private static final int STREAM_AND_NAME_SIZE = 8;
  private static final int REGISTER_OFFSET = 20;

  /**
   * One register of one element, with Direct3D's numbers.
   *
   * @param register -1 where the element has none
   * @param usage for an input the components that are always read, and for an output those that are never written
   */
  public record Row(int stream, String name, int index, int systemValue, int componentType, int register, int mask,
      int usage, int minimumPrecision) {

    /** The short name in DXC's listings, such as {@code POS} or {@code NONE}. */
    public String systemValueName() {
      return SystemValue.nameOf(systemValue);
    }

    /** The scalar type, such as {@code float} or {@code uint16}. */
    public String formatName() {
      return RegisterType.nameOf(componentType);
    }
  }

  private SignaturePart() {}

  /**
   * The rows, in the part's order.
   *
   * @throws DiagnosticException if the part is damaged
   */
  public static List<Row> read(byte[] part) {
    return rows(new PartInput(part));
  }

  /** The letters of the components in a mask, such as {@code xz}. */
  public static String components(int mask) {
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      if ((mask >> i & 1) != 0) {
        letters.append("xyzw".charAt(i));
      }
    }
    return letters.toString();
  }

  /** Whether a part is a well-formed one with some rows swapped that have the same stream, register and name. */
  static boolean differsOnlyInTies(byte[] part, byte[] wellFormed) {
    ByteBuffer actual = ByteBuffer.wrap(part);
    ByteBuffer expected = ByteBuffer.wrap(wellFormed).order(ByteOrder.LITTLE_ENDIAN);
    int end = HEADER_SIZE + ROW_SIZE * expected.getInt(0);
    if (part.length != wellFormed.length || !same(part, wellFormed, 0, HEADER_SIZE)
        || !same(part, wellFormed, end, part.length)) {
      return false;
    }
    List<ByteBuffer> actualRows = new ArrayList<>();
    List<ByteBuffer> expectedRows = new ArrayList<>();
    for (int at = HEADER_SIZE; at < end; at += ROW_SIZE) {
      if (!same(part, wellFormed, at, at + STREAM_AND_NAME_SIZE)
          || !same(part, wellFormed, at + REGISTER_OFFSET, at + REGISTER_OFFSET + Integer.BYTES)) {
        return false;
      }
      actualRows.add(actual.slice(at, ROW_SIZE));
      expectedRows.add(expected.slice(at, ROW_SIZE));
    }
    Collections.sort(actualRows);
    Collections.sort(expectedRows);
    return actualRows.equals(expectedRows);
  }

  private static boolean same(byte[] some, byte[] others, int from, int to) {
    return Arrays.equals(some, from, to, others, from, to);
  }

  static void decode(PartInput in) {
    List<Row> rows = rows(in);
    in.field("ParamCount", rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      String prefix = "Params[" + i + "].";
      in.field(prefix + "Stream", row.stream());
      in.field(prefix + "SemanticName", row.name());
      in.field(prefix + "SemanticIndex", row.index());
      in.field(prefix + "SystemValue", row.systemValue(), row.systemValueName());
      in.field(prefix + "CompType", row.componentType(), RegisterType.nameOf(row.componentType()));
      in.field(prefix + "Register", row.register());
      maskField(in, prefix + "Mask", row.mask());
      maskField(in, prefix + "AlwaysReadsOrNeverWrites", row.usage());
      in.field(prefix + "MinPrecision", row.minimumPrecision());
    }
  }

  static void maskField(PartInput in, String name, int mask) {
    in.field(name, mask, (mask & 0xf) == 0 ? "none" : components(mask));
  }

  private static List<Row> rows(PartInput in) {
    ByteBuffer whole = in.take(in.size(), 1, "itself");
    in.seek(0);
    int count = in.word("the number of rows");
    in.seek(in.word("the offset of the rows"));
    ByteBuffer table = in.take(count, ROW_SIZE, "the rows");
    List<Row> rows = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int stream = table.getInt();
      String name = in.stringAt(whole, table.getInt(), "a semantic name");
      int index = table.getInt();
      int systemValue = table.getInt();
      int componentType = table.getInt();
      int register = table.getInt();
      int masks = table.getInt();
      rows.add(new Row(stream, name, index, systemValue, componentType, register, masks & 0xff, masks >> 8 & 0xff,
          table.getInt()));
    }
    return rows;
  }
}
