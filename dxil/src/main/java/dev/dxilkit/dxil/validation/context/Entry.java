package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.spec.table.Stage;
import java.util.HashSet;
import java.util.Set;

/** An entry point, and what its code is seen to do with its signatures. */
public final class Entry {
  private final EntryPoint point;
  private final int[] writtenOutputs;
  private final int[] writtenPatchConstants;
  private final Set<DxilOp> systemValuesRead = new HashSet<>();

  Entry(EntryPoint point) {
    this.point = point;
    writtenOutputs = new int[point.signatures().output().size()];
    writtenPatchConstants = new int[point.signatures().patchOrPrimitive().size()];
  }

  public EntryPoint point() {
    return point;
  }

  /** For each output element, the mask of the columns that some op writes. */
  public int[] writtenOutputs() {
    return writtenOutputs;
  }

  /** The same for the patch-constant or primitive signature. */
  public int[] writtenPatchConstants() {
    return writtenPatchConstants;
  }

  /** Which of the ops for coverage and the view id the code calls. */
  public Set<DxilOp> systemValuesRead() {
    return systemValuesRead;
  }

  /** Whether a mode spreads a value over the primitive. */
  public static boolean isLinear(InterpolationMode mode) {
    return mode.compareTo(InterpolationMode.CONSTANT) > 0 && mode != InterpolationMode.INVALID;
  }

  /** Whether the threads of a stage run in groups. */
  public static boolean hasGroups(Stage stage) {
    return stage == Stage.COMPUTE || stage == Stage.MESH || stage == Stage.AMPLIFICATION || stage == Stage.NODE;
  }
}
