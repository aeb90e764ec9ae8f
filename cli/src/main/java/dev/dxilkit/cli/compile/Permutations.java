package dev.dxilkit.cli.compile;

import dev.dxilkit.compiler.dxc.OptionException;
import java.util.ArrayList;
import java.util.List;

/** Expands each {@code {a,b}} in a line's arguments, as ShaderMake does. A path such as {@code {id}/a} stays. */
final class Permutations {
  /** The most compiles that one list may make. */
  static final int LIMIT = 1_000_000;

  /** One compile's arguments, and the value that each group of braces has in them. */
  record Permutation(List<String> arguments, List<String> choices) {}

  private Permutations() {}

  /** The last group varies fastest. There may be at most {@code room} permutations. */
  static List<Permutation> of(List<String> arguments, int room) {
    List<Group> groups = new ArrayList<>();
    long count = 1;
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      for (int open = argument.indexOf('{'); open >= 0; open = argument.indexOf('{', open + 1)) {
        int close = argument.indexOf('}', open);
        boolean isValue = open > 0 && argument.charAt(open - 1) == '=';
        if (close < 0 || argument.lastIndexOf('{', close) != open) {
          if (isValue) {
            throw new OptionException("the braces in '" + argument + "' do not pair up");
          }
          continue;
        }
        if (!isValue && argument.lastIndexOf(',', close) < open) {
          continue;
        }
        groups.add(new Group(i, open, close + 1, argument.substring(open + 1, close).split(",", -1)));
        count = Math.min(count * groups.getLast().values.length, room + 1L);
      }
    }
    if (count > room) {
      throw new OptionException("the list makes more than the limit of " + LIMIT + " compiles");
    }
    List<Permutation> all = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      all.add(permutation(arguments, groups, number));
    }
    return all;
  }

  private static Permutation permutation(List<String> arguments, List<Group> groups, int number) {
    List<String> chosen = new ArrayList<>(arguments);
    List<String> choices = new ArrayList<>();
    int rest = number;
    for (Group group : groups.reversed()) {
      String value = group.values[rest % group.values.length].strip();
      rest /= group.values.length;
      String argument = chosen.get(group.argument);
      chosen.set(group.argument, argument.substring(0, group.start) + value + argument.substring(group.end));
      choices.addFirst(value);
    }
    return new Permutation(chosen, choices);
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Group(int argument, int start, int end, String[] values) {}
}
