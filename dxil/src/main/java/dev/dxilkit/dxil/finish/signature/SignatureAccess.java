package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call of an op that reads or writes one column of a signature's element. All such ops start with the element's ID,
 * the row and the column.
 *
 * @param signature {@link #INPUT}, {@link #OUTPUT} or {@link #THIRD}
 * @param row within the element, or -1 if the code computes it
 */
record SignatureAccess(DxilOp op, int signature, int element, int row, int column) {
  static final int INPUT = 0;
  static final int OUTPUT = 1;
  /** The patch constants, or a mesh shader's outputs for each primitive. */
  static final int THIRD = 2;

  /** What a call accesses; null if it is no such call, or names no column of the signatures. */
  static @Nullable SignatureAccess of(Instruction call, DxilOp op, Signatures signatures) {
    int signature = switch (op) {
      case LOAD_INPUT, EVAL_CENTROID, EVAL_SAMPLE_INDEX, EVAL_SNAPPED, ATTRIBUTE_AT_VERTEX -> INPUT;
      case STORE_OUTPUT, STORE_VERTEX_OUTPUT, LOAD_OUTPUT_CONTROL_POINT -> OUTPUT;
      case STORE_PATCH_CONSTANT, LOAD_PATCH_CONSTANT, STORE_PRIMITIVE_OUTPUT -> THIRD;
      default -> -1;
    };
    if (signature < 0
        || !(call.operand(1) instanceof ConstantInt id && call.operand(3) instanceof ConstantInt column)) {
      return null;
    }
    List<SignatureElement> elements = list(signatures, signature);
    if (id.unsigned() >= elements.size() || column.unsigned() >= elements.get(id.intValue()).columns()) {
      return null;
    }
    int row = call.operand(2) instanceof ConstantInt number && number.unsigned() < elements.get(id.intValue()).rows()
        ? number.intValue()
        : -1;
    return new SignatureAccess(op, signature, id.intValue(), row, column.intValue());
  }

  /** The accesses of a module's code, by their calls. */
  static Map<Instruction, SignatureAccess> allIn(IrModule module, Signatures signatures) {
    Map<Instruction, SignatureAccess> accesses = new HashMap<>();
    for (Function function : module.functions()) {
      for (Use use = function.firstUse(); use != null; use = use.next()) {
        if (!(OpCall.of(use.user()) instanceof OpCall call && call.builtIn() instanceof DxilOp op)) {
          break;
        }
        if (of(use.user(), op, signatures) instanceof SignatureAccess access) {
          accesses.put(use.user(), access);
        } else if (call.op().operands().size() < 3) {
          break;
        }
      }
    }
    return accesses;
  }

  static List<SignatureElement> list(Signatures signatures, int signature) {
    return signature == INPUT
        ? signatures.input()
        : signature == OUTPUT ? signatures.output() : signatures.patchOrPrimitive();
  }

  boolean writes() {
    return op == DxilOp.STORE_OUTPUT || op == DxilOp.STORE_VERTEX_OUTPUT || op == DxilOp.STORE_PATCH_CONSTANT
        || op == DxilOp.STORE_PRIMITIVE_OUTPUT;
  }
}
