package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Looks up DXIL operations, or compares two tables. */
public final class OpsCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("ops", "Looks up DXIL operations, or compares two tables.", "ops");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
