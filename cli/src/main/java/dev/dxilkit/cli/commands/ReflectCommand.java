package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Describes a container: stage, bindings, layouts, ops. */
public final class ReflectCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("reflect", "Describes a container: stage, bindings, layouts, ops.", "reflect");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
