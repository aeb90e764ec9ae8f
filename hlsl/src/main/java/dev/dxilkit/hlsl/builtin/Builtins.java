package dev.dxilkit.hlsl.builtin;

import dev.dxilkit.hlsl.binding.Bindings;
import dev.dxilkit.hlsl.builtin.lower.CallGenerator;
import dev.dxilkit.hlsl.builtin.matching.CallChecker;
import dev.dxilkit.hlsl.builtin.signature.Library;
import dev.dxilkit.hlsl.check.BuiltinChecker;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.generate.BuiltinGenerator;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.spec.table.OpTable;

/** The built-in functions of one specification. Threads may share it. */
public final class Builtins {
  private final Library library;

  public Builtins(OpTable table) {
    library = new Library(table);
  }

  public BuiltinChecker checker(Checker checker) {
    return new CallChecker(checker, library);
  }

  public BuiltinGenerator generator(Generator generator, Bindings bindings) {
    return new CallGenerator(generator, bindings);
  }
}
