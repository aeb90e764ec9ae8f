package dev.dxilkit.optimizer;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Seeded expressions, with few distinct leaves and constants so that the rules of algebra find their patterns. Floats
 * are small multiples of a power of two, on which fast-math algebra is exact.
 */
final class RandomExpressions {
  private static final int[] INTEGERS = {0, 0, 1, 1, 2, 2, 3, 4, 7, 8, 15, 16, 31, 255, -1, -1, -2, -16, 1 << 31};
  private static final float[] FLOATS = {0, -0f, 1, 1, -1, 2, 3, 0.5f, -4};
  private static final List<Opcode> ARITHMETIC = List.of(Opcode.ADD, Opcode.ADD, Opcode.SUB, Opcode.SUB, Opcode.MUL,
      Opcode.AND, Opcode.OR, Opcode.XOR);

  private final Random random;
  private final TestShader shader;
  private final IrBuilder ir;
  private final Supplier<Value> leaves;

  RandomExpressions(Random random, TestShader shader, Supplier<Value> leaves) {
    this.random = random;
    this.shader = shader;
    this.ir = shader.ir.fastMath(Flags.FAST);
    this.leaves = leaves;
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  Value integer(int depth) {
    if (depth <= 0) {
      return random.nextInt(3) == 0 ? Constants.i32(INTEGERS[random.nextInt(INTEGERS.length)]) : leaves.get();
    }
    return switch (random.nextInt(12)) {
      case 0, 1 -> ir.binary(any(List.of(Opcode.SHL, Opcode.LSHR, Opcode.ASHR)), below(depth),
          ir.binary(Opcode.AND, integer(0), 31));
      case 2 -> ir.binary(any(List.of(Opcode.UDIV, Opcode.SDIV, Opcode.UREM, Opcode.SREM)), below(depth),
          1 + random.nextInt(8));
      case 3 -> ir.select(condition(depth - 1), below(depth), below(depth));
      case 4 -> ir.resize(condition(depth - 1), Types.I32, random.nextBoolean());
      case 5 -> ir.cast(Opcode.FPTOSI, ir.binary(Opcode.FMUL, real(3), Constants.f32(8)), Types.I32);
      case 6 -> {
        Type other = any(List.of(Types.I16, Types.I64));
        yield ir.resize(ir.binary(any(ARITHMETIC), ir.resize(below(depth), other, random.nextBoolean()),
            ir.resize(below(depth), other, random.nextBoolean())), Types.I32, random.nextBoolean());
      }
      case 7 -> random.nextBoolean() ? shader.ops.call(DxilOp.IMAD, below(depth), below(depth), below(depth))
          : shader.ops.call(any(List.of(DxilOp.IMAX, DxilOp.UMIN)), below(depth), below(depth));
      default -> ir.binary(any(ARITHMETIC), below(depth), below(depth));
    };
  }

  private Value below(int depth) {
    return integer(random.nextInt(depth));
  }

  Value condition(int depth) {
    boolean floats = random.nextInt(5) == 0;
    Predicate predicate = any(Stream.of(Predicate.values()).filter(each -> each.isFloat() == floats).toList());
    return switch (depth <= 0 ? 0 : random.nextInt(6)) {
      case 2 -> ir.compare(floats ? Predicate.EQ : predicate, truth(depth - 1), truth(depth - 1));
      case 3 -> ir.binary(any(List.of(Opcode.AND, Opcode.OR, Opcode.XOR)), condition(depth - 1), truth(depth - 1));
      case 4 -> ir.select(condition(depth - 1), truth(depth - 1), truth(depth - 1));
      case 5 -> ir.compare(any(List.of(Predicate.EQ, Predicate.NE)), below(depth + 1), random.nextInt(2));
      default -> floats ? ir.compare(predicate, real(2), real(1))
          : ir.compare(predicate, below(depth + 1), below(depth + 1));
    };
  }

  private Value truth(int depth) {
    return random.nextBoolean() ? Constants.i1(random.nextBoolean()) : condition(depth);
  }

  private Value real(int depth) {
    if (depth <= 0) {
      return random.nextInt(3) == 0 ? Constants.f32(FLOATS[random.nextInt(FLOATS.length)])
          : ir.cast(Opcode.UITOFP, ir.binary(Opcode.AND, leaves.get(), 3), Types.FLOAT);
    }
    Value first = real(depth - 1);
    return switch (random.nextInt(10)) {
      case 0 -> ir.binary(Opcode.FDIV, first, Constants.f32(any(List.of(2f, -1f, 0.5f))));
      case 1 -> ir.binary(Opcode.FSUB, Constants.f32(-0f), first);
      case 2 -> shader.ops.call(any(List.of(DxilOp.FABS, DxilOp.SATURATE, DxilOp.ROUND_NI)), first);
      case 3 -> shader.ops.call(DxilOp.FMAD, real(0), real(0), first);
      default -> ir.binary(any(List.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL)), first, real(random.nextInt(depth)));
    };
  }
}
