package dev.dxilkit.executor.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.memory.Words;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.IllegalFormatException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts together the line that one lane prints. */
final class Printer {
  private final ByteArrayOutputStream text = new ByteArrayOutputStream();
  private final ByteArrayOutputStream conversion = new ByteArrayOutputStream();
  private @Nullable Integer highWord;

  /** Takes a piece, and returns the line once it is whole. */
  @Nullable
  String add(int lane, PrintRegister register, int word) {
    switch (register) {
      case TEXT, CONVERSION -> {
        for (int rest = word; rest != 0; rest >>>= Byte.SIZE) {
          (register == PrintRegister.TEXT ? text : conversion).write(rest);
        }
      }
      case HIGH_WORD -> highWord = word;
      case SIGNED, UNSIGNED, FLOAT -> {
        try {
          text.writeBytes(
              String.format(Locale.ROOT, conversion.toString(UTF_8), number(register, word)).getBytes(UTF_8));
        } catch (IllegalFormatException e) {
          throw new Fault(lane, "prints with the invalid conversion '" + conversion.toString(UTF_8) + "'");
        }
        conversion.reset();
        highWord = null;
      }
      case END -> {
        String line = text.toString(UTF_8);
        text.reset();
        return line.endsWith("\n") ? line.substring(0, line.length() - 1) : line;
      }
    }
    return null;
  }

  private Object number(PrintRegister register, int word) {
    long bits = Words.join(word, highWord == null ? 0 : highWord);
    return switch (register) {
      case SIGNED -> highWord == null ? word : bits;
      case FLOAT -> highWord == null ? (Object) Float.intBitsToFloat(word) : (Object) Double.longBitsToDouble(bits);
      default -> new BigInteger(Long.toUnsignedString(bits));
    };
  }
}
