package dev.dxilkit.spec.load;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ops of some records, not yet checked.
 *
 * @param ops in ascending order of opcode
 * @param unreadable an error for each op that is missing from {@code ops}
 * @param unknownTypes an error for each type that has no known layout, and stands in the ops as an empty struct
 * @param llvmSchema whether the records have only what LLVM's schema can say
 */
public record LoadedSpec(
    List<LoadedOp> ops, List<Diagnostic> unreadable, List<Diagnostic> unknownTypes, boolean llvmSchema) {

  /** Reads every def of the class {@code DXILOp}. */
  public static LoadedSpec of(Records records) {
    TypeReader types = new TypeReader();
    OpReader reader = new OpReader(types);
    List<LoadedOp> ops = new ArrayList<>();
    List<Diagnostic> unreadable = new ArrayList<>();
    Map<Def, List<Def>> further = new HashMap<>();
    for (Def intrinsic : records.hasClass("LowersTo") ? records.derivedFrom("LowersTo") : List.<Def>of()) {
      further.computeIfAbsent(intrinsic.field("LoweredOp").asDef(), op -> new ArrayList<>()).add(intrinsic);
    }
    for (Def def : records.derivedFrom("DXILOp")) {
      try {
        ops.add(reader.read(def, further.getOrDefault(def, List.of())));
      } catch (DiagnosticException e) {
        unreadable.addAll(e.diagnostics());
      }
    }
    ops.sort(Comparator.comparingLong(loaded -> loaded.op().unsignedOpcode()));
    return new LoadedSpec(ops, unreadable, types.unknownTypes(), !records.hasClass("OperandKind"));
  }

  /** The ops as a table. */
  public OpTable table() {
    return OpTable.of(ops.stream().map(LoadedOp::op).toList());
  }
}
