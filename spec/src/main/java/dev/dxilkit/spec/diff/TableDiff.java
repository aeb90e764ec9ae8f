package dev.dxilkit.spec.diff;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.load.LoadedOp;
import dev.dxilkit.spec.load.LoadedSpec;
import dev.dxilkit.spec.report.OpJson;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.TableGen;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How two tables differ. Ops are matched by opcode, and only what both sides can say is compared.
 *
 * @param differing the shared ops that differ
 * @param refined the shared ops that agree, except that ours tells versions apart where LLVM's file does not
 * @param shared how many opcodes both tables have
 * @param onlyOurs the names of the ops that the other table lacks
 * @param onlyTheirs the names of the ops that our table lacks
 */
public record TableDiff(
    List<OpDiff> differing, List<OpDiff> refined, int shared, List<String> onlyOurs, List<String> onlyTheirs) {

  /** The differences in one op, under our name for it. */
  public record OpDiff(long opcode, String name, List<Difference> differences) {}

  /** One property, as each side has it. */
  public record Difference(String property, String ours, String theirs) {}

  /**
   * Compares a table with a file, which is JSON if it is named so or starts with a brace, and otherwise TableGen.
   *
   * @throws DiagnosticException if the file cannot be read as a table; it need not pass the checks
   */
  public static TableDiff of(OpTable table, Source file, TableGen tableGen) {
    if (file.name().endsWith(".json") || file.text().stripLeading().startsWith("{")) {
      return of(table.ops().stream().map(TableDiff::factsOf).toList(), JsonTableReader.read(file), false);
    }
    LoadedSpec spec = LoadedSpec.of(tableGen.parse(file));
    if (!spec.unreadable().isEmpty()) {
      throw new DiagnosticException(spec.unreadable());
    }
    boolean llvm = spec.llvmSchema();
    List<OpFacts> theirs = new ArrayList<>();
    for (LoadedOp loaded : spec.ops()) {
      OpFacts facts = llvm ? LlvmView.of(loaded.op()) : factsOf(loaded.op());
      if (!theirs.isEmpty() && theirs.getLast().opcode() == facts.opcode()) {
        throw loaded.def().error("the opcode " + facts.opcode() + " is repeated");
      }
      theirs.add(facts);
    }
    return of(table.ops().stream().map(llvm ? LlvmView::of : TableDiff::factsOf).toList(), theirs, llvm);
  }

  private static OpFacts factsOf(Op op) {
    return OpFacts.of(OpJson.tree(op));
  }

  private static TableDiff of(List<OpFacts> ours, List<OpFacts> theirs, boolean llvm) {
    Map<Long, OpFacts> unmatched = new TreeMap<>();
    theirs.forEach(facts -> unmatched.put(facts.opcode(), facts));
    List<OpDiff> differing = new ArrayList<>();
    List<OpDiff> refined = new ArrayList<>();
    List<String> onlyOurs = new ArrayList<>();
    for (OpFacts mine : ours) {
      OpFacts other = unmatched.remove(mine.opcode());
      if (other == null) {
        onlyOurs.add(mine.name());
        continue;
      }
      List<Difference> differences = differences(mine, other);
      if (!differences.isEmpty()) {
        boolean onlyFiner = llvm && other.versions() == 1 && differences.size() == 1
            && differences.get(0).property().equals(OpFacts.BY_VERSION);
        (onlyFiner ? refined : differing).add(new OpDiff(mine.opcode(), mine.name(), differences));
      }
    }
    List<String> onlyTheirs = unmatched.values().stream().map(OpFacts::name).toList();
    return new TableDiff(differing, refined, ours.size() - onlyOurs.size(), onlyOurs, onlyTheirs);
  }

  private static List<Difference> differences(OpFacts ours, OpFacts theirs) {
    List<Difference> differences = new ArrayList<>();
    if (!ours.answersTo(theirs.name()) && !theirs.answersTo(ours.name())) {
      differences.add(new Difference("name", ours.name(), theirs.name()));
    }
    // With one version a side, the other properties already tell the whole difference.
    boolean versioned = ours.versions() > 1 || theirs.versions() > 1;
    ours.properties().forEach((property, mine) -> {
      String other = theirs.properties().get(property);
      if (other != null && !other.equals(mine) && (versioned || !property.equals(OpFacts.BY_VERSION))) {
        differences.add(new Difference(property, mine, other));
      }
    });
    return differences;
  }

  /** The report that {@code ops --diff} prints. */
  public String describe() {
    StringBuilder text = new StringBuilder();
    differing.forEach(op -> describe(text, op));
    if (!refined.isEmpty()) {
      text.append("note: ours also tells versions apart where theirs has one entry, for ")
          .append(String.join(", ", refined.stream().map(OpDiff::name).toList()))
          .append("\n\n");
    }
    return text.append(differing.size() + " of " + shared + " shared ops differ; ")
        .append(onlyOurs.size() + " are only in ours, " + onlyTheirs.size() + " only in theirs")
        .append(onlyTheirs.isEmpty() ? "\n" : ": " + String.join(", ", onlyTheirs) + "\n")
        .toString();
  }

  private static void describe(StringBuilder text, OpDiff op) {
    text.append(op.name() + " (opcode " + op.opcode() + ")\n");
    for (Difference difference : op.differences()) {
      text.append("  " + difference.property() + "\n")
          .append("    ours:   " + difference.ours() + "\n")
          .append("    theirs: " + difference.theirs() + "\n");
    }
    text.append('\n');
  }
}
