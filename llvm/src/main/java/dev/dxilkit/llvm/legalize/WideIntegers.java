package dev.dxilkit.llvm.legalize;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.simplify.DeadCode;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Computes integers of more than 64 bits in words, lowest first, with the spare bits of the last word 0. Optimizers
 * make them for copies of structs and for the closed forms of loops.
 */
public final class WideIntegers {
  /** The most bits in an integer. */
  private static final int LIMIT = 4096;
  private static final int WORD = Integer.SIZE;
  private static final Constant ZERO = Constants.i32(0);

  private final Unit unit;
  private final IrBuilder builder;
  private final Bits bits;
  private final Map<Value, Value[]> words = new HashMap<>();

  private WideIntegers(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
    this.bits = new Bits(builder);
  }

  /** Splits the module's scalars. */
  public static void split(Unit unit, DeadCode deadCode) {
    unit.inventory().byFunction(Inventory.Kind.ODD_INTEGER).forEach((function, odd) -> {
      if (odd.stream().anyMatch(WideIntegers::isAffected)) {
        // Copies of whole structs leave many that nothing needs.
        deadCode.remove(function);
        new WideIntegers(unit).run(Branches.inOrder(function));
        deadCode.remove(function);
      }
    });
  }

  private static boolean isWide(Type type) {
    return type instanceof IntType integer && integer.bits() > Long.SIZE;
  }

  private static boolean isAffected(Instruction instruction) {
    return isWide(instruction.type()) || (instruction.operandCount() > 0 && isWide(instruction.operand(0).type()));
  }

  private void run(List<Instruction> instructions) {
    List<Instruction> wide = new ArrayList<>();
    for (Instruction instruction : instructions) {
      builder.before(instruction);
      if (isWide(instruction.type())) {
        words.put(instruction, compute(instruction));
        wide.add(instruction);
      } else if (isAffected(instruction)) {
        instruction.replaceWith(narrowResult(instruction));
      }
    }
    for (Instruction phi : wide) {
      for (int i = 0; phi.opcode() == Opcode.PHI && i < phi.operandCount(); i++) {
        Value[] incoming = wordsOf(phi, phi.operand(i));
        for (int word = 0; word < incoming.length; word++) {
          ((Instruction) wordsOf(phi, phi)[word]).addIncoming(incoming[word], phi.incomingBlock(i));
        }
      }
    }
  }

  private Value[] wordsOf(Instruction user, Value value) {
    Value[] known = words.get(value);
    if (known != null) {
      return known;
    }
    int width = value.type().bits();
    if (width > LIMIT || (width > Long.SIZE && !(value instanceof ConstantInt) && !(value instanceof ConstantUndef))) {
      throw unsupported(user);
    }
    Value[] result = new Value[Math.ceilDiv(width, WORD)];
    for (int i = 0; i < result.length; i++) {
      result[i] = value instanceof ConstantUndef ? ZERO : builder.resize(
          bits.slice(value, i * WORD, Types.integer(Math.min(WORD, width - i * WORD))), Types.I32, false);
    }
    return result;
  }

  private Value[] compute(Instruction instruction) {
    int width = instruction.type().bits();
    Opcode opcode = instruction.opcode();
    if (width > LIMIT) {
      throw unsupported(instruction);
    }
    Value[] result = new Value[Math.ceilDiv(width, WORD)];
    if (opcode == Opcode.PHI) {
      Arrays.setAll(result, i -> builder.phi(Types.I32));
      return result;
    }
    if (opcode == Opcode.SELECT) {
      Value[] ifTrue = wordsOf(instruction, instruction.operand(1));
      Value[] ifFalse = wordsOf(instruction, instruction.operand(2));
      Arrays.setAll(result, i -> builder.select(instruction.operand(0), ifTrue[i], ifFalse[i]));
      return result;
    }
    switch (opcode) {
      case TRUNC, ZEXT, SEXT -> shift(instruction, 0, opcode == Opcode.SEXT, result);
      case SHL, LSHR, ASHR -> {
        if (!(instruction.operand(1) instanceof ConstantInt count)) {
          throw unsupported(instruction);
        }
        int distance = Math.clamp(count.value(), 0, width);
        shift(instruction, opcode == Opcode.SHL ? -distance : distance, opcode == Opcode.ASHR, result);
      }
      case AND, OR, XOR, ADD, SUB, MUL -> combine(opcode, wordsOf(instruction, instruction.operand(0)),
          wordsOf(instruction, instruction.operand(1)), result);
      default -> throw unsupported(instruction);
    }
    result[result.length - 1] = Arithmetic.lowBits(builder, result[result.length - 1], bitsInLastWord(width));
    return result;
  }

  private static int bitsInLastWord(int width) {
    return (width - 1) % WORD + 1;
  }

  /** Fills {@code result} with the first operand from bit {@code start} on, which may lie outside it. */
  private void shift(Instruction instruction, int start, boolean signed, Value[] result) {
    Value[] source = wordsOf(instruction, instruction.operand(0)).clone();
    int last = source.length - 1;
    Value above = ZERO;
    if (signed) {
      source[last] = Arithmetic.signExtend(builder, source[last], bitsInLastWord(instruction.operand(0).type().bits()));
      above = Arithmetic.binary(builder, Opcode.ASHR, source[last], WORD - 1);
    }
    int within = Math.floorMod(start, WORD);
    for (int i = 0; i < result.length; i++) {
      int word = Math.floorDiv(start, WORD) + i;
      Value low = word < 0 ? ZERO : word > last ? above : source[word];
      Value high = word < -1 ? ZERO : word >= last ? above : source[word + 1];
      result[i] = within == 0 ? low : Arithmetic.binary(builder, Opcode.OR,
          Arithmetic.binary(builder, Opcode.LSHR, low, within),
          Arithmetic.binary(builder, Opcode.SHL, high, WORD - within));
    }
  }

  private void combine(Opcode opcode, Value[] left, Value[] right, Value[] result) {
    if (opcode == Opcode.MUL) {
      Arrays.fill(result, ZERO);
      for (int i = 0; i < result.length; i++) {
        Value carry = ZERO;
        for (int j = 0; i + j < result.length; j++) {
          Value product = Arithmetic.binary(builder, Opcode.MUL, extended(left[i]), extended(right[j]));
          carry =
              addInto(result, i + j, Arithmetic.binary(builder, Opcode.ADD, product, extended(result[i + j])), carry);
        }
      }
      return;
    }
    Value carry = Constants.i32(opcode == Opcode.SUB ? 1 : 0);
    for (int i = 0; i < result.length; i++) {
      if (opcode == Opcode.ADD || opcode == Opcode.SUB) {
        Value addend = opcode == Opcode.SUB ? Arithmetic.binary(builder, Opcode.XOR, right[i], -1) : right[i];
        carry = addInto(result, i, Arithmetic.binary(builder, Opcode.ADD, extended(left[i]), extended(addend)), carry);
      } else {
        result[i] = Arithmetic.binary(builder, opcode, left[i], right[i]);
      }
    }
  }

  /** Puts the low word of {@code sum + carry} in place, and gives the high word. */
  private Value addInto(Value[] result, int index, Value sum, Value carry) {
    Value total = Arithmetic.binary(builder, Opcode.ADD, sum, extended(carry));
    result[index] = builder.resize(total, Types.I32, false);
    return builder.resize(Arithmetic.binary(builder, Opcode.LSHR, total, WORD), Types.I32, false);
  }

  private Value extended(Value word) {
    return builder.resize(word, Types.I64, false);
  }

  private Value narrowResult(Instruction instruction) {
    Value[] left = wordsOf(instruction, instruction.operand(0));
    if (instruction.opcode() == Opcode.TRUNC) {
      Value low = instruction.type().bits() <= WORD ? left[0] : bits.join(List.of(left[0], left[1]), Types.I64);
      return builder.resize(low, instruction.type(), false);
    }
    if (instruction.opcode() != Opcode.ICMP) {
      throw unsupported(instruction);
    }
    Value[] right = wordsOf(instruction, instruction.operand(1));
    Predicate predicate = instruction.predicate();
    // Flipping both sign bits turns the signed order into the unsigned one.
    long sign = predicate.isSigned() ? 1L << (bitsInLastWord(instruction.operand(0).type().bits()) - 1) : 0;
    Predicate unsigned = predicate.isSigned() ? Predicate.valueOf("U" + predicate.name().substring(1)) : predicate;
    Value result = builder.compare(unsigned, left[0], right[0]);
    for (int i = 1; i < left.length; i++) {
      long flip = i == left.length - 1 ? sign : 0;
      result = builder.select(builder.compare(Predicate.EQ, left[i], right[i]), result, builder.compare(unsigned,
          Arithmetic.binary(builder, Opcode.XOR, left[i], flip),
          Arithmetic.binary(builder, Opcode.XOR, right[i], flip)));
    }
    return result;
  }

  private DiagnosticException unsupported(Instruction instruction) {
    return unit.error(instruction, "this " + instruction.opcode().keyword() + " of integers wider than 64 bits is not "
        + "supported: up to " + LIMIT + " bits, they can be added, multiplied, compared, and shifted by constants");
  }
}
