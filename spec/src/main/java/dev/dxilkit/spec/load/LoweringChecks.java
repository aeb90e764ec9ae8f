package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks that each intrinsic of an op gives it the right operands and can take its result. */
final class LoweringChecks {
  private final Op op;
  private final List<String> problems = new ArrayList<>();

  private LoweringChecks(Op op) {
    this.op = op;
  }

  static List<String> problemsOf(LoadedOp loaded) {
    LoweringChecks checks = new LoweringChecks(loaded.op());
    for (int i = 0; i < loaded.op().lowerings().size(); i++) {
      Lowering lowering = loaded.op().lowerings().get(i);
      checks.checkSelectors(lowering);
      checks.checkResult(lowering, loaded.intrinsicResults().get(i));
    }
    return checks.problems;
  }

  private void checkSelectors(Lowering lowering) {
    List<Lowering.Selector> selectors = lowering.selectors();
    if (selectors.size() != op.operands().size()) {
      problems.add(lowering.intrinsic() + " has the wrong arity: it gives " + selectors.size() + " values for "
          + op.operands().size() + " operands");
      return;
    }
    for (int i = 0; i < selectors.size(); i++) {
      if (selectors.get(i) instanceof Lowering.Constant constant) {
        checkConstant(lowering, op.operands().get(i), constant);
      } else if (selectors.get(i) instanceof Lowering.Argument(int index)) {
        checkIndex(lowering, index);
      } else if (selectors.get(i) instanceof Lowering.Lane lane) {
        checkIndex(lowering, lane.index());
      }
    }
  }

  private void checkIndex(Lowering lowering, int index) {
    if (index < 0 || index >= lowering.arity()) {
      problems.add("the selector index " + index + " is out of range: " + lowering.intrinsic() + " has "
          + lowering.arity() + " arguments");
    }
  }

  private void checkMembers(Lowering lowering, List<OpType> returned) {
    OpType result = op.result().shape() instanceof OpType.StructFamily family ? family.variants().getFirst().struct()
        : op.result().shape();
    int count = result instanceof OpType.Struct struct ? struct.fields().size() : 0;
    if (returned.size() != 1 || lowering.members().stream().anyMatch(member -> member < 0 || member >= count)) {
      problems.add(lowering.intrinsic() + " must return one value, made of members that " + op.result().spelling()
          + " has");
    }
  }

  private void checkConstant(Lowering lowering, Operand operand, Lowering.Constant constant) {
    String subject = "the " + constant.type() + " constant " + constant.value() + " that " + lowering.intrinsic()
        + " gives for '" + operand.name() + "'";
    long limit = 1L << constant.type().bits();
    OperandEnum enumeration = operand.enumeration();
    Integer max = operand.max();
    if (op.narrowed(operand.type().shape()) != constant.type()) {
      problems.add(subject + " has the wrong type: the operand is " + operand.type().spelling());
    } else if (constant.value() < -limit / 2 || constant.value() >= limit) {
      problems.add(subject + " is out of its type's range");
    } else if (enumeration != null && !enumeration.contains(constant.value())) {
      problems.add(subject + " is no member of " + enumeration.name());
    } else if (max != null && (constant.value() & (limit - 1)) > max) {
      problems.add(subject + " is above the operand's greatest value, " + max);
    }
  }

  private void checkResult(Lowering lowering, List<OpType> returned) {
    OpType result = op.result().shape();
    if (!lowering.members().isEmpty()) {
      checkMembers(lowering, returned);
    } else if (result instanceof OpType.StructFamily family) {
      if (family.variants().stream().noneMatch(variant -> matches(variant.struct(), returned))) {
        problems.add("no layout of the result " + op.result().spelling() + " matches what " + lowering.intrinsic()
            + " returns");
      }
    } else if (result instanceof OpType.Struct struct) {
      if (!struct.fields().isEmpty() && !matches(struct, returned)) {
        problems.add("the layout of " + struct.name() + " does not match what " + lowering.intrinsic() + " returns");
      }
    } else if (returned.size() != (result instanceof OpType.None ? 0 : 1)) {
      problems.add("the result " + op.result().spelling() + " does not match the " + returned.size() + " values that "
          + lowering.intrinsic() + " returns");
    }
  }

  /** An intrinsic may return the struct itself, its fields as an anonymous struct, or its fields as a vector. */
  private boolean matches(OpType.Struct struct, List<OpType> returned) {
    List<OpType> fields = returned;
    if (returned.equals(List.of(struct))) {
      return true;
    } else if (returned.size() == 1 && returned.get(0) instanceof OpType.Vector(OpType element, int length)) {
      fields = Collections.nCopies(length, element);
    }
    if (fields.size() != struct.fields().size()) {
      return false;
    }
    for (int i = 0; i < fields.size(); i++) {
      OpType field = op.narrowed(struct.fields().get(i));
      if (!fields.get(i).dependsOnOverload() && !field.dependsOnOverload() && !fields.get(i).equals(field)) {
        return false;
      }
    }
    return true;
  }
}
