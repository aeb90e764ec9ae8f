package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.spec.table.Stage;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry point, and what its code is seen to do with its signatures. */
public final class Entry {
  private static final int SIGNATURES = 2;
  static final int RESOURCES = 3;
  static final int PROPERTIES = 4;

  private final EntryPoint point;
  private final MdNode node;
  private final int[] writtenOutputs;
  private final int[] writtenPatchConstants;
  private final Set<DxilOp> systemValuesRead = new HashSet<>();

  Entry(EntryPoint point, MdNode node) {
    this.node = node;
    this.point = point;
    writtenOutputs = new int[point.signatures().output().size()];
    writtenPatchConstants = new int[point.signatures().patchOrPrimitive().size()];
  }

  public EntryPoint point() {
    return point;
  }

  /** The node with the tags and values of its properties, if it has one. */
  public @Nullable MdNode properties() {
    return node.node(PROPERTIES);
  }

  /** The node of an element of the inputs (0), the outputs (1) or the third signature (2). */
  public MdNode element(int signature, int index) {
    return descend(node, SIGNATURES, signature, index);
  }

  /** The node that a path of operand numbers leads to, or the last one on the way. */
  static MdNode descend(MdNode from, int... path) {
    MdNode reached = from;
    for (int step : path) {
      MdNode next = reached.node(step);
      if (next == null) {
        break;
      }
      reached = next;
    }
    return reached;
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
