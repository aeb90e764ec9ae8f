package dev.dxilkit.spec.table;

import java.util.List;

/**
 * How a call of an intrinsic becomes a call of an op.
 *
 * @param intrinsic the intrinsic's name in IR without type suffixes, such as {@code llvm.dx.wave.reduce.sum}
 * @param arity how many arguments the intrinsic takes
 * @param selectors where each of the op's operands comes from
 */
public record Lowering(String intrinsic, int arity, List<Selector> selectors) {
  public Lowering {
    selectors = List.copyOf(selectors);
  }

  /** The source of one operand. */
  public sealed interface Selector {}

  /** The intrinsic's argument at an index. */
  public record Argument(int index) implements Selector {}

  /** An integer constant. */
  public record Constant(Scalar type, long value) implements Selector {}
}
