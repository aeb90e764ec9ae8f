package dev.dxilkit.spec.table;

import java.util.List;

/**
 * How a call of an intrinsic becomes a call of an op.
 *
 * @param selectors where each of the op's operands comes from
 * @param members the members of the op's struct that are the lanes of the result; none if the result is the op's own
 */
public record Lowering(IntrinsicDeclaration declaration, List<Selector> selectors, List<Integer> members) {
  public Lowering {
    selectors = List.copyOf(selectors);
    members = List.copyOf(members);
  }

  /** The intrinsic's name in IR without type suffixes, such as {@code llvm.dx.wave.reduce.sum}. */
  public String intrinsic() {
    return declaration.name();
  }

  /** How many arguments the intrinsic takes. */
  public int arity() {
    return declaration.signatures().getFirst().parameters().size();
  }

  /** The source of one operand. */
  public sealed interface Selector {}

  /** The intrinsic's argument at an index. */
  public record Argument(int index) implements Selector {}

  /** A lane of the argument at an index, which is undef if the argument has no such lane. */
  public record Lane(int index, int lane) implements Selector {}

  /** An operand that is left out. */
  public record Undefined() implements Selector {}

  /** An integer constant. */
  public record Constant(Scalar type, long value) implements Selector {}
}
