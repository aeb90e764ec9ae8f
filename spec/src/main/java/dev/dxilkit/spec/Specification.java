package dev.dxilkit.spec;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.load.BundledFiles;
import dev.dxilkit.spec.load.HlslReader;
import dev.dxilkit.spec.load.LoadedSpec;
import dev.dxilkit.spec.load.SpecChecks;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.TableGen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads op tables from files in dxilkit's schema or in that of LLVM's {@code DXIL.td}. */
public final class Specification {
  private Specification() {}

  /** A TableGen that also finds dxilkit's own files, such as {@code dxil.td} and {@code schema.td}, as includes. */
  public static TableGen tableGen() {
    return BundledFiles.tableGen();
  }

  /**
   * The checked table of a file.
   *
   * @throws DiagnosticException with every fault that the file has
   */
  public static OpTable load(Path file, List<Path> includeDirectories) {
    return load(tableGen().withIncludeDirectories(includeDirectories).parse(file));
  }

  /**
   * The checked table of evaluated records.
   *
   * @throws DiagnosticException with every fault that they have
   */
  public static OpTable load(Records records) {
    LoadedSpec spec = LoadedSpec.of(records);
    List<Diagnostic> errors = new ArrayList<>(spec.unreadable());
    errors.addAll(spec.unknownTypes());
    errors.addAll(SpecChecks.faultsOf(spec));
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    OpTable ops = spec.table();
    return ops.withHlsl(HlslReader.read(records, ops));
  }
}
