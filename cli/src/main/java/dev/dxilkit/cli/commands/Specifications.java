package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.TableGen;

/** What {@code --spec} and {@code -I} mean, for each command that takes them. */
final class Specifications {
  private Specifications() {}

  /** The table of {@code --spec}, or else the built-in one. */
  static OpTable table(Invocation call) {
    String file = call.value("--spec");
    return file == null ? DxilOp.table() : Specification.load(tableGen(call).parse(call.input(file).source()));
  }

  static TableGen tableGen(Invocation call) {
    return Specification.tableGen().withIncludeDirectories(call.paths("-I"));
  }
}
