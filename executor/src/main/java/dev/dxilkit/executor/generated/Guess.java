package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.machine.Read;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What an input word probably is, judged by what the shader does with it.
 *
 * @param constants the bits of the values that it is compared with
 */
record Guess(Kind kind, List<Integer> constants) {
  private static final int MOST_USES = 200;

  /** The kinds of word. Where uses disagree, the later kind wins. */
  enum Kind {
    INTEGER, FLAGS, COUNT, HALVES, FLOAT, HIGH_OF_DOUBLE, HIGH_OF_LONG, SHORTS, RANDOM, SIZE, GROUP, WAVE_SIZE, RARELY,
    USUALLY
  }

  static Guess of(Kind kind) {
    return new Guess(kind, List.of());
  }

  /** Follows a value through the instructions that move it or take it apart. */
  static Guess of(Read read) {
    Search search = new Search();
    if (read.field() < 0) {
      search.follow(read.instruction());
    }
    for (Use use = read.instruction().firstUse(); use != null && read.field() >= 0; use = use.next()) {
      if (use.user().opcode() == Opcode.EXTRACTVALUE && use.user().indices()[0] == read.field()) {
        search.follow(use.user());
      }
    }
    for (int i = 0; i < search.reached.size(); i++) {
      for (Use use = search.reached.get(i).firstUse(); use != null && search.uses++ < MOST_USES; use = use.next()) {
        search.examine(use.user(), use.index());
      }
    }
    return new Guess(search.kind, List.copyOf(search.constants));
  }

  /** Returns the integers that a module compares anything with. */
  static List<Integer> comparedIn(IrModule module) {
    Search search = new Search();
    for (Function function : module.functions()) {
      for (BasicBlock block : function.blocks()) {
        for (Instruction instruction : block) {
          if (instruction.opcode() == Opcode.ICMP || instruction.opcode() == Opcode.SWITCH) {
            search.addConstants(instruction);
          }
        }
      }
    }
    return List.copyOf(search.constants);
  }

  /** Returns this guess for a word that is read as a float, or as an integer. */
  Guess readAs(Scalar type) {
    return type.isFloat() && kind != Kind.FLOAT ? new Guess(Kind.FLOAT, constants) : this;
  }

  private static final class Search {
    private final List<Instruction> reached = new ArrayList<>();
    private final Set<Integer> constants = new LinkedHashSet<>();
    private Kind kind = Kind.INTEGER;
    private int uses;

    void follow(Instruction value) {
      if (!reached.contains(value)) {
        reached.add(value);
      }
    }

    void examine(Instruction user, int operand) {
      switch (user.opcode()) {
        case PHI, SELECT, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR, TRUNC, ZEXT, SEXT, FPTRUNC, FPEXT ->
            follow(user);
        case BITCAST -> {
          if (user.type().scalar() instanceof FloatType real) {
            suggest(real.bits() == Short.SIZE ? Kind.HALVES : Kind.FLOAT);
            follow(user);
          }
        }
        case AND, LSHR, ASHR -> {
          if (operand == 0 || user.opcode() == Opcode.AND) {
            suggest(Kind.FLAGS);
            follow(user);
          }
        }
        case ICMP, FCMP, SWITCH -> {
          addConstants(user);
          if (user.opcode() == Opcode.ICMP && isCounter(user.operand(1 - operand)) && kind == Kind.INTEGER) {
            suggest(Kind.COUNT);
          }
        }
        case CALL -> examineOp(user, operand);
        default -> {
          // Arithmetic says nothing that the type has not.
        }
      }
    }

    private void examineOp(Instruction user, int operand) {
      OpCall call = OpCall.of(user);
      switch (call == null ? null : call.builtIn()) {
        case LEGACY_F16_TO_F32 -> suggest(Kind.HALVES);
        case BITCAST_I32TO_F32 -> suggest(Kind.FLOAT);
        case MAKE_DOUBLE -> suggest(operand == 1 ? Kind.RANDOM : Kind.HIGH_OF_DOUBLE);
        case UNPACK4X8, FIRSTBIT_LO, FIRSTBIT_HI, COUNTBITS, UBFE, IBFE -> suggest(Kind.FLAGS);
        case WAVE_READ_LANE_FIRST, WAVE_READ_LANE_AT -> follow(user);
        case null, default -> {
          // No other op tells what its operand holds.
        }
      }
    }

    private static boolean isCounter(Value value) {
      return value instanceof Instruction step && (step.opcode() == Opcode.PHI || (step.opcode() == Opcode.ADD
          && step.operand(0) instanceof Instruction before && before.opcode() == Opcode.PHI));
    }

    private void suggest(Kind other) {
      kind = other.compareTo(kind) > 0 ? other : kind;
    }

    void addConstants(Instruction comparison) {
      for (Value operand : comparison.operands()) {
        if (operand instanceof ConstantInt integer) {
          constants.add((int) integer.value());
        } else if (operand instanceof ConstantFloat real && real.type().bits() == Float.SIZE) {
          constants.add((int) real.bits());
        }
      }
    }
  }
}
