package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Runs a compute shader on the CPU and checks its results. */
public final class RunCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("run", "Runs a compute shader on the CPU and checks its results.", "run");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
