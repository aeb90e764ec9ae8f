package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import java.util.List;

/** The launcher hands {@code server stop} to the resident process, so this runs only where there is none to stop. */
public final class ServerCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("server stop", """
        Ends the resident process, once its commands are done.
        With DXILKIT_SERVER=1, each launcher hands its command to that process, and starts it if need be.""",
        "server stop");
  }

  @Override
  public ExitStatus run(Invocation call) {
    if (!call.operands().equals(List.of("stop"))) {
      throw new UsageException("expected 'stop'; the resident process starts by itself under DXILKIT_SERVER=1");
    }
    return ExitStatus.DONE;
  }
}
