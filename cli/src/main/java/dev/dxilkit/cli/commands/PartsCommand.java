package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import java.util.List;

/** Lists, extracts, strips and replaces the parts of a container. */
public final class PartsCommand implements Command {
  private static final int NAME_LENGTH = 4;

  @Override
  public Usage usage() {
    return new Usage("parts [OPTION...] INPUT...", """
        Lists, extracts, strips or replaces a container's parts.
        An edited container is validated and signed again.""",
        "parts shader.dxil --strip STAT --set PRIV=notes.bin -o shader.dxil")
        .value("--extract", "NAME", "write the bytes of one part")
        .value("--strip", "NAME", "remove a part, if it is there")
        .value("--set", "NAME=FILE", "add or replace a part, with a file's bytes or that part of another container")
        .value("-o", "OUT", "the output file, which may be the input, or a folder for several inputs")
        .flag("-Vd", "skip validation, and leave an edited container unsigned");
  }

  @Override
  public ExitStatus run(Invocation call) {
    boolean edits = call.has("--strip") || call.has("--set");
    if (edits && call.has("--extract")) {
      throw new UsageException("--extract cannot be combined with --strip or --set");
    }
    if (edits) {
      return edit(call);
    }
    if (call.value("--extract") instanceof String name) {
      return Batch.run(call, call.value("-o", "-"), ".bin",
          (input, outcome) -> outcome.write(Pdb.containerIn(input.bytes()).requirePart(name).data()));
    }
    boolean several = call.operands().size() > 1;
    return Batch.run(call, call.value("-o", "-"), ".txt", (input, outcome) -> {
      StringBuilder list = new StringBuilder();
      for (Part part : Pdb.containerIn(input.bytes()).parts()) {
        list.append(several ? input.name() + ": " : "").append(part).append('\n');
      }
      outcome.write(list.toString().getBytes(UTF_8));
    });
  }

  private static ExitStatus edit(Invocation call) {
    String output = call.value("-o");
    if (output == null) {
      throw new UsageException("no output file; name one with -o");
    }
    List<String> stripped = call.values("--strip").stream().map(PartsCommand::name).toList();
    List<Part> added = call.values("--set").stream().map(setting -> part(call, setting)).toList();
    boolean validates = !call.has("-Vd");
    return Batch.run(call, output, ".dxil", (input, outcome) -> {
      Container container = Container.read(input.bytes());
      for (String name : stripped) {
        container = container.without(name);
      }
      for (Part part : added) {
        container = container.with(part);
      }
      write(container, validates, outcome);
    });
  }

  private static void write(Container container, boolean validates, Outcome outcome) {
    List<Finding> findings = validates ? new Validator().validate(container) : List.of();
    for (Finding finding : findings) {
      outcome.report(finding.at(null));
    }
    if (Finding.allPass(findings)) {
      outcome.writeEdited((validates ? container.signed() : container).toBytes());
    }
  }

  private static Part part(Invocation call, String setting) {
    int equals = setting.indexOf('=');
    if (equals < 0) {
      throw new UsageException("--set needs NAME=FILE, not '" + setting + "'");
    }
    String name = name(setting.substring(0, equals));
    String file = setting.substring(equals + 1);
    byte[] bytes = call.input(file).bytes();
    FileKind kind = FileKind.of(bytes);
    try {
      // Private data may be anything, a container too.
      return (kind == FileKind.CONTAINER || kind == FileKind.PDB) && !name.equals("PRIV")
          ? Pdb.containerIn(bytes).requirePart(name)
          : new Part(name, bytes);
    } catch (DiagnosticException refusal) {
      throw new DiagnosticException(refusal.diagnostics().getFirst().orInFile(file));
    }
  }

  private static String name(String name) {
    if (name.length() != NAME_LENGTH || !name.chars().allMatch(c -> c < 0x80 && !Character.isLowerCase(c))) {
      throw new UsageException("a part's name has four capitals or digits, as STAT has; '" + name + "' does not");
    }
    return name;
  }
}
