package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import java.util.List;

/** Assembles a listing into a container, and validates and signs that. */
public final class AsCommand implements Command {
  private static final String LOST_SUBOBJECTS = "the listing names subobjects but does not hold them; "
      + "list the library with 'dxilkit dis', or delete this line to go without them";

  @Override
  public Usage usage() {
    return Specifications.withOptions(new Usage("as [OPTION...] INPUT... -o OUT",
        "Assembles a listing, ours or DXC's, or bare bitcode into a signed container.",
        "as shader.txt -o shader.dxil")
        .value("-o", "OUT", "the output file, or a folder for several inputs")
        .flag("-Vd", "skip validation, and leave the container unsigned"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    String output = call.value("-o");
    if (output == null) {
      throw new UsageException("no output file; name one with -o");
    }
    Validator validator = new Validator(Specifications.table(call));
    return Batch.run(call, output, ".dxil",
        call.has("-Vd") ? AsCommand::assembleOnly : (input, outcome) -> assembleAndSign(input, validator, outcome));
  }

  private static void assembleOnly(Input input, Outcome outcome) {
    Listing listing = Listing.read(input.name(), input.bytes());
    if (listing.lostSubobjects() instanceof Place place) {
      outcome.report(Diagnostic.warning(place, LOST_SUBOBJECTS));
    }
    outcome.write(listing.assemble().toBytes());
  }

  private static void assembleAndSign(Input input, Validator validator, Outcome outcome) {
    Listing listing = Listing.read(input.name(), input.bytes());
    if (listing.lostSubobjects() instanceof Place place) {
      throw new DiagnosticException(place, LOST_SUBOBJECTS);
    }
    Container container = listing.assemble();

    List<Finding> findings = validator.validate(container);
    if (!Finding.allPass(findings)) {
      // The container is what gets signed, but only the module that was read from the text knows its lines.
      List<Finding> located = validator.validate(listing.module(), listing.rootSignature());
      findings = Finding.allPass(located) ? findings : located;
    }
    for (Finding finding : findings) {
      outcome.report(finding.at(listing.module().place(finding.offset())));
    }
    if (Finding.allPass(findings)) {
      outcome.write(container.signed().toBytes());
    }
  }
}
