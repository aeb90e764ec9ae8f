package dev.dxilkit.llvm.values.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A shader, and a pipeline file that expects the values of its direct evaluation.
 *
 * @param statements the seed of each statement in it
 */
public record Program(String ir, String pipeline, List<Long> statements) {
  private static final int MAX_STATEMENTS = 12;

  /** The program of a seed, less some statements, or nothing if it has several right results. */
  public static Optional<Program> generate(long seed, Set<Long> omitted) {
    Code code = new Code(new Dice(seed));
    Bindings bindings = new Bindings(code);
    List<Long> written = new ArrayList<>();
    new Statements(code, bindings, statement -> !omitted.contains(statement) && written.add(statement))
        .write(1 + code.dice.below(MAX_STATEMENTS));
    code.write("ret void");
    try {
      return Optional.of(new Program(code.module(), bindings.pipeline(), written));
    } catch (Evaluation.Ambiguous e) {
      return Optional.empty();
    }
  }
}
