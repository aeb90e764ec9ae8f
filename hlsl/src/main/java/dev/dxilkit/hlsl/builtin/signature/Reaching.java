package dev.dxilkit.hlsl.builtin.signature;

import dev.dxilkit.hlsl.model.BuiltinOperation;
import dev.dxilkit.hlsl.model.Expr;

/** The built-in expressions that are no calls. */
public record Reaching(String name) implements BuiltinOperation {
  /** Of an object, an index and, after a {@link #SLICE}, the level or sample. */
  public static final Reaching ELEMENT = new Reaching("[]");
  /** {@code texture.mips} or {@code texture.sample}, which only a subscript may follow. */
  public static final Reaching SLICES = new Reaching("mips");
  /** That with its first subscript, which only a second may follow. */
  public static final Reaching SLICE = new Reaching("mips[]");
  /** Of the index alone. */
  public static final Reaching HEAP_ENTRY = new Reaching("heap[]");
  /** The struct of a {@code ConstantBuffer} or {@code TextureBuffer}. */
  public static final Reaching CONTENTS = new Reaching("contents");

  /** Whether an expression does this. */
  public boolean isOf(Expr.Builtin expression) {
    return expression.operation() instanceof Reaching other && other.name.equals(name);
  }
}
