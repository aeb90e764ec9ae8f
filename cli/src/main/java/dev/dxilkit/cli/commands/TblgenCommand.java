package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.Content;
import dev.dxilkit.cli.frame.DependencyFile;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.spec.Generators;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.TableGen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Evaluates a TableGen file, as llvm-tblgen does. */
public final class TblgenCommand implements Command {
  private static final String STANDARD_OUTPUT = "-";

  private enum Action {
    PRINT_RECORDS("print all classes and defs (the default)"),
    PRINT_DETAILED_RECORDS("print them with their places, and the global variables"),
    DUMP_JSON("print the defs as JSON"),
    NULL_BACKEND("only check the file"),
    PRINT_ENUMS("print the names of the defs of the class that --class names"),
    PRINT_SETS("print the members of each Set"),
    GEN_DXIL_OPERATION("write LLVM's DXILOperation.inc"),
    GEN_DXIL_JAVA("write the op table as Java sources, under the folder that -o names"),
    GEN_DXIL_JSON("write the op table as JSON"),
    GEN_DXIL_DOCS("write the op reference as Markdown");

    final String help;
    final String option = "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');

    Action(String help) {
      this.help = help;
    }
  }

  @Override
  public Usage usage() {
    Usage usage = new Usage("tblgen [OPTION...] [ACTION] [INPUT]", "Evaluates a TableGen file, as llvm-tblgen does.",
        "tblgen --dump-json -I include Ops.td -o ops.json");
    for (Action action : Action.values()) {
      usage.flag(action.option, action.help);
    }
    return usage.value("-I", "DIR", "look for included files in DIR")
        .value("-D", "NAME", "define the macro NAME")
        .value("-o", "FILE", "the output file; standard output by default")
        .value("-d", "FILE", "write the included files to FILE, as a rule for Make or Ninja")
        .flag("--write-if-changed", "leave an output alone if it already has this content")
        .value("--class", "NAME", "the class for --print-enums")
        .value("--long-string-literals", "0|1", "with 0, write C++ string tables as lists of characters")
        .flag("--no-warn-on-unused-template-args", "do not warn of unused template arguments")
        .otherwise(TblgenCommand::refuseBackEnd);
  }

  private static String refuseBackEnd(String argument) {
    if (argument.startsWith("--gen-") || argument.startsWith("-gen-")) {
      List<String> known = new ArrayList<>();
      for (Action action : Action.values()) {
        known.add(action.option);
      }
      throw new UsageException("dxilkit has no back end '" + argument + "'"
          + (argument.contains("dxil") ? Suggestions.didYouMean(argument, known) : "; use llvm-tblgen for it"));
    }
    return argument;
  }

  @Override
  public ExitStatus run(Invocation call) {
    Action action = action(call);
    boolean longStringLiterals = longStringLiterals(call);
    String output = call.value("-o", STANDARD_OUTPUT);
    String dependencyFile = call.value("-d");
    if (dependencyFile != null && output.equals(STANDARD_OUTPUT)) {
      throw new UsageException("-d needs -o, which names the target of its rule");
    }
    TableGen tableGen = Specifications.tableGen(call)
        .withMacros(call.values("-D"))
        .withUnusedArgumentWarnings(!call.has("--no-warn-on-unused-template-args"));
    Records records = tableGen.parse(call.onlyInput().source());
    call.report(records.diagnostics());
    // As in LLVM, the rule names the included files only: the build already knows the top file.
    Content rule = dependencyFile == null ? null
        : text(DependencyFile.rule(output, records.includedFiles().stream().map(Path::toString).toList()));

    boolean onlyIfChanged = call.has("--write-if-changed");
    if (action == Action.GEN_DXIL_JAVA && !output.equals(STANDARD_OUTPUT)) {
      for (Map.Entry<String, String> file : Generators.java(records).entrySet()) {
        call.write(Path.of(output, file.getKey()).toString(), text(file.getValue()), onlyIfChanged);
      }
    } else {
      call.write(output, content(action, records, call, longStringLiterals), onlyIfChanged);
    }
    if (dependencyFile != null && rule != null) {
      call.write(dependencyFile, rule);
    }
    return ExitStatus.DONE;
  }

  private static Action action(Invocation call) {
    Action chosen = null;
    for (Action action : Action.values()) {
      if (call.has(action.option)) {
        if (chosen != null) {
          throw new UsageException("choose one of " + chosen.option + " and " + action.option);
        }
        chosen = action;
      }
    }
    if (chosen == Action.PRINT_ENUMS && !call.has("--class")) {
      throw new UsageException("--print-enums needs --class");
    }
    return chosen == null ? Action.PRINT_RECORDS : chosen;
  }

  private static boolean longStringLiterals(Invocation call) {
    String value = call.value("--long-string-literals", "1");
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> throw new UsageException("--long-string-literals takes 0 or 1, not '" + value + "'");
    };
  }

  private static Content content(Action action, Records records, Invocation call, boolean longStringLiterals) {
    return switch (action) {
      case PRINT_RECORDS -> records::printRecords;
      case PRINT_DETAILED_RECORDS -> records::printDetailedRecords;
      case DUMP_JSON -> records::printJson;
      case NULL_BACKEND -> text("");
      case PRINT_ENUMS -> names(records.derivedFrom(call.value("--class", "")));
      case PRINT_SETS -> records::printSets;
      case GEN_DXIL_OPERATION -> text(Generators.operation(records, longStringLiterals, call.terminal()::report));
      case GEN_DXIL_JAVA -> listing(Generators.java(records));
      case GEN_DXIL_JSON -> text(Generators.json(records));
      case GEN_DXIL_DOCS -> text(Generators.docs(records));
    };
  }

  private static Content names(List<Def> defs) {
    StringBuilder names = new StringBuilder();
    for (Def def : defs) {
      names.append(def.name()).append(", ");
    }
    return text(names.append('\n').toString());
  }

  private static Content listing(Map<String, String> files) {
    StringBuilder all = new StringBuilder();
    for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
      all.append("// FILE: ").append(file.getKey()).append('\n').append(file.getValue());
    }
    return text(all.toString());
  }

  private static Content text(String text) {
    return Content.of(text.getBytes(UTF_8));
  }
}
