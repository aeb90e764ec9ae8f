package dev.dxilkit.executor.decode;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Advance;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** The cells of each IR value. */
final class Values {
  private final StepEmitter emitter;
  private final Variables variables;
  private final IdentityHashMap<Value, Cell[]> defined = new IdentityHashMap<>();

  Values(StepEmitter emitter, Variables variables) {
    this.emitter = emitter;
    this.variables = variables;
  }

  void define(Value value, Cell[] cells) {
    defined.put(value, cells);
  }

  /** Returns the cells of a value, which the caller must not change. */
  Cell[] of(Value value) {
    Cell[] cells = defined.get(value);
    if (cells == null) {
      if (!(value instanceof Constant constant)) {
        throw new Refusal("an operand is used before it is defined");
      }
      List<Cell> scalars = new ArrayList<>(Shapes.count(constant.type()));
      collect(constant, scalars);
      cells = scalars.toArray(new Cell[0]);
      defined.put(value, cells);
    }
    return cells;
  }

  Cell scalar(Value value) {
    Cell[] cells = of(value);
    if (cells.length != 1) {
      throw new Refusal("cannot use a value of type " + value.type() + " here");
    }
    return cells[0];
  }

  private void collect(Constant constant, List<Cell> cells) {
    if (constant instanceof ConstantExpr expression) {
      cells.add(pointer(expression));
    } else if (Shapes.isComposite(constant.type())) {
      for (int i = 0; i < constant.type().memberCount(); i++) {
        Constant element = constant.element(i);
        if (element == null) {
          throw new Refusal("cannot take apart this constant of type " + constant.type());
        }
        collect(element, cells);
      }
    } else if (constant instanceof GlobalVariable variable) {
      cells.add(variables.global(variable));
    } else if (constant instanceof ConstantUndef && !(constant.type() instanceof PointerType)) {
      cells.add(emitter.undefined(Shapes.scalar(constant.type())));
    } else {
      cells.add(emitter.constant(bits(constant)));
    }
  }

  /** Returns the bits of a scalar constant. An undefined value is zero. */
  static long bits(Constant constant) {
    if (constant instanceof ConstantInt integer) {
      return integer.value() & Shapes.scalar(integer.type()).mask();
    }
    if (constant instanceof ConstantFloat real) {
      return real.bits() & Shapes.scalar(real.type()).mask();
    }
    if (constant instanceof ConstantZero || constant instanceof ConstantUndef) {
      return 0;
    }
    throw new Refusal("cannot use this constant of type " + constant.type() + " as a number");
  }

  private Cell pointer(ConstantExpr expression) {
    Opcode opcode = expression.opcode();
    List<Constant> operands = expression.operands();
    if (opcode == Opcode.GETELEMENTPTR) {
      return address(Objects.requireNonNull(expression.sourceType()), operands);
    }
    if (expression.type() instanceof PointerType && (opcode == Opcode.BITCAST || opcode == Opcode.ADDRSPACECAST)) {
      return scalar(operands.getFirst());
    }
    throw new Refusal("cannot run the constant expression '" + opcode.keyword() + "'");
  }

  /** Decodes a {@code getelementptr}, from its base pointer and its indices. */
  Cell address(Type source, List<? extends Value> operands) {
    DataLayout layout = variables.layout();
    Cell pointer = scalar(operands.getFirst());
    int offset = pointer.low();
    Type type = source;
    for (int i = 1; i < operands.size(); i++) {
      Value index = operands.get(i);
      if (i > 1 && type instanceof StructType struct) {
        int field = (int) bits((Constant) index);
        offset = advance(offset, emitter.word(1), layout.offsetOf(struct, field));
        type = struct.member(field);
      } else {
        type = i > 1 ? type.member(0) : type;
        offset = advance(offset, index(index), layout.sizeOf(type));
      }
    }
    return new Cell(offset, pointer.high());
  }

  /** Returns an index as a signed word. */
  private int index(Value index) {
    if (index instanceof ConstantInt constant) {
      return emitter.word(Math.clamp(constant.value(), -Advance.FAR, Advance.FAR));
    }
    Scalar type = Shapes.scalar(index.type());
    Cell cell = scalar(index);
    if (type == Scalar.I64) {
      cell = emitter.compute(IntegerOp.SMIN, type, cell, emitter.constant(Advance.FAR));
      cell = emitter.compute(IntegerOp.SMAX, type, cell, emitter.constant(-Advance.FAR));
    } else if (type != Scalar.I32) {
      cell = emitter.convert(Conversion.Kind.SIGN_EXTEND, type, Scalar.I32, cell);
    }
    return cell.low();
  }

  private int advance(int offset, int index, long size) {
    if (index == Cell.ZERO_REGISTER || size == 0) {
      return offset;
    }
    int stride = Math.clamp(size, 0, Advance.FAR);
    Integer knownOffset = emitter.known(offset);
    Integer knownIndex = emitter.known(index);
    if (knownOffset != null && knownIndex != null) {
      return emitter.word(Math.clamp(knownOffset + (long) knownIndex * stride, -Advance.FAR, Advance.FAR));
    }
    int result = emitter.register();
    emitter.add(new Advance(result, offset, index, stride));
    return result;
  }
}
