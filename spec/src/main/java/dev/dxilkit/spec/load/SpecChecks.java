package dev.dxilkit.spec.load;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.spec.table.DeclaredType;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Versioned;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The checks that a table must pass before a compiler may rely on it. */
public final class SpecChecks {
  private final List<Diagnostic> faults = new ArrayList<>();
  private final Map<Integer, LoadedOp> opcodes = new HashMap<>();
  private final Map<String, LoadedOp> names = new HashMap<>();
  private final Map<String, LoadedOp> intrinsics = new HashMap<>();
  private final Map<String, LoadedOp> functions = new HashMap<>();

  private SpecChecks() {}

  /** An error for each fault, at the op that has it. */
  public static List<Diagnostic> faultsOf(LoadedSpec spec) {
    SpecChecks checks = new SpecChecks();
    for (LoadedOp loaded : spec.ops()) {
      checks.names.put(loaded.op().name(), loaded);
    }
    for (LoadedOp loaded : spec.ops()) {
      checks.checkUnique(loaded);
      checks.checkVersions(loaded, "overloads", loaded.op().overloadEntries());
      checks.checkVersions(loaded, "stages", loaded.op().stageEntries());
      checks.checkVersions(loaded, "attributes", loaded.op().attributeEntries());
      checks.checkAttributes(loaded);
      checks.checkOperands(loaded);
      checks.checkFunctions(loaded);
      for (String problem : LoweringChecks.problemsOf(loaded)) {
        checks.report(loaded, problem);
      }
    }
    return checks.faults;
  }

  private void checkUnique(LoadedOp loaded) {
    Op op = loaded.op();
    claim(opcodes, op.opcode(), loaded, "the opcode " + op.unsignedOpcode() + " is repeated");
    for (String alias : op.aliases()) {
      claim(names, alias, loaded, "the name " + alias + " is repeated");
    }
    for (Lowering lowering : op.lowerings()) {
      claim(intrinsics, lowering.intrinsic(), loaded, "the intrinsic " + lowering.intrinsic() + " is mapped twice");
    }
  }

  private <K> void claim(Map<K, LoadedOp> owners, K key, LoadedOp loaded, String problem) {
    LoadedOp owner = owners.putIfAbsent(key, loaded);
    if (owner != null) {
      report(loaded, problem, owner);
    }
  }

  private void checkVersions(LoadedOp loaded, String field, List<? extends Versioned<?>> entries) {
    for (int i = 1; i < entries.size(); i++) {
      if (entries.get(i).since().equals(entries.get(i - 1).since())) {
        report(loaded, field + " has two entries for DXIL " + entries.get(i).since());
      }
    }
  }

  private void checkAttributes(LoadedOp loaded) {
    Set<OpAttribute> attributes = loaded.op().attributes();
    for (OpAttribute other : List.of(OpAttribute.READ_ONLY, OpAttribute.ARG_MEM_ONLY, OpAttribute.NO_RETURN)) {
      if (attributes.contains(OpAttribute.READ_NONE) && attributes.contains(other)) {
        report(loaded, "the attributes ReadNone and " + other.recordName() + " contradict each other");
      }
    }
    if (attributes.contains(OpAttribute.NO_RETURN) && !(loaded.op().result().shape() instanceof OpType.None)) {
      report(loaded, "the attribute NoReturn contradicts having a result");
    }
  }

  private void checkOperands(LoadedOp loaded) {
    Op op = loaded.op();
    checkOverloaded(loaded, "the result", op.result());
    Set<String> seen = new HashSet<>();
    for (Operand operand : op.operands()) {
      checkOverloaded(loaded, "operand '" + operand.name() + "'", operand.type());
      if (!seen.add(operand.name())) {
        report(loaded, "the operand name '" + operand.name() + "' is repeated");
      }
      if (operand.type().shape() instanceof OpType.None) {
        report(loaded, "operand '" + operand.name() + "' is void");
      }
    }
    for (Versioned<OverloadSet> entry : op.overloadEntries()) {
      if (!entry.values().isEmpty() && entry.values().size() != op.dimensions()) {
        report(loaded, "the overloads of DXIL " + entry.since() + " need " + op.dimensions() + " dimensions");
      }
    }
  }

  private void checkOverloaded(LoadedOp loaded, String subject, DeclaredType type) {
    int dimensions = loaded.op().dimensions();
    if (type.shape().dimensionsNeeded() > dimensions) {
      report(loaded, subject + " is overloaded, but there are no overloads"
          + (dimensions == 0 ? "" : " in dimension " + (type.shape().dimensionsNeeded() - 1)));
    }
  }

  /** Ops of one class that share an overload share a declaration, so they must agree on it. */
  private void checkFunctions(LoadedOp loaded) {
    Op op = loaded.op();
    for (String function : functionNames(op)) {
      LoadedOp owner = functions.putIfAbsent(function, loaded);
      if (owner != null && !signature(owner.op(), function).equals(signature(op, function))) {
        report(loaded, "the function " + function + " has two signatures", owner);
        return;
      }
      if (owner != null && !owner.op().attributes().equals(op.attributes())) {
        report(loaded, "the function " + function + " has two sets of attributes", owner);
        return;
      }
    }
  }

  /** The names of the op's functions, with a placeholder where a kind of overload has many. */
  private static List<String> functionNames(Op op) {
    List<String> names = List.of(op.opClass().functionName());
    for (OverloadSet set : op.overloads()) {
      List<String> longer = new ArrayList<>();
      for (String name : names) {
        set.scalars().forEach(scalar -> longer.add(name + "." + scalar.suffix()));
        set.vectorElements().forEach(element -> longer.add(name + ".vN" + element.suffix()));
        if (set.userStruct() || set.object()) {
          longer.add(name + ".STRUCT");
        }
      }
      names = longer;
    }
    return names;
  }

  private static List<OpType> signature(Op op, String function) {
    List<OpType> types = new ArrayList<>();
    types.add(op.result().shape());
    op.operands().forEach(operand -> types.add(operand.type().shape()));
    for (Scalar scalar : Scalar.values()) {
      if (function.equals(op.opClass().functionName() + "." + scalar.suffix())) {
        types.replaceAll(type -> type.forOverload(scalar));
      }
    }
    return types;
  }

  private void report(LoadedOp loaded, String problem) {
    faults.add(fault(loaded, problem));
  }

  private void report(LoadedOp loaded, String problem, LoadedOp other) {
    faults.add(fault(loaded, problem).withNote(other.def().place(), "the other use is in " + other.op().name()));
  }

  private static Diagnostic fault(LoadedOp loaded, String problem) {
    return loaded.def().error("in " + loaded.op().name() + ", " + problem).diagnostics().get(0);
  }
}
