package dev.dxilkit.dxil.builder;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Value;

/** Resources of one kind in consecutive registers, which {@link ShaderBuilder#bindArray} has declared. */
public final class ResourceArray {
  private final Draft draft;
  private final IrBuilder ir;
  private final int declaration;

  ResourceArray(Draft draft, IrBuilder ir, int declaration) {
    this.draft = draft;
    this.ir = ir;
    this.declaration = declaration;
  }

  /**
   * Makes a handle to one element at the insertion point.
   *
   * @param index an {@code i32} that counts from the array's first register
   * @param nonUniform whether the lanes of a wave may have different indices
   */
  public Value handle(Value index, boolean nonUniform) {
    return draft.handle(ir, Constants.i32(declaration), nonUniform ? draft.nonUniform(ir, index) : index);
  }
}
