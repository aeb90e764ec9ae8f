package dev.dxilkit.spec.table;

import java.util.List;
import java.util.StringJoiner;

/**
 * One form of a built-in HLSL function or method.
 *
 * @param objects the objects that have it as a method; none for a function
 * @param calls none if the compiler has code for it, else one, or one each for floats, signed and unsigned integers
 * @param expansion the name of that code; empty if there are calls or a refusal
 * @param expandsTo the opcodes that the code may call
 * @param folds whether constant arguments give a constant
 * @param seesActiveLanes whether the result depends on which lanes of the wave are active
 * @param refusal why no shader may call it, or empty
 */
public record HlslOverload(String name, List<String> objects, HlslValue result, List<Parameter> parameters,
    List<Call> calls, String expansion, List<Integer> expandsTo, boolean folds, boolean seesActiveLanes,
    String refusal) {

  /** A parameter. A method's object is none. */
  public record Parameter(String name, HlslValue type) {}

  /** The op that does the function's job, and where its operands come from. */
  public record Call(int opcode, List<Operands> operands) {}

  /**
   * Some consecutive operands.
   *
   * @param value a parameter's index, or a constant
   * @param width how many they are; those that the source does not fill are undefined
   */
  public record Operands(Source source, int value, int width) {}

  /** What operands are made of. */
  public enum Source {
    /** The method's object. */
    OBJECT,
    ARGUMENT,
    /** For the result's first component this argument, for the second the next one, and so on. */
    ARGUMENT_PER_COMPONENT,
    CONSTANT,
    UNDEFINED,
    /** The row of the result's component. */
    ROW,
    /** The column of the result's component. */
    COLUMN,
    /** 1 if the first argument is unsigned, else 0. */
    SIGNEDNESS
  }

  /** Whether a call can become this op. */
  public boolean reaches(int opcode) {
    return expandsTo.contains(opcode) || calls.stream().anyMatch(call -> call.opcode == opcode);
  }

  /** The signature, with what may be left out in brackets. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", result + " " + name + "(", ")");
    for (Parameter parameter : parameters) {
      HlslValue.Passing passing = parameter.type.passing();
      boolean out = passing == HlslValue.Passing.OUT || passing == HlslValue.Passing.STATUS;
      String declared = (out ? "out " : passing.writes() ? "inout " : "") + parameter.type + " " + parameter.name;
      text.add(passing.isOptional() ? "[" + declared + "]" : declared);
    }
    return text.toString();
  }
}
