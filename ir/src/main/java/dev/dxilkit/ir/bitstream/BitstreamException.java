package dev.dxilkit.ir.bitstream;

/** A stream is malformed at some bit. */
public final class BitstreamException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final long bit;

  /** Reports a fault at a bit offset from the start of the stream. */
  public BitstreamException(long bit, String message) {
    super(message);
    this.bit = bit;
  }

  /** Returns the offset in bits from the start of the stream. */
  public long bit() {
    return bit;
  }
}
