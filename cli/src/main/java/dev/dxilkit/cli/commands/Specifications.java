package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.TableGen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code --spec} and {@code -I} mean, for each command that takes them. */
final class Specifications {
  private Specifications() {}

  /** Adds the two options to a command. */
  static Usage withOptions(Usage usage) {
    return usage.value("--spec", "FILE", "use this specification, not the built-in one")
        .value("-I", "DIR", "look for included .td files here too");
  }

  /** The table of {@code --spec}, or else the built-in one. */
  static OpTable table(Invocation call) {
    return table(call, new ArrayList<>());
  }

  /** The same, adding the files that it was read from to {@code files}. */
  static OpTable table(Invocation call, List<String> files) {
    String file = call.value("--spec");
    if (file == null) {
      return DxilOp.table();
    }
    Input input = call.input(file);
    Records records = tableGen(call).parse(input.source());
    if (input.path() != null) {
      files.add(input.name());
    }
    for (Path included : records.includedFiles()) {
      files.add(included.toString());
    }
    return Specification.load(records);
  }

  static TableGen tableGen(Invocation call) {
    return Specification.tableGen().withIncludeDirectories(call.includeFolders()).withFiles(path -> {
      Path file = call.resolve(path);
      if (Files.isRegularFile(file)) {
        call.noteRead(path);
      }
      return file;
    });
  }
}
