package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.resource.Range;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A decoded shader. It never changes.
 *
 * @param registerCount how many registers it uses, the built-in ones included
 * @param constants the value of each register that has one for good
 * @param builtins the built-in registers that it reads
 * @param queryCount how many ray queries it allocates
 * @param groupsMayWait whether a group might spin until another has done something, so that none can run beside it
 */
public record Program(List<Block> blocks, Routine entry, GroupShape shape, int registerCount,
    Map<Integer, Integer> constants, Set<Integer> builtins, List<Variable> variables, List<Range> ranges,
    int queryCount, boolean groupsMayWait) {

  /** Returns the words of registers and variables that one thread group needs. */
  public long wordsPerGroup() {
    long words = (long) registerCount * shape.size();
    for (Variable variable : variables) {
      words += (long) variable.stride() * (variable.scope() == Variable.Scope.THREAD ? shape.size() : 1);
    }
    return words;
  }
}
