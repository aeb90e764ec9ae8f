package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InConstants;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.List;
import java.util.Objects;

/**
 * Numbers values, and writes the constants among them. A function's results follow its arguments and constants. A
 * constant comes after its parts, so no reader meets one that is not yet defined.
 */
final class ValueWriter {
  private final TypeWriter types;
  private final IrModule module;
  /** The constants of the module, and then those of the current function. */
  private final Numbering<Constant> constants = new Numbering<>();
  private int moduleConstants;
  private final int[] globals;
  private int[] results = {};
  private int[] blocks = {};
  private int count;
  private int moduleCount;

  ValueWriter(IrModule module, TypeWriter types) {
    this.module = module;
    this.types = types;
    this.globals = new int[module.globalIdLimit()];
  }

  /** The number that the next value gets. */
  int count() {
    return count;
  }

  void number(GlobalValue global) {
    globals[global.id()] = count++;
  }

  /** Numbers a function's arguments, and takes the places of its results and blocks by their ids. */
  void startFunction(Function function, int[] resultPlaces, int[] blockPlaces) {
    count += function.arguments().size();
    results = resultPlaces;
    blocks = blockPlaces;
  }

  /** Numbers a constant and its parts, unless they have numbers. */
  void include(Constant constant) {
    if (constant instanceof GlobalValue global) {
      if (!global.name().isEmpty() && !global.equals(module.global(global.name()))) {
        throw new UnwritableException("a use of @" + global.name() + ", which is not in the module");
      }
    } else if (constants.find(constant) < 0) {
      if (!isData(constant)) {
        for (Constant part : Constants.parts(constant)) {
          include(part);
        }
      }
      types.id(constant.type());
      count++;
      constants.add(constant);
    }
  }

  int id(Value value) {
    if (value instanceof Instruction instruction) {
      return count + results[instruction.id()];
    }
    if (value instanceof TrackedValue tracked) {
      return tracked instanceof BasicBlock ? blocks[tracked.id()]
          : tracked instanceof Argument ? moduleCount + tracked.id() : globals[tracked.id()];
    }
    // A function's arguments lie between the module's constants and its own.
    int number = Objects.checkIndex(constants.find((Constant) value), constants.size());
    return number < moduleConstants ? moduleCount - moduleConstants + number : count - constants.size() + number;
  }

  /** Keeps all that is numbered so far, for the functions to use. */
  void finishModule() {
    moduleConstants = constants.size();
    moduleCount = count;
  }

  /** Forgets the values of a function. */
  void finishFunction() {
    constants.truncate(moduleConstants);
    count = moduleCount;
  }

  void writeConstants(BitstreamWriter out) {
    if (constants.size() == moduleConstants) {
      return;
    }
    out.enterBlock(Codes.Block.CONSTANTS, Abbreviations.ID_WIDTH);
    Type current = null;
    for (int i = moduleConstants; i < constants.size(); i++) {
      Constant constant = constants.get(i);
      if (!constant.type().equals(current)) {
        current = constant.type();
        out.add(types.id(current));
        out.emit(InConstants.SET_TYPE);
      }
      out.emit(addOperands(out, constant));
    }
    out.exitBlock();
  }

  /** Returns the record's code. Poison is written as undef, which is one of the values that it allows. */
  private int addOperands(BitstreamWriter out, Constant constant) {
    if (constant.isZero()) {
      return InConstants.NULL;
    } else if (constant instanceof ConstantUndef) {
      return InConstants.UNDEF;
    } else if (constant instanceof ConstantInt integer) {
      return addInteger(out, integer);
    } else if (constant instanceof ConstantFloat floating) {
      out.add(floating.bits());
      return InConstants.FLOAT;
    } else if (constant instanceof ConstantExpr expression) {
      return addExpression(out, expression);
    }
    boolean data = isData(constant);
    for (Constant part : Constants.parts(constant)) {
      if (data) {
        out.add(part instanceof ConstantInt integer ? integer.unsigned() : ((ConstantFloat) part).bits());
      } else {
        out.add(id(part));
      }
    }
    return data ? InConstants.DATA : InConstants.AGGREGATE;
  }

  private static int addInteger(BitstreamWriter out, ConstantInt integer) {
    if (integer.type().bits() <= Long.SIZE) {
      out.add(Encodings.encodeSigned(integer.value()));
      return InConstants.INTEGER;
    }
    for (int low = 0; low < integer.type().bits(); low += Long.SIZE) {
      out.add(Encodings.encodeSigned(integer.bigValue().shiftRight(low).longValue()));
    }
    return InConstants.WIDE_INTEGER;
  }

  private int addExpression(BitstreamWriter out, ConstantExpr expression) {
    Opcode opcode = expression.opcode();
    List<Constant> operands = expression.operands();
    if (opcode.isCast()) {
      out.add(Encodings.CASTS.encode(opcode));
      addOperands(out, operands, 0b1);
      return InConstants.CAST;
    } else if (opcode.isBinary()) {
      out.add(Encodings.operators(expression.type()).encode(opcode));
      addOperands(out, operands, 0);
      out.add(Encodings.encodeFlags(opcode, expression.flags()));
      return InConstants.BINARY;
    }
    return switch (opcode) {
      case GETELEMENTPTR -> {
        out.add(types.id(Objects.requireNonNull(expression.sourceType())));
        addOperands(out, operands, -1);
        yield (expression.flags() & Flags.INBOUNDS) != 0 ? InConstants.INBOUNDS_GEP : InConstants.GEP;
      }
      case ICMP, FCMP -> {
        addOperands(out, operands, 0b1);
        out.add(Objects.requireNonNull(expression.predicate()).code());
        yield InConstants.COMPARE;
      }
      case SELECT -> {
        addOperands(out, operands, 0);
        yield InConstants.SELECT;
      }
      case EXTRACTELEMENT -> {
        addOperands(out, operands, 0b11);
        yield InConstants.EXTRACT_ELEMENT;
      }
      case INSERTELEMENT -> {
        addOperands(out, operands, 0b100);
        yield InConstants.INSERT_ELEMENT;
      }
      default -> throw new UnwritableException("a constant '" + opcode.keyword() + "'");
    };
  }

  /** Adds each operand's number, after its type where {@code typed} has the bit of its position. */
  private void addOperands(BitstreamWriter out, List<Constant> operands, int typed) {
    for (int i = 0; i < operands.size(); i++) {
      if ((typed >> i & 1) != 0) {
        out.add(types.id(operands.get(i).type()));
      }
      out.add(id(operands.get(i)));
    }
  }

  private static boolean isData(Constant constant) {
    if (!(constant instanceof ConstantAggregate aggregate) || constant.type() instanceof StructType
        || !Encodings.isDataElement(constant.type().member(0))) {
      return false;
    }
    for (Constant element : aggregate.elements()) {
      if (!(element instanceof ConstantInt || element instanceof ConstantFloat)) {
        return false;
      }
    }
    return true;
  }
}
