package dev.dxilkit.ir.bitstream;

/** A layout for records: how the code, and then each operand, is encoded. */
public final class Abbreviation {
  /** The abbreviation ids that the format reserves. Defined abbreviations are numbered after them. */
  static final int END_BLOCK = 0;
  static final int ENTER_BLOCK = 1;
  static final int DEFINE = 2;
  static final int UNABBREVIATED = 3;
  static final int FIRST_DEFINED = 4;

  /** The block that defines abbreviations for other blocks, and its record that says for which. */
  static final int BLOCK_INFO = 0;
  static final int SET_BLOCK_ID = 1;

  static final String CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

  /** The ways to encode a field. They are listed in the order of their numbers in a stream. */
  public enum Encoding {
    LITERAL(0), FIXED(1), VBR(2), ARRAY(3), CHAR6(4), BLOB(5);

    final int number;

    Encoding(int number) {
      this.number = number;
    }
  }

  /**
   * One field of a layout.
   *
   * @param value the value of a literal, or the width in bits of a fixed or variable field
   */
  public record Field(Encoding encoding, long value) {}

  static final long ANY_CODE = -1;

  final Field[] fields;
  /** The one code that the layout is for, or {@link #ANY_CODE}. */
  final long code;

  /** Makes a layout. An array comes second to last, before the field of its elements; a blob comes last. */
  public Abbreviation(Field... fields) {
    this.fields = fields.clone();
    this.code = fields.length > 0 && fields[0].encoding == Encoding.LITERAL ? fields[0].value : ANY_CODE;
  }

  /** A field that always has this value, and takes no bits. */
  public static Field literal(long value) {
    return new Field(Encoding.LITERAL, value);
  }

  /** A field of exactly this many bits. */
  public static Field fixed(int width) {
    return new Field(Encoding.FIXED, width);
  }

  /** A field of as many chunks of this width as its value needs. */
  public static Field vbr(int width) {
    return new Field(Encoding.VBR, width);
  }

  /** A letter, a digit, a dot or an underscore, in six bits. */
  public static Field char6() {
    return new Field(Encoding.CHAR6, 0);
  }

  /** All remaining operands, each encoded as the next field says. */
  public static Field array() {
    return new Field(Encoding.ARRAY, 0);
  }
}
