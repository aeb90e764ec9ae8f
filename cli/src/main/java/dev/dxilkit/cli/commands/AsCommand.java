package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Turns a listing into a signed container. */
public final class AsCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("as", "Turns a listing into a signed container.", "as");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
