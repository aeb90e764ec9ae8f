package dev.dxilkit.cli.frame;

import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.diagnostics.Suggestions;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * A command's options and help. As in LLVM's and DXC's tools, an option takes one dash or two, and its value follows
 * {@code =} or a space. The value of a one-letter option can also be joined to it, as in {@code -IDIR}.
 */
public final class Usage {
  private static final int HELP_COLUMN = 32;

  private final String synopsis;
  private final String description;
  private final String example;
  private final Options options = new Options();
  private UnaryOperator<String> alias = UnaryOperator.identity();
  private boolean takesDxcOptions;
  private boolean takesDxcOutputs;

  /** The synopsis and the example start at the command's name. The description may have several lines. */
  public Usage(String synopsis, String description, String example) {
    this.synopsis = synopsis;
    this.description = description;
    this.example = example;
  }

  /** Adds an option with no value, spelled with the dashes that the help should show. */
  public Usage flag(String spelling, String help) {
    return add(Option.builder(), spelling, spelling, help);
  }

  /** Adds an option with a value. It may be repeated. */
  public Usage value(String spelling, String valueName, String help) {
    return add(Option.builder().hasArg(), spelling, spelling + " " + valueName, help);
  }

  /**
   * Sets what becomes of an argument with a dash that is no option. The function returns a declared option in its
   * place, such as {@code --passes=x} for {@code -x}; or throws a {@link UsageException}; or returns it unchanged.
   */
  public Usage otherwise(UnaryOperator<String> rewrite) {
    alias = rewrite;
    return this;
  }

  /** Adds DXC's options, after the command's own. Only one command takes those for {@code outputs}. */
  public Usage withDxcOptions(boolean outputs) {
    takesDxcOptions = true;
    takesDxcOutputs = outputs;
    return this;
  }

  private Usage add(Option.Builder option, String spelling, String shown, String help) {
    options.addOption(option.longOpt(nameOf(spelling)).argName(shown).desc(help).get());
    return this;
  }

  /** The text of {@code --help}. */
  public String help() {
    StringBuilder text = new StringBuilder("usage: dxilkit " + synopsis + "\n\n" + description.strip() + "\n\n");
    for (Option option : options.getOptions()) {
      appendRow(text, option.getArgName(), option.getDescription());
    }
    if (takesDxcOutputs) {
      for (DxcOption option : DxcOption.values()) {
        if (option.group() != DxcOption.Group.IDLE && option.group() != DxcOption.Group.REFUSED) {
          appendRow(text, String.join(", ", option.synopses()), option.help());
        }
      }
    } else if (takesDxcOptions) {
      appendRow(text, "-T, -E, -D, -I, ...", "compile a source with these options; see 'dxilkit compile --help'");
    }
    return text.append("\nexample: dxilkit ").append(example).append('\n').toString();
  }

  private static void appendRow(StringBuilder text, String option, String help) {
    String shown = "  " + option;
    text.append(shown)
        .append(shown.length() < HELP_COLUMN - 1 ? " ".repeat(HELP_COLUMN - shown.length())
            : "\n" + " ".repeat(HELP_COLUMN))
        .append(Character.toLowerCase(help.charAt(0))).append(help, 1, help.length()).append('\n');
  }

  Invocation parse(List<String> arguments, Workspace workspace) {
    List<String> canonical = new ArrayList<>();
    List<String> operands = new ArrayList<>();
    List<DxcArguments.Given> forDxc = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext();) {
      String argument = rest.next();
      if (argument.equals("--")) {
        rest.forEachRemaining(operands::add);
      } else if (argument.length() > 1 && argument.startsWith("-")
          && (!takesDxcOptions || options.hasLongOption(nameOf(argument)))) {
        canonical.add(canonical(argument, rest));
      } else if (takesDxcOptions && dxcOption(argument, rest, workspace) instanceof DxcArguments.Given given) {
        forDxc.add(given);
      } else if (!takesDxcOptions || !argument.isEmpty()) {
        operands.add(argument);
      }
    }
    canonical.add("--");
    canonical.addAll(operands);
    try {
      CommandLine line =
          DefaultParser.builder().setAllowPartialMatching(false).setStripLeadingAndTrailingQuotes(false).get()
              .parse(options, canonical.toArray(new String[0]));
      return new Invocation(line, takesDxcOptions ? DxcArguments.of(forDxc, List.of()) : null, workspace);
    } catch (ParseException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private DxcArguments.@Nullable Given dxcOption(String argument, Iterator<String> rest, Workspace workspace) {
    if (argument.startsWith("--") && Suggestions.closest(nameOf(argument), names()).isPresent()) {
      throw unknown(argument);
    }
    DxcArguments.Given given = DxcArguments.readOption(argument, rest, workspace::exists);
    DxcOption.Group group = given == null ? null : given.option().group();
    if (!takesDxcOutputs && (group == DxcOption.Group.OUTPUT || group == DxcOption.Group.PARTS)) {
      throw new UsageException(argument + " applies only to the command compile");
    }
    return given;
  }

  /** Respells an option as {@code --name} or {@code --name=value}, the only forms that Commons CLI never guesses at. */
  private String canonical(String given, Iterator<String> rest) {
    String argument = options.hasLongOption(nameOf(given)) ? given : alias.apply(given);
    String name = nameOf(argument);
    int equals = argument.indexOf('=');
    if (!options.hasLongOption(name)) {
      return joined(argument);
    }
    if (!options.getOption(name).hasArg()) {
      if (equals >= 0) {
        throw new UsageException(argument.substring(0, equals) + " takes no value");
      }
      return "--" + name;
    }
    if (equals < 0 && !rest.hasNext()) {
      throw new UsageException(argument + " needs a value");
    }
    return "--" + name + "=" + (equals >= 0 ? argument.substring(equals + 1) : rest.next());
  }

  /** Only capitals do, so that a mistyped {@code -output} is not read as {@code -o utput}. */
  private boolean takesJoinedValue(String letter) {
    return Character.isUpperCase(letter.charAt(0)) && options.hasLongOption(letter)
        && options.getOption(letter).hasArg();
  }

  private String joined(String argument) {
    String letter = argument.substring(1, 2);
    if (takesJoinedValue(letter)) {
      return "--" + letter + "=" + argument.substring(2);
    }
    throw unknown(argument);
  }

  private List<String> names() {
    return options.getOptions().stream().map(Option::getLongOpt).toList();
  }

  private UsageException unknown(String argument) {
    String dashes = argument.startsWith("--") ? "--" : "-";
    return new UsageException("unknown option '" + argument + "'"
        + Suggestions.closest(nameOf(argument), names()).map(name -> "; did you mean '" + dashes + name + "'?")
            .orElse(""));
  }

  static String nameOf(String argument) {
    int equals = argument.indexOf('=');
    return argument.substring(argument.startsWith("--") ? 2 : argument.startsWith("-") ? 1 : 0,
        equals < 0 ? argument.length() : equals);
  }
}
