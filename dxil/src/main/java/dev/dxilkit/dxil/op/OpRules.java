package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the specification asks of a call. Each method for a problem gives a message, or null if there is none. */
public final class OpRules {
  private OpRules() {}

  /** Whether an overload is among the given ones, such as {@link Op#overloads()} or {@link Op#overloadsIn}. */
  public static boolean allows(List<OverloadSet> allowed, Overload overload) {
    if (allowed.size() != overload.dimensions()) {
      return false;
    }
    for (int i = 0; i < allowed.size(); i++) {
      if (!OpTypes.contains(allowed.get(i), overload.type(i))) {
        return false;
      }
    }
    return true;
  }

  /** The first of the problems with the version, the stage and the overload. */
  public static @Nullable String problem(Op op, Overload overload, OpTarget target) {
    String problem = versionProblem(op, target.version());
    if (problem == null) {
      problem = stageProblem(op, target.stage(), target.version());
    }
    return problem != null ? problem : overloadProblem(op, overload, target.version());
  }

  /** Why a version does not have the op. */
  public static @Nullable String versionProblem(Op op, DxilVersion version) {
    if (op.isAvailableIn(version)) {
      return null;
    }
    String start = op.name() + " is not available in " + spelled(version);
    for (DxilVersion later : op.milestones()) {
      if (later.atLeast(version) && op.isAvailableIn(later)) {
        return start + "; it needs " + spelled(later) + " or later";
      }
    }
    DxilVersion removed = op.removedIn();
    return removed == null ? start : start + "; it was removed in " + spelled(removed);
  }

  /** Why a stage may not call the op in a version that has it. */
  public static @Nullable String stageProblem(Op op, Stage stage, DxilVersion version) {
    if (op.stagesIn(version).contains(stage)) {
      return null;
    }
    StringJoiner allowed = new StringJoiner(", ");
    for (Stage other : op.stagesIn(version)) {
      allowed.add(other.spelling());
    }
    String problem = op.name() + " is not allowed in the " + stage + " stage; its stages are " + allowed;
    for (DxilVersion later : op.milestones()) {
      if (later.atLeast(version) && op.stagesIn(later).contains(stage)) {
        return problem + ", and " + stage + " needs " + spelled(later) + " or later";
      }
    }
    return problem;
  }

  /** Why the op does not have an overload in a version that has the op. */
  public static @Nullable String overloadProblem(Op op, Overload overload, DxilVersion version) {
    List<OverloadSet> allowed = op.overloadsIn(version);
    if (allows(allowed, overload)) {
      return null;
    }
    String problem = op.name() + " has no overload for " + overload;
    if (allowed.isEmpty()) {
      return problem + "; it is not overloaded";
    }
    problem += "; it takes " + OverloadSet.describe(allowed);
    for (DxilVersion later : op.milestones()) {
      if (later.atLeast(version) && allows(op.overloadsIn(later), overload)) {
        return problem + ", and " + overload + " needs " + spelled(later) + " or later";
      }
    }
    return problem;
  }

  /** Why a value of the right type may not be an operand: it is no constant, or out of range. */
  public static @Nullable String valueProblem(Op op, Operand operand, Value value) {
    if (operand.constant() && !(value instanceof Constant)) {
      return subject(op, operand) + " must be a constant";
    }
    if (!(value instanceof ConstantInt number)) {
      return null;
    }
    Integer max = operand.max();
    if (max != null && Long.compareUnsigned(number.unsigned(), max) > 0) {
      return subject(op, operand) + " must be at most " + max + ", not " + Long.toUnsignedString(number.unsigned());
    }
    OperandEnum enumeration = operand.enumeration();
    if (enumeration != null && !enumeration.contains(number.unsigned())) {
      return subject(op, operand) + " must be a " + enumeration.name() + ", which " + number.unsigned() + " is not";
    }
    return null;
  }

  static String subject(Op op, Operand operand) {
    return "operand '" + operand.name() + "' of " + op.name();
  }

  private static String spelled(DxilVersion version) {
    return "shader model " + version.shaderModel() + " (DXIL version " + version + ")";
  }
}
