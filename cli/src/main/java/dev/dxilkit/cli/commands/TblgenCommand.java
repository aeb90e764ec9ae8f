package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;

/** Evaluates a TableGen file, as llvm-tblgen does. */
public final class TblgenCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("tblgen", "Evaluates a TableGen file, as llvm-tblgen does.", "tblgen");
  }

  @Override
  public ExitStatus run(Invocation call) {
    throw new UsageException("this command is not built yet");
  }
}
