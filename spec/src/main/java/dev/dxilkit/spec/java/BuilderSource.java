package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.comment;
import static dev.dxilkit.spec.java.JavaText.joined;
import static dev.dxilkit.spec.java.JavaText.member;

import dev.dxilkit.spec.report.OpText;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the class {@code Ops}, which has one method an op. */
final class BuilderSource {
  /** A parameter of a method, and the expression that makes an argument of it. */
  private record Parameter(String type, String name, String argument, String description) {}

  private BuilderSource() {}

  static String write(List<Op> ops) {
    return """
        package dev.dxilkit.dxil.builder;

        import dev.dxilkit.dxil.op.DxilOp;
        import dev.dxilkit.dxil.op.OpEmitter;
        import dev.dxilkit.ir.Instruction;
        import dev.dxilkit.ir.Type;
        import dev.dxilkit.ir.Value;

        /**
         * One method for each DXIL op. It calls the op at the insertion point, or throws {@link
         * dev.dxilkit.dxil.op.OpMisuseException} if the overload, the stage, the version or an argument is wrong.
         */
        public final class Ops extends OpCalls {
          /** Methods that call through this emitter. */
          public Ops(OpEmitter emitter) {
            super(emitter);
          }
        %s}
        """.formatted(joined(ops, BuilderSource::method, ""));
  }

  private static String method(Op op) {
    List<Parameter> parameters = new ArrayList<>();
    for (int dimension = 0; dimension < op.dimensions(); dimension++) {
      if (!isImplied(op, dimension)) {
        String name = op.dimensions() == 1 ? "overload" : "overload" + dimension;
        parameters.add(new Parameter("Type", name, name, "the type " + OpText.placeholder(op, dimension)));
      }
    }
    String call = parameters.isEmpty() ? "call(" : "call(" + stated(op) + ",\n        ";
    List<Parameter> operands = op.operands().stream().map(operand -> parameter(op, operand)).toList();
    parameters.addAll(operands);
    JavaText.requireDistinct(parameters.stream().map(Parameter::name).toList(), name -> name);
    return """

          /**
           * %s.
           *
           * <p>Opcode %s: <code>%s</code>
           *
           * <ul>
        %s   * </ul>
        %s   */
          public Instruction %s(%s) {
            return %sDxilOp.%s%s);
          }
        """.formatted(comment(op.summary()), op.unsignedOpcode(), comment(OpText.signature(op)),
        joined(OpText.versions(op), line -> "   *   <li>" + comment(line) + "\n", ""),
        (parameters.isEmpty() ? "" : "   *\n")
            + joined(parameters, each -> "   * @param " + each.name() + " " + comment(each.description()) + "\n", ""),
        member(op.name()), joined(parameters, each -> each.type() + " " + each.name(), ", "),
        call, JavaText.constant(op.name()), joined(operands, each -> ", " + each.argument(), ""));
  }

  /** An array with the overload types that the caller states, and null for those that arguments imply. */
  private static String stated(Op op) {
    List<String> types = new ArrayList<>();
    for (int dimension = 0; dimension < op.dimensions(); dimension++) {
      types.add(isImplied(op, dimension) ? "null" : op.dimensions() == 1 ? "overload" : "overload" + dimension);
    }
    return "new Type[] {" + String.join(", ", types) + "}";
  }

  private static boolean isImplied(Op op, int dimension) {
    OpType overload = new OpType.Overload(dimension);
    for (Operand operand : op.operands()) {
      OpType shape = operand.type().shape();
      if (shape.equals(overload) || (shape instanceof OpType.Pointer pointer && pointer.pointee().equals(overload))) {
        return true;
      }
    }
    return op.overloads().get(dimension).isOneScalar();
  }

  /** An operand that must be a constant integer takes a Java value. */
  private static Parameter parameter(Op op, Operand operand) {
    String name = member(operand.name());
    String description = OpText.operand(op, operand);
    OperandEnum enumeration = operand.enumeration();
    if (!operand.constant() || !(operand.type().shape() instanceof Scalar scalar) || !scalar.isInteger()) {
      return new Parameter("Value", name, name, description);
    }
    if (scalar == Scalar.I1) {
      return new Parameter("boolean", name, "constant(1, " + name + " ? 1 : 0)", description);
    }
    boolean isMember = enumeration != null && !enumeration.flags();
    String type = isMember ? OperandSources.qualifiedName(Objects.requireNonNull(enumeration))
        : scalar == Scalar.I64 ? "long" : "int";
    String value = isMember ? name + ".value()" : name;
    return new Parameter(type, name, "constant(" + scalar.bits() + ", " + value + ")", description);
  }
}
