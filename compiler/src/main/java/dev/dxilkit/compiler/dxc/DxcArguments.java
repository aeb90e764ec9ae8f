package dev.dxilkit.compiler.dxc;

import dev.dxilkit.hlsl.HlslOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one run of DXC. They are immutable. Each method throws an {@link OptionException} for what is wrong
 * with them.
 *
 * {@snippet :
 * HlslOptions options = DxcArguments.parse("-T", "ps_6_0", "/DFOG=1").hlslOptions();
 * }
 */
public final class DxcArguments {
  /**
   * One use of an option.
   *
   * @param spelling its name as it was written, for messages
   * @param value empty if it takes none
   */
  public record Given(DxcOption option, String spelling, String value) {
    /** The arguments that give it to DXC. */
    public List<String> words() {
      return option.takesValue() && option.separator().equals(" ") ? List.of(spelling, value)
          : List.of(spelling + (value.isEmpty() ? "" : option.separator() + value));
    }
  }

  private final List<Given> options;
  private final List<String> inputs;
  private final Set<DxcOption> present = EnumSet.noneOf(DxcOption.class);

  private DxcArguments(List<Given> options, List<String> inputs) {
    this.options = List.copyOf(options);
    this.inputs = List.copyOf(inputs);
    for (Given given : options) {
      present.add(given.option());
    }
  }

  /** Parses arguments that are already split. */
  public static DxcArguments parse(String... arguments) {
    return parse(List.of(arguments));
  }

  /** Parses arguments that are already split. */
  public static DxcArguments parse(List<String> arguments) {
    return parse(arguments, path -> false);
  }

  /** The same, but an argument that starts with a slash is an input if it {@code isFile}, whatever its name. */
  public static DxcArguments parse(List<String> arguments, Predicate<String> isFile) {
    List<Given> options = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext();) {
      String argument = rest.next();
      if (argument.equals("--")) {
        rest.forEachRemaining(inputs::add);
      } else if (readOption(argument, rest, isFile) instanceof Given given) {
        options.add(given);
      } else if (!argument.isEmpty()) {
        inputs.add(argument);
      }
    }
    return new DxcArguments(options, inputs);
  }

  /** Reads one argument, and its value from {@code rest}, for a parser with options of its own. An input gives null. */
  public static @Nullable Given readOption(String argument, Iterator<String> rest, Predicate<String> isFile) {
    boolean isOption =
        argument.length() > 1 && (argument.startsWith("-") || (argument.startsWith("/") && !isFile.test(argument)));
    return isOption ? ArgumentReader.read(argument, rest) : null;
  }

  /** Arguments that were read one by one. */
  public static DxcArguments of(List<Given> options, List<String> inputs) {
    return new DxcArguments(options, inputs);
  }

  /** The options, in order. */
  public List<Given> options() {
    return options;
  }

  /** The arguments that are not options. */
  public List<String> inputs() {
    return inputs;
  }

  /** Whether the option was given. */
  public boolean has(DxcOption option) {
    return present.contains(option);
  }

  /** The option's last value, or null. */
  public @Nullable String value(DxcOption option) {
    return has(option) ? values(option).getLast() : null;
  }

  /** The option's last value, or the fallback. */
  public String value(DxcOption option, String fallback) {
    return has(option) ? values(option).getLast() : fallback;
  }

  /** Each value of a repeated option, in order. */
  public List<String> values(DxcOption option) {
    List<String> values = new ArrayList<>();
    for (Given given : options) {
      if (given.option() == option) {
        values.add(given.value());
      }
    }
    return values;
  }

  /** These arguments, with one more option at the end. */
  public DxcArguments with(DxcOption option, String value) {
    return then(new DxcArguments(List.of(new Given(option, option.toString(), value)), List.of()));
  }

  /** These arguments, less each use of an option. */
  public DxcArguments without(DxcOption option) {
    List<Given> others = new ArrayList<>(options);
    others.removeIf(given -> given.option() == option);
    return new DxcArguments(others, inputs);
  }

  /** These arguments, and then others. */
  public DxcArguments then(DxcArguments later) {
    List<Given> allOptions = new ArrayList<>(options);
    allOptions.addAll(later.options);
    List<String> allInputs = new ArrayList<>(inputs);
    allInputs.addAll(later.inputs);
    return new DxcArguments(allOptions, allInputs);
  }

  /** The same arguments, for one whose relative paths start in {@code folder}. */
  public DxcArguments from(Path folder) {
    List<Given> movedOptions = new ArrayList<>(options);
    movedOptions.replaceAll(given -> !given.option().takesPath() ? given
        : new Given(given.option(), given.spelling(), from(folder, given.value())));
    List<String> movedInputs = new ArrayList<>(inputs);
    movedInputs.replaceAll(input -> from(folder, input));
    return new DxcArguments(movedOptions, movedInputs);
  }

  private static String from(Path folder, String path) {
    return path.equals("-") ? path : folder.resolve(path) + (path.endsWith("/") ? "/" : "");
  }

  /** Fails if an option of one of these groups was given, since it cannot apply to {@code what}. */
  public void refuse(String what, DxcOption.Group... groups) {
    for (Given given : options) {
      for (DxcOption.Group group : groups) {
        if (given.option().group() == group) {
          throw new OptionException(given.spelling() + " does not apply to " + what);
        }
      }
    }
  }

  /** Fails if both were given. */
  public void refuseTogether(DxcOption one, DxcOption other) {
    if (has(one) && has(other)) {
      throw new OptionException(one + " and " + other + " cannot be used together");
    }
  }

  /** The target. Without {@code -T} it is {@code cs_6_6}. */
  public Profile profile() {
    return Profile.parse(value(DxcOption.PROFILE, "cs_6_6"));
  }

  /** What the options ask of the HLSL compiler. Those for outputs and for a container's parts have no say in it. */
  public HlslOptions hlslOptions() {
    return LanguageSettings.of(this);
  }
}
