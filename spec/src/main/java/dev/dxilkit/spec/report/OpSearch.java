package dev.dxilkit.spec.report;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpClass;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds ops by what a person would type. */
public final class OpSearch {
  private OpSearch() {}

  /**
   * The ops that a name or alias in any case, an opcode, a {@code dx.op} function, an intrinsic or else an
   * HLSL function
   * stands for. Only a function stands for more than one.
   *
   * @throws DiagnosticException if there are none, with a suggestion where a name is near
   */
  public static List<Op> find(OpTable table, String name) {
    if (name.matches("-?[0-9]+|0[xX][0-9a-fA-F]+")) {
      Op op = byOpcode(table, name);
      if (op == null) {
        throw new DiagnosticException("no op has the opcode " + name);
      }
      return List.of(op);
    }
    OpTable.Mapping mapping = table.byIntrinsic(name);
    Op exact = mapping != null ? mapping.op() : table.byName(name);
    if (exact != null) {
      return List.of(exact);
    }
    List<Op> found = table.ops().stream().filter(op -> isNamed(op, name) || hasFunction(op, name)).toList();
    if (found.isEmpty()) {
      List<HlslOverload> overloads = table.hlsl().overloads(name);
      found =
          table.ops().stream().filter(op -> overloads.stream().anyMatch(each -> each.reaches(op.opcode()))).toList();
    }
    if (found.isEmpty()) {
      throw new DiagnosticException("no op is named '" + name + "'" + suggestion(table, name));
    }
    return found;
  }

  /** Whether a stage may use the op in a version. Null stands for any stage, or for any version. */
  public static boolean isUsable(Op op, @Nullable Stage stage, @Nullable DxilVersion version) {
    if (version == null) {
      return stage == null || op.stages().contains(stage);
    }
    return op.isAvailableIn(version) && (stage == null || op.stagesIn(version).contains(stage));
  }

  /** IR text prints an experimental opcode as a negative number, so that form counts too. */
  private static @Nullable Op byOpcode(OpTable table, String number) {
    if (number.length() > "-2147483648".length()) {
      return null;
    }
    long opcode = number.matches("0[xX].*") ? Long.decode(number) : Long.parseLong(number);
    return opcode < Integer.MIN_VALUE || opcode > 0xffffffffL ? null : table.byOpcode((int) opcode);
  }

  private static boolean isNamed(Op op, String name) {
    return op.name().equalsIgnoreCase(name) || op.aliases().stream().anyMatch(name::equalsIgnoreCase);
  }

  private static boolean hasFunction(Op op, String function) {
    String stem = op.opClass().functionName();
    if (!function.startsWith(stem)) {
      return false;
    }
    StringBuilder suffixes = new StringBuilder();
    for (OverloadSet set : op.overloads()) {
      StringJoiner choices = new StringJoiner("|", "\\.(", ")");
      for (Scalar scalar : set.scalars()) {
        choices.add(scalar.suffix());
      }
      for (Scalar element : set.vectorElements()) {
        choices.add("v[0-9]+" + element.suffix());
      }
      if (set.userStruct() || set.object()) {
        choices.add(".+");
      }
      suffixes.append(choices);
    }
    return function.equals(stem) || function.substring(stem.length()).matches(suffixes.toString());
  }

  private static String suggestion(OpTable table, String name) {
    List<String> known = new ArrayList<>();
    for (Op op : table.ops()) {
      known.add(op.name());
      known.addAll(op.aliases());
      op.lowerings().forEach(lowering -> known.add(lowering.intrinsic()));
    }
    if (!name.startsWith(OpClass.FUNCTION_PREFIX)) {
      return Suggestions.didYouMean(name, known);
    }
    String stem = name.substring(OpClass.FUNCTION_PREFIX.length()).split("\\.", -1)[0];
    List<String> stems = table.ops().stream().map(op -> op.opClass().stem()).toList();
    if (stems.contains(stem)) {
      return "; " + OpClass.FUNCTION_PREFIX + stem + " has no such overload";
    }
    return Suggestions.closest(stem, stems)
        .map(near -> "; did you mean '" + OpClass.FUNCTION_PREFIX + near + "'?")
        .orElse(Suggestions.didYouMean(stem, known));
  }
}
