package dev.dxilkit.cli;

import dev.dxilkit.cli.commands.AsCommand;
import dev.dxilkit.cli.commands.CompileCommand;
import dev.dxilkit.cli.commands.DiffCommand;
import dev.dxilkit.cli.commands.DisCommand;
import dev.dxilkit.cli.commands.OpsCommand;
import dev.dxilkit.cli.commands.OptCommand;
import dev.dxilkit.cli.commands.PartsCommand;
import dev.dxilkit.cli.commands.ReflectCommand;
import dev.dxilkit.cli.commands.RunCommand;
import dev.dxilkit.cli.commands.ServerCommand;
import dev.dxilkit.cli.commands.TblgenCommand;
import dev.dxilkit.cli.commands.ValidateCommand;
import dev.dxilkit.cli.frame.Command;
import java.util.Locale;

/** The commands, in the order of the help. */
enum Commands {
  COMPILE("Compiles HLSL or LLVM IR to a signed container"),
  RUN("Runs shaders on the CPU and checks their results"),
  DIFF("Tells whether two builds of a shader compute the same"),
  VALIDATE("Checks a container, and signs it"),
  DIS("Prints a container as a listing"),
  AS("Turns a listing into a signed container"),
  REFLECT("Describes a container: stage, bindings, layouts, ops"),
  PARTS("Lists, extracts, strips or replaces a container's parts"),
  OPS("Looks up DXIL operations, or compares two tables"),
  OPT("Runs single passes on LLVM IR"),
  TBLGEN("Evaluates a TableGen file, as llvm-tblgen does"),
  SERVER("Ends the resident process");

  private final String summary;

  Commands(String summary) {
    this.summary = summary;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String summary() {
    return summary;
  }

  /** A switch, so that only the chosen command's classes are loaded. */
  Command create() {
    return switch (this) {
      case COMPILE -> new CompileCommand();
      case RUN -> new RunCommand();
      case DIFF -> new DiffCommand();
      case VALIDATE -> new ValidateCommand();
      case DIS -> new DisCommand();
      case AS -> new AsCommand();
      case REFLECT -> new ReflectCommand();
      case PARTS -> new PartsCommand();
      case OPS -> new OpsCommand();
      case OPT -> new OptCommand();
      case TBLGEN -> new TblgenCommand();
      case SERVER -> new ServerCommand();
    };
  }
}
