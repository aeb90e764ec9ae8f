package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Runs single passes on LLVM IR. */
public final class OptCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("opt", "Runs single passes on LLVM IR.", "opt");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
