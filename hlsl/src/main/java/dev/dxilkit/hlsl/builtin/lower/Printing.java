package dev.dxilkit.hlsl.builtin.lower;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.PrintRegister;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Generates {@code printf}, for a shader that is only run here. A vector prints all its components. */
final class Printing {
  /** C's conversions of numbers. Sizes are ignored, and so is Vulkan's length of a vector. */
  private static final Pattern CONVERSION =
      Pattern.compile("%([-+ 0#]*\\d{0,2}(?:\\.\\d{1,2})?)(?:v\\d)?[hl]{0,2}(.?)");

  private final Generator generator;
  private final Code code;

  private Printing(Generator generator) {
    this.generator = generator;
    this.code = generator.code();
  }

  static void generate(Generator generator, Expr.Builtin call) {
    List<Expr> arguments = call.arguments();
    if (arguments.isEmpty() || !(arguments.getFirst() instanceof Expr.Text format)) {
      throw generator.error("printf takes a string literal first");
    }
    // An argument may print too, so all are evaluated before the line starts.
    List<Value[]> values = new ArrayList<>();
    for (Expr argument : arguments.subList(1, arguments.size())) {
      values.add(generator.scalars(argument));
    }
    generator.at(call.at());
    new Printing(generator).line(format.text(), arguments.subList(1, arguments.size()), values);
  }

  private void line(String format, List<Expr> arguments, List<Value[]> values) {
    Matcher conversion = CONVERSION.matcher(format);
    int done = 0;
    int next = 0;
    for (; conversion.find(); done = conversion.end()) {
      text(PrintRegister.TEXT, format.substring(done, conversion.start()));
      if (conversion.group().equals("%%")) {
        text(PrintRegister.TEXT, "%");
        continue;
      }
      if (next == arguments.size() || !(arguments.get(next).type().numeric() instanceof NumericType type)) {
        throw generator.error("printf needs a number, a vector or a matrix for '" + conversion.group() + "'");
      }
      String spelling = spelling(conversion);
      Value[] scalars = values.get(next++);
      for (int i = 0; i < scalars.length; i++) {
        text(PrintRegister.TEXT, i == 0 ? "" : ", ");
        text(PrintRegister.CONVERSION, spelling);
        number(conversion.group(2), scalars[i], type.kind());
      }
    }
    if (next < arguments.size()) {
      throw generator.error("printf's format takes " + next + " arguments, not " + arguments.size());
    }
    text(PrintRegister.TEXT, format.substring(done));
    store(PrintRegister.END, Constants.i32(0));
  }

  private String spelling(Matcher conversion) {
    String letter = conversion.group(2);
    String spelling = "%" + conversion.group(1) + switch (letter) {
      case "d", "i", "u" -> "d";
      case "g" -> conversion.group(1).contains(".") ? "g" : "s";
      case "x", "X", "f", "e", "E" -> letter;
      default -> "?";
    };
    try {
      var unused = String.format(Locale.ROOT, spelling, isFloat(letter) ? (Object) 0.0 : (Object) 0L);
      return spelling;
    } catch (IllegalFormatException e) {
      throw generator.error("printf has no conversion '" + conversion.group() + "'; it has %d, %u, %x, %f, %e and %g");
    }
  }

  private static boolean isFloat(String letter) {
    return "feEg".contains(letter);
  }

  /** The argument is converted to what the letter asks for, as by a cast. */
  private void number(String letter, Value value, ScalarKind kind) {
    boolean wide = value.type().bits() == Long.SIZE;
    if (isFloat(letter)) {
      if (wide) {
        Value words = code.op(DxilOp.SPLIT_DOUBLE, Types.DOUBLE, code.convert(value, kind, ScalarKind.DOUBLE));
        store(PrintRegister.HIGH_WORD, code.ir().extractValue(words, 1));
        store(PrintRegister.FLOAT, code.ir().extractValue(words, 0));
      } else {
        store(PrintRegister.FLOAT, code.cast(Opcode.BITCAST, code.convert(value, kind, ScalarKind.FLOAT), Types.I32));
      }
      return;
    }
    boolean signed = "di".contains(letter);
    Value integer = code.convert(value, kind,
        wide ? (signed ? ScalarKind.INT64 : ScalarKind.UINT64) : signed ? ScalarKind.INT : ScalarKind.UINT);
    if (wide) {
      store(PrintRegister.HIGH_WORD, code.resize(code.binary(Opcode.LSHR, integer, Integer.SIZE), Types.I32, false));
    }
    store(signed ? PrintRegister.SIGNED : PrintRegister.UNSIGNED, code.resize(integer, Types.I32, false));
  }

  private void text(PrintRegister register, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(bytes, (bytes.length + 3) & -4)).order(ByteOrder.LITTLE_ENDIAN);
    while (words.hasRemaining()) {
      store(register, Constants.i32(words.getInt()));
    }
  }

  private void store(PrintRegister register, Value word) {
    code.op(DxilOp.TEMP_REG_STORE, Types.I32, Constants.i32(register.index()), word);
  }
}
