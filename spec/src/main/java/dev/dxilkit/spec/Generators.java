package dev.dxilkit.spec;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.spec.cpp.OperationInclude;
import dev.dxilkit.spec.java.JavaSources;
import dev.dxilkit.spec.load.IntrinsicReader;
import dev.dxilkit.spec.load.LoadedSpec;
import dev.dxilkit.spec.load.SpecChecks;
import dev.dxilkit.spec.report.OpJson;
import dev.dxilkit.spec.report.OpReference;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Records;
import java.util.Map;
import java.util.function.Consumer;

/** The {@code --gen-dxil-*} actions. Each throws a {@code DiagnosticException} for records that it cannot use. */
public final class Generators {
  private Generators() {}

  /**
   * {@code DXILOperation.inc}, as {@code llvm-tblgen} writes it. What LLVM accepts is accepted, so the faults that
   * {@link Specification#load(Records)} would refuse are only warnings.
   *
   * @param longStringLiterals whether name tables are string literals rather than lists of characters
   */
  public static String operation(Records records, boolean longStringLiterals, Consumer<Diagnostic> warnings) {
    LoadedSpec spec = LoadedSpec.of(records);
    String text = OperationInclude.write(records, spec, longStringLiterals, warnings);
    for (Diagnostic fault : SpecChecks.faultsOf(spec)) {
      warnings.accept(new Diagnostic(Severity.WARNING, fault.file(), fault.place(), fault.message(), fault.notes()));
    }
    return text;
  }

  /** The table as JSON. */
  public static String json(Records records) {
    return OpJson.write(Specification.load(records).ops());
  }

  /** The op reference as Markdown. */
  public static String docs(Records records) {
    return OpReference.write(Specification.load(records));
  }

  /** The Java sources of the table, its enums and the op builder, by their paths under a source root. */
  public static Map<String, String> java(Records records) {
    OpTable table = Specification.load(records);
    return JavaSources.write(table, IntrinsicReader.all(records, table.ops()));
  }
}
