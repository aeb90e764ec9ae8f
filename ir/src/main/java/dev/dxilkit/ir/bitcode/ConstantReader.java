package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.bitcode.Codes.InConstants;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads blocks of constants into the value table. */
final class ConstantReader {
  /** Constants share their parts, so a few records could stand for one too large to print. */
  private static final long MAX_AGGREGATE_PARTS = 1 << 22;
  private static final long MAX_EXPRESSION_PARTS = 1 << 16;

  /** A constant made of others, which may come later in the block. */
  private static final class Pending {
    final int code;
    final Type type;
    final long[] operands;
    final long bit;
    @Nullable Constant built;
    int depth;
    long spelledParts = 1;

    Pending(BitstreamReader in, Type type) {
      this.code = in.code();
      this.type = type;
      this.operands = in.operands();
      this.bit = in.position();
    }

    long operand(int index) {
      if (index >= operands.length) {
        throw new BitstreamException(bit, "a constant's record has too few operands");
      }
      return operands[index];
    }
  }

  private final BitstreamReader in;
  private final TypeReader types;
  private final ValueTable values;
  private final Faults faults;
  /** Each is a {@link Constant} or a {@link Pending}. */
  private final List<Object> entries = new ArrayList<>();
  private final IdentityHashMap<Constant, Pending> composites = new IdentityHashMap<>();
  private int level;

  ConstantReader(BitstreamReader in, TypeReader types, ValueTable values, Faults faults) {
    this.in = in;
    this.types = types;
    this.values = values;
    this.faults = faults;
  }

  void readBlock() {
    entries.clear();
    level = 0;
    Type type = Types.I32;
    while (in.nextRecord()) {
      if (in.code() != InConstants.SET_TYPE) {
        entries.add(readEntry(type));
        continue;
      }
      type = types.get(in.operand(0));
      if (!TypeReader.isData(type)) {
        throw in.fault("a constant cannot have the type " + type);
      }
    }
    Constant[] constants = new Constant[entries.size()];
    for (int i = 0; i < constants.length; i++) {
      constants[i] = entries.get(i) instanceof Pending pending ? build(pending) : (Constant) entries.get(i);
    }
    for (Constant constant : constants) {
      values.add(constant);
    }
  }

  private Object readEntry(Type type) {
    return switch (in.code()) {
      case InConstants.NULL -> Constants.zero(type);
      case InConstants.UNDEF -> Constants.undef(type);
      case InConstants.INTEGER -> type instanceof IntType integer
          ? Constants.of(integer, Encodings.decodeSigned(in.operand(0)))
          : misfit("an INTEGER record", "an integer", type, in.position());
      case InConstants.WIDE_INTEGER -> type instanceof IntType integer
          ? readWideInteger(integer)
          : misfit("a WIDE_INTEGER record", "an integer", type, in.position());
      case InConstants.FLOAT -> type instanceof FloatType floating
          ? new ConstantFloat(floating, in.operand(0))
          : misfit("a FLOAT record", "half, float or double", type, in.position());
      case InConstants.STRING, InConstants.C_STRING, InConstants.DATA -> readData(type);
      default -> new Pending(in, type);
    };
  }

  private Constant readWideInteger(IntType type) {
    BigInteger value = BigInteger.ZERO;
    for (int i = Math.clamp(in.size() - 1L, 0, type.bits() / Long.SIZE); i >= 0; i--) {
      BigInteger word = new BigInteger(Long.toUnsignedString(Encodings.decodeSigned(in.operand(i))));
      value = value.shiftLeft(Long.SIZE).or(word);
    }
    return new ConstantInt(type, value);
  }

  private Constant readData(Type type) {
    int count = in.size() + (in.code() == InConstants.C_STRING ? 1 : 0);
    if (type instanceof StructType || count == 0 || type.memberCount() != count
        || !Encodings.isDataElement(type.member(0))) {
      return misfit("a DATA record", count + " x i8, i16, i32, i64, float or double", type, in.position());
    }
    Type element = type.member(0);
    List<Constant> elements = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      long bits = i < in.size() ? in.operand(i) : 0;
      elements.add(element instanceof IntType integer
          ? Constants.of(integer, bits)
          : new ConstantFloat((FloatType) element, bits));
    }
    return Constants.aggregate(type, elements);
  }

  /** Reports a record that does not suit its type, and returns a stand-in. */
  private Constant misfit(String record, String expected, Type type, long bit) {
    return checked(Constants.undef(type), Faults.mismatch(record, expected, type), bit);
  }

  private Constant checked(Constant constant, @Nullable String problem, long bit) {
    if (problem != null) {
      faults.add(bit, problem, constant);
    }
    return constant;
  }

  private Constant build(Pending pending) {
    if (pending.built == null) {
      level++;
      checkDepth(pending, level);
      pending.built = switch (pending.code) {
        case InConstants.AGGREGATE -> aggregate(pending);
        case InConstants.CAST -> cast(pending);
        case InConstants.GEP, InConstants.INBOUNDS_GEP -> gep(pending);
        case InConstants.BINARY -> binary(pending);
        case InConstants.COMPARE -> compare(pending);
        case InConstants.SELECT -> expression(Opcode.SELECT, pending, part(pending, 0),
            part(pending, 1, pending.type), part(pending, 2, pending.type));
        case InConstants.EXTRACT_ELEMENT ->
            expression(Opcode.EXTRACTELEMENT, pending, typedPart(pending, 0), typedPart(pending, 2));
        case InConstants.INSERT_ELEMENT -> expression(Opcode.INSERTELEMENT, pending, part(pending, 0, pending.type),
            part(pending, 1, pending.type.scalar()), typedPart(pending, 2));
        case InConstants.MODERN_GEP ->
            checked(gep(pending), "a constant getelementptr has the record code 32 of a later"
                + " LLVM; DXIL's is 12 (CE_GEP), and DXC reads this one as undef", pending.bit);
        default -> checked(Constants.undef(pending.type),
            "DXIL has no constant with the record code " + pending.code, pending.bit);
      };
      composites.putIfAbsent(pending.built, pending);
      level--;
    }
    return pending.built;
  }

  private static Constant expression(Opcode opcode, Pending pending, Constant... operands) {
    return new ConstantExpr(opcode, pending.type, List.of(operands), 0, null, null);
  }

  private Constant aggregate(Pending pending) {
    int count = pending.operands.length;
    if (count == 0 || pending.type.memberCount() != count) {
      return misfit("an AGGREGATE record", "one with " + count + " members", pending.type, pending.bit);
    }
    List<Constant> elements = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      elements.add(part(pending, i, pending.type.member(i)));
    }
    return Constants.aggregate(pending.type, elements);
  }

  private Constant cast(Pending pending) {
    Opcode opcode = Encodings.CASTS.decode(pending.operand(0), pending.bit);
    Constant operand = typedPart(pending, 1);
    if (opcode == Opcode.BITCAST && operand.type().equals(pending.type)) {
      return operand;
    }
    String problem = TypeChecks.checkCast(opcode, operand.type(), pending.type);
    return checked(ConstantExpr.cast(opcode, operand, pending.type), problem, pending.bit);
  }

  private Constant gep(Pending pending) {
    // The source type came late in LLVM's history, and makes the number of operands odd.
    int first = pending.operands.length % 2;
    Constant base = typedPart(pending, first);
    Type source = first == 1 ? types.get(pending.operand(0)) : TypeChecks.pointee(base.type(), pending.bit);
    List<Constant> operands = new ArrayList<>();
    for (int i = first + 2; i < pending.operands.length; i += 2) {
      operands.add(typedPart(pending, i));
    }
    Type type = TypeChecks.ofGep(source, base, operands, pending.bit);
    operands.addFirst(base);
    int flags = pending.code == InConstants.INBOUNDS_GEP ? Flags.INBOUNDS : 0;
    return checked(new ConstantExpr(Opcode.GETELEMENTPTR, type, operands, flags, source, null),
        TypeChecks.checkPointer("in a CE_GEP record, the base", source, base), pending.bit);
  }

  private Constant binary(Pending pending) {
    Opcode opcode = TypeChecks.operator(pending.operand(0), pending.type, pending.bit);
    int flags = pending.operands.length > 3 ? Encodings.decodeFlags(opcode, pending.operand(3)) : 0;
    List<Constant> operands = List.of(part(pending, 1, pending.type), part(pending, 2, pending.type));
    return new ConstantExpr(opcode, pending.type, operands, flags, null, null);
  }

  private Constant compare(Pending pending) {
    Constant left = typedPart(pending, 0);
    List<Constant> operands = List.of(left, part(pending, 2, left.type()));
    Predicate predicate = TypeChecks.predicate(pending.operand(3), left.type(), pending.bit);
    Opcode opcode = predicate.isFloat() ? Opcode.FCMP : Opcode.ICMP;
    return new ConstantExpr(opcode, left.type().withScalar(Types.I1), operands, 0, null, predicate);
  }

  /** The constant that two operands give: its type and its number. */
  private Constant typedPart(Pending user, int index) {
    return part(user, index + 1, types.get(user.operand(index)));
  }

  private Constant part(Pending user, int index, Type expected) {
    Constant part = part(user, index);
    if (!part.type().equals(expected)) {
      String name = part instanceof GlobalValue global ? "@" + global.name() : "value " + user.operand(index);
      faults.add(user.bit, Faults.mismatch("in a constant of type " + user.type + ", " + name, expected, part.type()),
          part);
    }
    return part;
  }

  private Constant part(Pending user, int index) {
    long id = user.operand(index);
    long local = id - values.size();
    Object entry = local >= 0 && local < entries.size() ? entries.get((int) local) : values.get(id);
    if (!(entry instanceof Pending || entry instanceof Constant)) {
      throw new BitstreamException(user.bit, "a constant uses value " + Long.toUnsignedString(id) + ", which is none");
    }
    Constant part = entry instanceof Pending pending ? build(pending) : (Constant) entry;
    measure(user, part);
    return part;
  }

  private static void checkDepth(Pending pending, int depth) {
    if (depth > TypeReader.MAX_DEPTH) {
      throw new BitstreamException(pending.bit,
          "a constant contains itself, or is nested deeper than the limit of " + TypeReader.MAX_DEPTH);
    }
  }

  private void measure(Pending user, Constant part) {
    Pending known = composites.get(part);
    user.depth = Math.max(user.depth, known == null ? 1 : known.depth + 1);
    user.spelledParts += known == null ? 1 + Constants.parts(part).size() : known.spelledParts;
    checkDepth(user, user.depth);
    long limit = user.code == InConstants.AGGREGATE ? MAX_AGGREGATE_PARTS : MAX_EXPRESSION_PARTS;
    if (user.spelledParts > limit) {
      throw new BitstreamException(user.bit, "a constant is spelled with more than the limit of " + limit + " parts");
    }
  }
}
