package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keywords of opcodes, flags, predicates and calling conventions, for the reader and the printer. */
final class Spellings {
  private static final List<String> FLAG_WORDS = List.of("inalloca", "weak", "volatile", "inbounds", "nusw", "nuw",
      "nsw", "exact", "disjoint", "nneg", "samesign", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn");
  private static final int[] FLAG_BITS = {Flags.INALLOCA, Flags.WEAK, Flags.VOLATILE, Flags.INBOUNDS, Flags.NUSW,
      Flags.NUW, Flags.NSW, Flags.EXACT, Flags.DISJOINT, Flags.NNEG, Flags.SAMESIGN, Flags.REASSOC, Flags.NNAN,
      Flags.NINF, Flags.NSZ, Flags.ARCP, Flags.CONTRACT, Flags.AFN};
  private static final Map<String, Integer> CONVENTIONS =
      Map.of("ccc", 0, "fastcc", 8, "coldcc", 9, "spir_func", 75, "spir_kernel", 76);

  private static final Map<String, Opcode> OPCODES = new HashMap<>();
  private static final Map<String, Predicate> INT_PREDICATES = new HashMap<>();
  private static final Map<String, Predicate> FLOAT_PREDICATES = new HashMap<>();

  static {
    for (Opcode opcode : Opcode.values()) {
      OPCODES.put(opcode.keyword(), opcode);
    }
    for (Predicate predicate : Predicate.values()) {
      (predicate.isFloat() ? FLOAT_PREDICATES : INT_PREDICATES).put(predicate.keyword(), predicate);
    }
  }

  private Spellings() {}

  /** The opcode that a word spells, or null. */
  static @Nullable Opcode opcode(Word word) {
    if (word.opcode == null) {
      word.opcode = OPCODES.get(word.text);
    }
    return word.opcode;
  }

  /** Reads the flags that follow an opcode. */
  static int flags(Lexer lexer, Opcode opcode) {
    int flags = 0;
    while (lexer.kind == Lexer.WORD) {
      Word word = lexer.word;
      if (word.flags < 0) {
        int index = FLAG_WORDS.indexOf(word.text);
        int other = word.text.equals("fast") ? Flags.FAST : 0;
        word.flags = index < 0 ? other : FLAG_BITS[index];
      }
      if (word.flags == 0) {
        break;
      }
      if ((word.flags & ~allowedFlags(opcode)) != 0) {
        throw lexer.error(opcode.keyword() + " cannot be '" + word + "'");
      }
      flags |= word.flags;
      lexer.next();
    }
    return flags;
  }

  static int allowedFlags(Opcode opcode) {
    return switch (opcode) {
      case ADD, SUB, MUL, SHL, TRUNC -> Flags.NUW | Flags.NSW;
      case UDIV, SDIV, LSHR, ASHR -> Flags.EXACT;
      case OR -> Flags.DISJOINT;
      case ZEXT -> Flags.NNEG;
      case UITOFP -> Flags.NNEG | Flags.FAST;
      case ICMP -> Flags.SAMESIGN;
      case GETELEMENTPTR -> Flags.INBOUNDS | Flags.NUSW | Flags.NUW;
      case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP, FPEXT, FPTRUNC, SITOFP, SELECT, PHI, CALL -> Flags.FAST;
      case LOAD, STORE, ATOMICRMW -> Flags.VOLATILE;
      case CMPXCHG -> Flags.VOLATILE | Flags.WEAK;
      case ALLOCA -> Flags.INALLOCA;
      default -> 0;
    };
  }

  /** Appends, each after a space, the flags that follow an opcode. */
  static void appendFlags(StringBuilder out, int flags, Dialect dialect) {
    int left = dialect == Dialect.MODERN ? flags : flags & ~Flags.MODERN_ONLY;
    int fast = dialect == Dialect.MODERN ? Flags.FAST : Flags.REASSOC;
    if ((left & fast) == fast) {
      out.append(" fast");
      left &= ~Flags.FAST;
    }
    for (int i = 0; left != 0 && i < FLAG_BITS.length; i++) {
      if ((left & FLAG_BITS[i]) != 0) {
        out.append(' ').append(FLAG_WORDS.get(i));
      }
    }
  }

  /** Reads the predicate of an {@code icmp} or {@code fcmp}. */
  static Predicate predicate(Lexer lexer, Opcode opcode) {
    Map<String, Predicate> predicates = opcode == Opcode.FCMP ? FLOAT_PREDICATES : INT_PREDICATES;
    Predicate predicate = lexer.kind == Lexer.WORD ? predicates.get(lexer.word.text) : null;
    if (predicate == null) {
      throw lexer.expected("a predicate of " + opcode.keyword());
    }
    lexer.next();
    return predicate;
  }

  /** Reads a calling convention if there is one; otherwise the answer is 0. */
  static int callingConvention(Lexer lexer) {
    if (lexer.kind != Lexer.WORD || lexer.word.type != null) {
      return 0;
    }
    if (lexer.accept("cc")) {
      return (int) lexer.count("a calling convention", 1023);
    }
    Integer convention = CONVENTIONS.get(lexer.word.text);
    if (convention == null) {
      return 0;
    }
    lexer.next();
    return convention;
  }

  /** Appends, after a space, a calling convention other than C's. */
  static void appendCallingConvention(StringBuilder out, int convention) {
    if (convention == 0) {
      return;
    }
    for (Map.Entry<String, Integer> entry : CONVENTIONS.entrySet()) {
      if (entry.getValue() == convention) {
        out.append(' ').append(entry.getKey());
        return;
      }
    }
    out.append(" cc ").append(convention);
  }
}
