package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.spec.table.OpTable;
import java.nio.file.Path;

/** Prints a container as a listing, or extracts one of its parts. */
public final class DisCommand implements Command {
  @Override
  public Usage usage() {
    return Specifications.withOptions(new Usage("dis [OPTION...] INPUT...",
        "Prints a container, a PDB file or bare DXIL bitcode, as the listing of dxc -dumpbin.",
        "dis shader.dxil -o shader.txt")
        .value("-o", "OUT", "the output file, or a folder for several inputs; standard output by default")
        .value("--part", "NAME", "write the bytes of one part, such as DXIL or RTS0, and no listing"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    String output = call.value("-o", "-");
    String part = call.value("--part");
    if (part == null) {
      OpTable table = Specifications.table(call);
      return Batch.run(call, output, ".txt", (input, outcome) -> list(input, table, outcome));
    }
    return Batch.run(call, output, ".bin",
        (input, outcome) -> outcome.write(Pdb.containerIn(input.bytes()).requirePart(part).data()));
  }

  private static void list(Input input, OpTable table, Outcome outcome) {
    Disassembly disassembly = Disassembly.of(input.bytes(), table);
    for (Diagnostic diagnostic : disassembly.diagnostics()) {
      outcome.report(diagnostic);
    }
    if (disassembly.isComplete() || outcome.outputPath() == null) {
      outcome.write(disassembly.toBytes());
    } else {
      // A run that fails leaves the old output as it was.
      Path partial = outcome.besideOutput(".partial.txt");
      outcome.writeBeside(partial, disassembly.toBytes());
      outcome.report(Diagnostic.of(Severity.NOTE, null, "what could be read is in " + partial));
    }
  }
}
