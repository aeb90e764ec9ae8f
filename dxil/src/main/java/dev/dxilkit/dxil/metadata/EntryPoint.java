package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.Function;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/**
 * A function that the pipeline can start.
 *
 * @param function null for a hull shader that passes its control points through
 * @param state null for a stage with no settings, and where the metadata leaves them out
 */
public record EntryPoint(@Nullable Function function, String name, Stage stage, Signatures signatures,
    Workgroup group, @Nullable StageState state) {

  /** An entry point with no signatures and no settings but its group, such as a compute shader. */
  public static EntryPoint of(Function function, Stage stage, Workgroup group) {
    return new EntryPoint(function, function.name(), stage, Signatures.NONE, group, null);
  }

  /** The same with other signatures. */
  public EntryPoint withSignatures(Signatures others) {
    return new EntryPoint(function, name, stage, others, group, state);
  }
}
