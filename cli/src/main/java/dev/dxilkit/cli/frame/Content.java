package dev.dxilkit.cli.frame;

import java.io.IOException;
import java.io.OutputStream;

/** An output that is written as it is made. The stream has no buffer, and stays open. */
@FunctionalInterface
public interface Content {
  void writeTo(OutputStream stream) throws IOException;

  /** An output that is already complete. */
  static Content of(byte[] bytes) {
    return stream -> stream.write(bytes);
  }
}
