package dev.dxilkit.compiler.dxc;

import dev.dxilkit.compiler.dxc.DxcArguments.Given;
import dev.dxilkit.diagnostics.Suggestions;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one option: with a slash, one dash or two, and its value joined to it, after {@code =}, or apart. */
final class ArgumentReader {
  private static final Map<String, DxcOption> BY_NAME = byName();
  /** Longer than any name. */
  private static final int LONGEST_NAME = 32;

  private ArgumentReader() {}

  private static Map<String, DxcOption> byName() {
    Map<String, DxcOption> options = new HashMap<>();
    for (DxcOption option : DxcOption.values()) {
      for (String name : option.names()) {
        options.put(name, option);
      }
    }
    return Map.copyOf(options);
  }

  /** The option, or null for an argument with a slash that can only be a path. */
  static @Nullable Given read(String argument, Iterator<String> rest) {
    int start = argument.startsWith("--") ? 2 : 1;
    String text = argument.substring(start);
    for (int end = Math.min(text.length(), LONGEST_NAME); end > 0; end--) {
      String name = text.substring(0, end);
      DxcOption option = BY_NAME.get(name);
      boolean whole = end == text.length();
      if (option != null && (whole || isValue(text.substring(end), option, name, argument))) {
        return given(option, argument.substring(0, start + end), whole ? null : text.substring(end), rest);
      }
      if (BY_NAME.get(name + "*") instanceof DxcOption family) {
        throw refusal(argument, family);
      }
    }
    if (argument.startsWith("/") && text.contains("/")) {
      return null;
    }
    String name = text.contains("=") ? text.substring(0, text.indexOf('=')) : text;
    throw new OptionException("unknown option '" + argument + "'" + Suggestions.closest(name, BY_NAME.keySet())
        .map(near -> "; did you mean '" + argument.substring(0, start) + near + "'?").orElse(""));
  }

  private static boolean isValue(String text, DxcOption option, String name, String argument) {
    if (!option.takesValue()) {
      return false;
    }
    // A mistyped -output is not -o utput, and the missing file /Data/a.hlsl defines no macro.
    int slash = text.indexOf('/');
    boolean isPath = argument.startsWith("/") && !option.takesPath() && slash >= 0 && text.lastIndexOf('=', slash) < 0;
    return text.startsWith("=") || (!name.equals("o") && !isPath);
  }

  private static Given given(DxcOption option, String spelling, @Nullable String joined, Iterator<String> rest) {
    if (option.group() == DxcOption.Group.REFUSED) {
      throw refusal(spelling, option);
    }
    if (!option.takesValue()) {
      return new Given(option, spelling, "");
    }
    boolean hasValue = joined != null || rest.hasNext();
    String value = joined == null ? (rest.hasNext() ? rest.next() : "")
        : joined.startsWith("=") ? joined.substring(1) : joined;
    // A build writes -I "" for a variable that is not set.
    if (value.isEmpty() && !(hasValue && option == DxcOption.INCLUDE)) {
      throw new OptionException(spelling + " needs a value");
    }
    return new Given(option, spelling, value);
  }

  private static OptionException refusal(String spelling, DxcOption option) {
    return new OptionException(spelling + " is not supported: " + option.help());
  }
}
