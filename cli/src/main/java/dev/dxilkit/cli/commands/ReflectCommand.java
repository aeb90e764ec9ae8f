package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.reflect.PartsReport;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.spec.table.OpTable;

/** Describes a container: stage, bindings, layouts, ops. */
public final class ReflectCommand implements Command {
  @Override
  public Usage usage() {
    return Specifications.withOptions(new Usage("reflect [OPTION...] INPUT...", """
        Describes a container: stage, bindings, layouts, ops.
        It shows the shader model, flags, entry points and root signature too. The container need not be valid.""",
        "reflect shader.dxil --json")
        .flag("--json", "print JSON, one object for each input")
        .flag("--parts", "list the parts instead, with PSV0 and the signatures field by field")
        .value("-o", "OUT", "the output file, or a folder for several inputs; standard output by default"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    boolean json = call.has("json");
    boolean parts = call.has("parts");
    OpTable table = Specifications.table(call);
    boolean several = call.operands().size() > 1;
    return Batch.run(call, call.value("-o", "-"), json ? ".json" : ".txt", (input, outcome) -> {
      Container container = Pdb.containerIn(input.bytes());
      String report = parts ? parts(container, json) : reflection(container, table, json);
      boolean headed = several && !json && outcome.outputPath() == null;
      outcome.write((headed ? "==> " + input.name() + " <==\n" + report + "\n" : report).getBytes(UTF_8));
    });
  }

  private static String parts(Container container, boolean json) {
    PartsReport report = PartsReport.of(container);
    return json ? report.toJson() : report.toText();
  }

  private static String reflection(Container container, OpTable table, boolean json) {
    Reflection reflection = Reflection.of(container, table);
    return json ? reflection.toJson() : reflection.toText();
  }
}
