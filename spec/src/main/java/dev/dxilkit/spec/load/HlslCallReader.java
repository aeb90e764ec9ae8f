package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.HlslOverload.Call;
import dev.dxilkit.spec.table.HlslOverload.Operands;
import dev.dxilkit.spec.table.HlslOverload.Parameter;
import dev.dxilkit.spec.table.HlslOverload.Source;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.HlslValue.Passing;
import dev.dxilkit.spec.table.HlslValue.Shape;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the dag that says how an HLSL function calls its op, and holds it against the op. */
final class HlslCallReader {
  private static final int SCALARS_OF_A_RAY = 8;

  private final Def function;
  private final HlslValue result;
  private final List<Parameter> parameters;
  private final OpTable ops;
  private final boolean method;
  private final List<Operands> operands = new ArrayList<>();
  private long count;

  HlslCallReader(Def function, HlslValue result, List<Parameter> parameters, OpTable ops) {
    this.function = function;
    this.result = result;
    this.parameters = parameters;
    this.ops = ops;
    this.method = !function.field("objects").asList().isEmpty();
  }

  Call read(Def operator, List<Value.Argument> arguments) {
    Op op = operator.isSubclassOf("DXILOp") ? ops.byOpcode((int) operator.field("OpCode").asInt()) : null;
    if (op == null) {
      throw function.error(operator.name() + " is no op");
    }
    for (Value.Argument argument : arguments) {
      add(op, argument.value(), argument.name());
    }
    if (arguments.isEmpty()) {
      addAllInOrder();
    }
    if (count != op.operands().size()) {
      throw function.error("the call gives " + count + " operands, but " + op.name() + " takes "
          + op.operands().size());
    }
    if (result.form() != Form.VOID && op.result().shape() instanceof OpType.None) {
      throw function.error("the function has a result, but " + op.name() + " has none");
    }
    return new Call(op.opcode(), List.copyOf(operands));
  }

  private void addAllInOrder() {
    if (method) {
      add(Source.OBJECT, 0, 1);
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).type().passing() != Passing.STATUS) {
        add(Source.ARGUMENT, i, width(i));
      }
    }
  }

  private void add(Op op, Value value, @Nullable String name) {
    if (value instanceof Value.Int(long constant)) {
      add(Source.CONSTANT, (int) constant, 1);
    } else if (value instanceof Value.Str(String member)) {
      add(Source.CONSTANT, enumerator(op, member), 1);
    } else if (value instanceof Def marker && marker.isSubclassOf("HlslOperand")) {
      addMarked(HlslReader.named(Source.class, marker.field("Kind")), marker.field("Width").asInt(), name);
    } else if (name == null || !(value instanceof Value.Unset)) {
      throw function.error("an operand is a $parameter, an integer, an enum's member or an HlslOperand");
    } else if (method && name.equals("this")) {
      add(Source.OBJECT, 0, 1);
    } else {
      add(Source.ARGUMENT, parameter(name), width(parameter(name)));
    }
  }

  private void addMarked(Source source, long width, @Nullable String name) {
    if (width < 1) {
      throw function.error("an operand's width is at least 1");
    }
    if (source != Source.ARGUMENT && source != Source.ARGUMENT_PER_COMPONENT) {
      add(source, 0, width);
    } else if (name == null) {
      add(Source.UNDEFINED, 0, width);
    } else if (width(parameter(name)) > width) {
      throw function.error("'" + name + "' has more than " + width + " components");
    } else {
      add(source, parameter(name), width);
    }
  }

  private void add(Source source, int value, long width) {
    operands.add(new Operands(source, value, (int) width));
    count += Math.min(width, Integer.MAX_VALUE);
  }

  private int enumerator(Op op, String name) {
    OperandEnum enumeration = count < op.operands().size() ? op.operands().get((int) count).enumeration() : null;
    for (OperandEnum.Member member : enumeration == null ? List.<OperandEnum.Member>of() : enumeration.members()) {
      if (member.name().equals(name)) {
        return member.value();
      }
    }
    throw function.error("operand " + (count + 1) + " of " + op.name() + " has no value named '" + name + "'");
  }

  private int parameter(String name) {
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).name().equals(name)) {
        return i;
      }
    }
    throw function.error("the call names '" + name + "', which is no parameter");
  }

  /** How many operands a parameter gives. A program's own struct is one pointer. */
  private int width(int index) {
    Parameter parameter = parameters.get(index);
    HlslValue type = parameter.type();
    if (type.form() == Form.STRUCT) {
      return type.components().members().isEmpty() ? 1 : SCALARS_OF_A_RAY;
    }
    if (type.passing().writes() || (type.form() != Form.NUMBER && type.form() != Form.OBJECT)) {
      throw function.error("'" + parameter.name() + "' cannot be an operand; only numbers and objects that go in can");
    }
    if (type.shape() == Shape.EACH && result.shape() == Shape.EACH) {
      return 1;
    }
    if (type.rows() < 0 || type.columns() < 0) {
      throw function.error("'" + parameter.name() + "' needs a fixed size, or the result must be an Each too");
    }
    return type.rows() * type.columns();
  }
}
