package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.Atomic.Operation;
import dev.dxilkit.ir.Atomic.Ordering;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.GlobalValue.Visibility;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.bitstream.BitstreamException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How LLVM 3.7 numbers what operands name. In each table, an item's position is its number. */
final class Encodings {
  static final Table<Opcode> CASTS = new Table<>("cast", Opcode.TRUNC, Opcode.ZEXT, Opcode.SEXT, Opcode.FPTOUI,
      Opcode.FPTOSI, Opcode.UITOFP, Opcode.SITOFP, Opcode.FPTRUNC, Opcode.FPEXT, Opcode.PTRTOINT, Opcode.INTTOPTR,
      Opcode.BITCAST, Opcode.ADDRSPACECAST);
  static final Table<Opcode> INT_OPERATORS = new Table<>("integer operator", Opcode.ADD, Opcode.SUB, Opcode.MUL,
      Opcode.UDIV, Opcode.SDIV, Opcode.UREM, Opcode.SREM, Opcode.SHL, Opcode.LSHR, Opcode.ASHR, Opcode.AND, Opcode.OR,
      Opcode.XOR);
  static final Table<Opcode> FLOAT_OPERATORS = new Table<>("floating-point operator", Opcode.FADD, Opcode.FSUB,
      Opcode.FMUL, null, Opcode.FDIV, null, Opcode.FREM);
  static final Table<Operation> ATOMIC_OPERATIONS = new Table<>("atomicrmw operation", Operation.XCHG, Operation.ADD,
      Operation.SUB, Operation.AND, Operation.NAND, Operation.OR, Operation.XOR, Operation.MAX, Operation.MIN,
      Operation.UMAX, Operation.UMIN);
  static final Table<Ordering> ORDERINGS = new Table<>("atomic ordering", null, Ordering.UNORDERED, Ordering.MONOTONIC,
      Ordering.ACQUIRE, Ordering.RELEASE, Ordering.ACQ_REL, Ordering.SEQ_CST);
  static final Table<String> SCOPES = new Table<>("synchronization scope", Atomic.SINGLE_THREAD, "");
  static final Table<Visibility> VISIBILITIES =
      new Table<>("visibility", Visibility.DEFAULT, Visibility.HIDDEN, Visibility.PROTECTED);
  static final Table<Linkage> LINKAGES = new Table<>("linkage", Linkage.EXTERNAL, null, Linkage.APPENDING,
      Linkage.INTERNAL, null, null, null, Linkage.EXTERN_WEAK, Linkage.COMMON, Linkage.PRIVATE, null, null,
      Linkage.AVAILABLE_EXTERNALLY, null, null, null, Linkage.WEAK, Linkage.WEAK_ODR, Linkage.LINKONCE,
      Linkage.LINKONCE_ODR);
  static final Table<String> ATTRIBUTES = new Table<>("attribute", null, "align", "alwaysinline", "byval", "inlinehint",
      "inreg", "minsize", "naked", "nest", "noalias", "nobuiltin", "nocapture", "noduplicate", "noimplicitfloat",
      "noinline", "nonlazybind", "noredzone", "noreturn", "nounwind", "optsize", "readnone", "readonly", "returned",
      "returns_twice", "signext", "alignstack", "ssp", "sspreq", "sspstrong", "sret", "sanitize_address",
      "sanitize_thread", "sanitize_memory", "uwtable", "zeroext", "builtin", "cold", "optnone", "inalloca", "nonnull",
      "jumptable", "dereferenceable", "dereferenceable_or_null", "convergent", "safestack", "argmemonly");

  /** The exponent of the largest alignment. */
  static final int MAX_ALIGNMENT_LOG = 29;

  /** The largest number of a calling convention, and a mask for it. */
  static final int MAX_CONVENTION = 1023;

  /** The model's flag for each bit of an operator's flags operand. */
  private static final int[] WRAP_FLAGS = {Flags.NUW, Flags.NSW};
  private static final int[] EXACT_FLAGS = {Flags.EXACT};
  private static final int[] FAST_MATH_FLAGS = {Flags.REASSOC, Flags.NNAN, Flags.NINF, Flags.NSZ, Flags.ARCP};
  private static final int[] NO_FLAGS = {};

  private Encodings() {}

  static final class Table<T> {
    private final String noun;
    private final List<@Nullable T> items = new ArrayList<>();

    @SafeVarargs
    Table(String noun, @Nullable T... items) {
      this.noun = noun;
      for (T item : items) {
        this.items.add(item);
      }
    }

    /** The item with a number that was read at {@code bit}. */
    T decode(long number, long bit) {
      T item = number >= 0 && number < items.size() ? items.get((int) number) : null;
      if (item == null) {
        throw new BitstreamException(bit, "DXIL has no " + noun + " with the number " + Long.toUnsignedString(number));
      }
      return item;
    }

    int encode(T item) {
      int number = items.indexOf(item);
      if (number < 0) {
        throw new UnwritableException("the " + noun + " '" + item + "'");
      }
      return number;
    }
  }

  static Table<Opcode> operators(Type type) {
    return type.scalar() instanceof FloatType ? FLOAT_OPERATORS : INT_OPERATORS;
  }

  static int decodeFlags(Opcode opcode, long bits) {
    int[] meanings = flagsOf(opcode);
    int flags = 0;
    for (int i = 0; i < meanings.length; i++) {
      flags |= (bits >> i & 1) == 0 ? 0 : meanings[i];
    }
    // "Unsafe algebra" implies every other fast-math flag.
    return (flags & Flags.REASSOC) == 0 ? flags : Flags.FAST;
  }

  /** Flags only permit optimizations, so those that 3.7 lacks can go. Its lowest fast-math bit needs all the others. */
  static int encodeFlags(Opcode opcode, int flags) {
    int fast = Flags.FAST & ~Flags.MODERN_ONLY;
    int kept = (flags & fast) == fast ? flags : flags & ~Flags.REASSOC;
    int[] meanings = flagsOf(opcode);
    int bits = 0;
    for (int i = 0; i < meanings.length; i++) {
      bits |= (kept & meanings[i]) == 0 ? 0 : 1 << i;
    }
    return bits;
  }

  private static int[] flagsOf(Opcode opcode) {
    return switch (opcode) {
      case ADD, SUB, MUL, SHL -> WRAP_FLAGS;
      case UDIV, SDIV, LSHR, ASHR -> EXACT_FLAGS;
      case FADD, FSUB, FMUL, FDIV, FREM, FCMP -> FAST_MATH_FLAGS;
      default -> NO_FLAGS;
    };
  }

  static int decodeAlignment(long number, long bit) {
    if (number < 0 || number > MAX_ALIGNMENT_LOG + 1) {
      throw new BitstreamException(bit, "the alignment has the invalid number " + Long.toUnsignedString(number));
    }
    return 1 << (int) number >> 1;
  }

  static int encodeAlignment(int bytes) {
    if (Integer.bitCount(bytes) > 1 || bytes >>> (MAX_ALIGNMENT_LOG + 1) != 0) {
      throw new UnwritableException("an alignment of " + Integer.toUnsignedString(bytes));
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(bytes);
  }

  static int encodeConvention(int convention) {
    if ((convention & ~MAX_CONVENTION) != 0) {
      throw new UnwritableException("the calling convention " + convention);
    }
    return convention;
  }

  /** Integers and phi operands keep their magnitude above their sign. Minus zero stands for the least number. */
  static long decodeSigned(long number) {
    if ((number & 1) == 0) {
      return number >>> 1;
    }
    return number == 1 ? Long.MIN_VALUE : -(number >>> 1);
  }

  static long encodeSigned(long value) {
    return value >= 0 ? value << 1 : -value << 1 | 1;
  }

  /** Whether a node's field cannot be null, and so is a plain number where other references add 1. */
  static boolean isRequired(MdKind kind, int field) {
    return kind == MdKind.LOCATION && kind.fields().get(field).name().equals("scope");
  }

  /** Whether a vector or array of this type can be one record of plain numbers. */
  static boolean isDataElement(Type type) {
    return type == Types.FLOAT || type == Types.DOUBLE || type.isInt(8) || type.isInt(16) || type.isInt(32)
        || type.isInt(64);
  }
}
