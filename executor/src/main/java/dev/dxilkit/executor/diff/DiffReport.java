package dev.dxilkit.executor.diff;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comparing two shaders found.
 *
 * @param difference the first one found, or null
 * @param first how much of the first shader ran
 * @param second how much of the second ran
 * @param trials the sets of inputs that were tried
 * @param unfinished those of them that were dropped, mostly for a loop that went on too long
 * @param outputs the values that the other trials wrote
 * @param undefined those of them that disagreed, but depend on an undefined value, a race or a NaN under fast math
 * @param undefinedInSecond those of the undefined that only the second shader was seen to leave undefined
 * @param unstable those that disagreed, but that rounding alone moves as far, and by more than a hundredth
 */
public record DiffReport(@Nullable Difference difference, Ran first, Ran second, int trials, int unfinished,
    long outputs,
    long undefined, long undefinedInSecond, long unstable) {
  private static final int INPUTS_SHOWN = 24;

  /**
   * How much of a shader ran in trials that finished.
   *
   * @param reached its instructions that ran, phis aside
   * @param instructions all of them
   * @param executed how often any lane ran any of them
   */
  public record Ran(int reached, int instructions, long executed) {
    /** Returns the part that ran, from 0 to 1. */
    public double fraction() {
      return instructions == 0 ? 1 : (double) reached / instructions;
    }

    /** Rounds down, so that 100% means all. */
    @Override
    public String toString() {
      return (instructions == 0 ? 100 : reached * 100L / instructions) + "% of " + instructions + " instructions";
    }
  }

  /** Tells whether no difference was found. */
  public boolean agrees() {
    return difference == null;
  }

  /** Returns the report for people, with the shaders called by these names. It ends with a line feed. */
  public String toText(String firstName, String secondName) {
    StringBuilder text = new StringBuilder(firstName + " and " + secondName);
    if (difference == null) {
      text.append(
          " agree on " + (outputs - undefined - unstable) + " outputs of " + (trials - unfinished) + " trials\n");
      text.append("  ran: " + first + " in the first, " + second + " in the second\n");
      List<String> skipped = new ArrayList<>();
      addIfAny(skipped, undefined, " undefined outputs"
          + (undefinedInSecond == 0 ? "" : " (" + undefinedInSecond + " only in the second)"));
      addIfAny(skipped, unstable, " unstable outputs");
      addIfAny(skipped, unfinished, " trials that did not finish");
      return text + (skipped.isEmpty() ? "" : "  not compared: " + String.join(", ", skipped) + "\n");
    }
    text.append(" differ in " + difference.output() + "\n  first:  " + difference.first() + "\n  second: "
        + difference.second() + "\n");
    List<Difference.Input> inputs = difference.inputs();
    text.append(inputs.isEmpty() ? "  with all inputs 0\n" : "  with these inputs, and all others 0:\n");
    for (Difference.Input input : inputs.subList(0, Math.min(inputs.size(), INPUTS_SHOWN))) {
      text.append("    " + input.name() + " = " + input.value() + "\n");
    }
    return text + (inputs.size() > INPUTS_SHOWN ? "    and " + (inputs.size() - INPUTS_SHOWN) + " more\n" : "");
  }

  private static void addIfAny(List<String> list, long count, String what) {
    if (count > 0) {
      list.add(count + what);
    }
  }

  /** Returns the report as one line of JSON. */
  public String toJson(String firstName, String secondName) {
    return DiffJson.of(firstName, secondName, this);
  }

  /** Returns the line of JSON for shaders that could not be compared. */
  public static String refusalToJson(String firstName, String secondName, DiagnosticException refusal) {
    return DiffJson.refusal(firstName, secondName, refusal);
  }

  @Override
  public String toString() {
    return toText("the first shader", "the second").stripTrailing();
  }
}
