package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Compiles HLSL or LLVM IR to a signed container. */
public final class CompileCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("compile", "Compiles HLSL or LLVM IR to a signed container.", "compile");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
