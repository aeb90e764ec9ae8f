package dev.dxilkit.executor.machine;

import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Range;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A decoded shader. It never changes.
 *
 * @param entry the entry point, or null for a hull shader that passes its control points through
 * @param patchEntry a hull shader's patch constant function
 * @param shape a group's threads; a stage without groups has one
 * @param queryCount how many ray queries it allocates
 * @param reads the places where values enter, by number
 */
public record Program(List<Block> blocks, @Nullable Routine entry, @Nullable Routine patchEntry,
    GroupShape shape,
    Registers registers, List<Variable> variables, List<Range> ranges, int queryCount, List<Read> reads,
    Set<Trait> traits) {
  /**
   * The registers that a program uses.
   *
   * @param count how many there are, the built-in ones included
   * @param constants the value of each that has one for good
   * @param builtins the built-in ones that it reads
   * @param undefined the cell that stands for {@code undef} of each type
   */
  public record Registers(int count, Map<Integer, Integer> constants, Set<Integer> builtins,
      Map<Scalar, Cell> undefined) {}

  /** What a program does that bears on how it may be run. */
  public enum Trait {
    LOOPS, WAVES, QUADS, SHARED_MEMORY, COHERENT_MEMORY, ATOMICS, COUNTERS, STORES, PRINTS,
    /** It has a rasterizer-ordered view. */
    ORDERED_MEMORY,
    /** It reads or writes less than a word of a buffer or a variable. */
    SMALL_ACCESSES
  }

  /** Tells whether the program has a trait. */
  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Returns the words of registers and variables that a group of so many lanes needs. */
  public long wordsPerGroup(int lanes) {
    long words = (long) registers.count() * lanes;
    for (Variable variable : variables) {
      words += (long) variable.stride() * (variable.scope() == Variable.Scope.THREAD ? lanes : 1);
    }
    return words;
  }
}
