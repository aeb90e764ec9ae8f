package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.validation.Report;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.dxil.validation.rules.Rule;

/** Checks a container, and signs it. */
public final class ValidateCommand implements Command {
  @Override
  public Usage usage() {
    return Specifications.withOptions(new Usage("validate [OPTION...] INPUT...",
        "Checks containers, listings or bare DXIL bitcode against DXC's rules, and signs containers.",
        "validate shader.dxil -o signed.dxil")
        .value("-o", "OUT", "write each valid container, signed, to this file, or folder for several inputs")
        .flag("--json", "print one line of JSON for each input"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    String output = call.value("-o", "-");
    boolean signs = call.has("-o");
    boolean json = call.has("--json");
    if (json && signs && output.equals("-")) {
      throw new UsageException("--json and -o - would both write to standard output");
    }
    Job job = new Job(new Validator(Specifications.table(call)), signs, json,
        ": valid (" + Rule.values().length + " of DXC's " + Rule.values().length + " rules checked)\n");
    return Batch.run(call, output, ".dxil", job);
  }

  private record Job(Validator validator, boolean signs, boolean json, String verdict) implements Batch.Job {
    @Override
    public void process(Input input, Outcome outcome) {
      Report report;
      try {
        report = validator.validateFile(input.name(), input.bytes());
      } catch (DiagnosticException unreadable) {
        if (json) {
          outcome.print(Report.refusalToJson(input.name(), unreadable));
        }
        throw unreadable;
      }
      if (json) {
        outcome.print(report.toJson());
      } else {
        for (Finding finding : report.findings()) {
          outcome.report(finding.toDiagnostic(report.text()));
        }
      }
      if (!report.isValid()) {
        outcome.reject();
        return;
      }
      if (signs) {
        if (!(report.container() instanceof Container container)) {
          throw new DiagnosticException("it is valid, but -o signs only containers; make one with 'dxilkit as'");
        }
        outcome.writeEdited(container.signed().toBytes());
      }
      if (signs && outcome.outputPath() == null) {
        outcome.printError(input.name() + verdict);
      } else if (!json) {
        outcome.print(input.name() + verdict);
      }
    }
  }
}
