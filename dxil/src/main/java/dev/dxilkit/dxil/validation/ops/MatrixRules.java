package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.MatrixLayoutKind;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.spec.table.OverloadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The linear-algebra ops of shader model 6.10. */
final class MatrixRules {
  private static final int ALIGNMENT = 128;

  private final HandleRules handles;
  private final Map<Type, Matrix> described;

  MatrixRules(ValidatedModule validated, HandleRules handles) {
    this.handles = handles;
    this.described = Matrix.describedIn(validated.module());
  }

  void check(CheckedCall call) {
    // The result first, if it is a matrix, and then the operands that are.
    List<Matrix> matrices = new ArrayList<>();
    boolean allKnown = collect(call, call.instruction.type(), matrices);
    for (int i = 0; i < call.operandCount(); i++) {
      call.requireDefined(i, Rule.INSTR_NO_READING_UNINITIALIZED);
      allKnown &= collect(call, call.operand(i).type(), matrices);
    }
    if (!allKnown || matrices.size() < matrixCount(call)) {
      return;
    }
    switch (call.op) {
      case LIN_ALG_FILL_MATRIX, LIN_ALG_MATRIX_LENGTH, LIN_ALG_MATRIX_GET_COORDINATE, LIN_ALG_MATRIX_GET_ELEMENT,
          LIN_ALG_MATRIX_SET_ELEMENT -> requireShared(call, matrices);
      case LIN_ALG_MATRIX_MULTIPLY, LIN_ALG_MATRIX_MULTIPLY_ACCUMULATE -> checkProduct(call, matrices);
      case LIN_ALG_MATRIX_ACCUMULATE -> checkSum(call, matrices.get(0), matrices.get(1), matrices.get(2));
      case LIN_ALG_COPY_CONVERT_MATRIX -> checkAlike(call, matrices.get(0), matrices.get(1),
          call.constant(OperandName.TRANSPOSE) instanceof ConstantInt transpose && !transpose.isZero());
      case LIN_ALG_MAT_VEC_MUL, LIN_ALG_MAT_VEC_MUL_ADD -> checkVectorProduct(call, matrices.getFirst());
      case LIN_ALG_MATRIX_LOAD_FROM_DESCRIPTOR, LIN_ALG_MATRIX_STORE_TO_DESCRIPTOR,
          LIN_ALG_MATRIX_ACCUMULATE_TO_DESCRIPTOR -> checkTransfer(call, matrices.getFirst());
      default -> {
      }
    }
  }

  /** How many matrices the op has: each overload that is an object. */
  private static int matrixCount(CheckedCall call) {
    int count = 0;
    for (OverloadSet overloads : call.op.op().overloads()) {
      count += overloads.object() ? 1 : 0;
    }
    return count;
  }

  private boolean collect(CheckedCall call, Type type, List<Matrix> matrices) {
    if (!Matrix.isMatrix(type)) {
      return true;
    }
    Matrix matrix = described.get(type);
    if (matrix == null) {
      call.report(Rule.INSTR_LINALG_METADATA_MISSING, "uses " + type + ", which !dx.targetTypes does not describe");
      return false;
    }
    if (matrix.use() != Matrix.USE_ACCUMULATOR) {
      boolean ofGroup = matrix.scope() == Matrix.THREAD_GROUP;
      call.site().requireRange(Rule.INSTR_LINALG_ILLEGAL_K_DIM, "the matrix's K",
          matrix.use() == Matrix.USE_A ? matrix.columns() : matrix.rows(), ofGroup ? 1 : 4, ofGroup ? 1024 : 128);
    }
    checkComponent(call, matrix.component());
    matrices.add(matrix);
    return true;
  }

  private static void checkComponent(CheckedCall call, ComponentType type) {
    switch (type) {
      case I8, U8, I16, U16, I32, U32, I64, U64, F8_E4M3FN, F8_E5M2, F16, BFLOAT16, F32, F64 -> {
      }
      default -> call.report(Rule.INSTR_LINALG_ILLEGAL_COMPONENT_TYPE,
          "has components of type " + type + ", but needs plain integers or floats of 8 to 64 bits");
    }
  }

  private static void requireShared(CheckedCall call, List<Matrix> matrices) {
    for (Matrix matrix : matrices) {
      if (!matrix.isShared()) {
        call.report(Rule.INSTR_LINALG_MATRIX_SCOPE_MISMATCH2,
            "needs wave or group scope, but " + matrix.type() + " has the scope " + matrix.scopeName());
      }
    }
  }

  private static void requireUse(CheckedCall call, Matrix matrix, int use) {
    if (matrix.use() != use) {
      call.report(Rule.INSTR_LINALG_MATRIX_USE_MISMATCH, "needs the use " + Matrix.useName(use) + " where "
          + matrix.type() + " has the use " + Matrix.useName(matrix.use()));
    }
  }

  private static void checkProduct(CheckedCall call, List<Matrix> matrices) {
    Matrix a = matrices.get(1);
    Matrix b = matrices.get(2);
    requireShared(call, matrices);
    if (a.columns() != b.rows()) {
      call.report(Rule.INSTR_LINALG_MATRIX_MATRIX_K_DIM_MUST_MATCH,
          "multiplies " + a.size() + " by " + b.size() + ", but B needs a row for each column of A");
    }
    for (int i = 0; i < matrices.size(); i++) {
      Matrix matrix = matrices.get(i);
      int use = i == 1 ? Matrix.USE_A : i == 2 ? Matrix.USE_B : Matrix.USE_ACCUMULATOR;
      requireUse(call, matrix, use);
      if (matrix.scope() != a.scope()) {
        call.report(matrices.size() == 3 ? Rule.INSTR_LINALG_MATRIX_SCOPE_MUST_MATCH3
            : Rule.INSTR_LINALG_MATRIX_SCOPE_MUST_MATCH4, mixedScopes(a, matrix));
      }
      if (use == Matrix.USE_ACCUMULATOR && (matrix.rows() != a.rows() || matrix.columns() != b.columns())) {
        call.report(Rule.INSTR_LINALG_MATRIX_MATRIX_RES_DIM_MUST_MATCH,
            "gives " + a.rows() + "x" + b.columns() + ", but " + matrix.type() + " is " + matrix.size());
      }
    }
  }

  private static String mixedScopes(Matrix one, Matrix other) {
    return "mixes the scopes " + one.scopeName() + " and " + other.scopeName() + ", but needs one for all";
  }

  private static void checkSum(CheckedCall call, Matrix result, Matrix left, Matrix right) {
    if (!result.type().equals(left.type())) {
      call.report(Rule.INSTR_LINALG_MATRIX_NOT_EXACT_MATCH,
          "returns " + result.type() + ", but must return the type of its accumulator, " + left.type());
    }
    requireUse(call, result, Matrix.USE_ACCUMULATOR);
    if (right.use() != Matrix.USE_A && right.use() != Matrix.USE_B) {
      call.report(Rule.INSTR_LINALG_MATRIX_USE_MISMATCH2,
          "adds a matrix with the use " + Matrix.useName(right.use()) + ", but needs A or B");
    }
    checkAlike(call, result, right, false);
  }

  private static void checkAlike(CheckedCall call, Matrix result, Matrix source, boolean transposed) {
    requireShared(call, List.of(result, source));
    if (result.scope() != source.scope()) {
      call.report(Rule.INSTR_LINALG_MATRIX_2_PARTS_MUST_MATCH, mixedScopes(result, source));
    }
    String size = transposed ? source.columns() + "x" + source.rows() : source.size();
    if (!result.size().equals(size)) {
      call.report(Rule.INSTR_LINALG_MATRIX_2_PARTS_MUST_MATCH,
          "gives " + size + ", but its result is " + result.size());
    }
  }

  private static void checkVectorProduct(CheckedCall call, Matrix matrix) {
    if (matrix.scope() != Matrix.THREAD) {
      call.report(Rule.INSTR_LINALG_MATRIX_SCOPE_MISMATCH, "needs thread scope, not " + matrix.scopeName());
    }
    requireUse(call, matrix, Matrix.USE_A);
    int input = call.indexOf(OperandName.INPUT_VECTOR);
    if (call.constant(input + 1) instanceof ConstantInt interpretation) {
      ComponentType type = ComponentType.of(interpretation.intValue());
      checkComponent(call, type);
      int packed = type == ComponentType.BFLOAT16 ? 2 : type.bits() <= 8 ? 4 : 1;
      long needed = Math.ceilDiv(matrix.columns(), packed);
      if (call.operand(input).type().lanes() != needed) {
        call.report(Rule.INSTR_LINALG_MATRIX_DIM_K_VEC_K_MISMATCH, "multiplies " + call.operand(input).type() + ", but "
            + matrix.columns() + " columns of " + type + " take " + Phrases.count(needed, "element"));
      }
    }
    Type result = call.instruction.type();
    requireRows(call, matrix, result);
    if (call.constant(OperandName.IS_OUTPUT_SIGNED) instanceof ConstantInt signed && signed.isZero()
        && result.scalar() instanceof FloatType) {
      call.report(Rule.INSTR_LINALG_MATRIX_UNSIGNED_FLOAT_TYPE_NOT_ALLOWED, "returns floats, which are always signed");
    }
    if (call.op == DxilOp.LIN_ALG_MAT_VEC_MUL_ADD) {
      Type bias = call.operand(OperandName.BIAS_VECTOR).type();
      requireRows(call, matrix, bias);
      if (!bias.scalar().equals(result.scalar())) {
        call.report(Rule.INSTR_LINALG_MATRIX_OUTPUT_BIAS_VEC_MISMATCH,
            "has a bias of " + bias.scalar() + ", but needs that of its result, " + result.scalar());
      }
    }
  }

  private static void requireRows(CheckedCall call, Matrix matrix, Type vector) {
    if (vector.lanes() != matrix.rows()) {
      call.report(Rule.INSTR_LINALG_MATRIX_DIM_VECTOR_MISMATCH,
          "has a " + vector + ", but needs an element for each of " + Phrases.count(matrix.rows(), "row"));
    }
  }

  private void checkTransfer(CheckedCall call, Matrix matrix) {
    if (call.constant(OperandName.LAYOUT) instanceof ConstantInt layout) {
      checkLayout(call, matrix, layout.unsigned());
    }
    if (call.constant(OperandName.ALIGN) instanceof ConstantInt align
        && (align.isZero() || align.unsigned() % ALIGNMENT != 0)) {
      call.report(align.isZero() ? Rule.INSTR_PARAM_MINIMUM_VALUE : Rule.INSTR_PARAM_MULTIPLE,
          "has the alignment " + align.unsigned() + ", but needs a multiple of " + ALIGNMENT + " above 0");
    }
    if (call.op == DxilOp.LIN_ALG_MATRIX_STORE_TO_DESCRIPTOR) {
      requireShared(call, List.of(matrix));
    } else if (call.op == DxilOp.LIN_ALG_MATRIX_ACCUMULATE_TO_DESCRIPTOR) {
      requireUse(call, matrix, Matrix.USE_ACCUMULATOR);
    }
    boolean writes = call.op != DxilOp.LIN_ALG_MATRIX_LOAD_FROM_DESCRIPTOR;
    if ((writes || matrix.scope() == Matrix.THREAD)
        && handles.resource(call, call.indexOf(OperandName.HANDLE)) instanceof ResourceProperties buffer
        && (buffer.kind() != ResourceKind.RAW_BUFFER || buffer.isUav() != writes)) {
      HandleRules.wrong(call,
          writes ? Rule.INSTR_LINALG_MATRIX_REQUIRES_RWBAB : Rule.INSTR_LINALG_MATRIX_LOAD_THREAD_REQUIRES_BAB, buffer,
          writes ? "a RawBuffer UAV" : "a RawBuffer SRV for a thread's matrix");
    }
  }

  private static void checkLayout(CheckedCall call, Matrix matrix, long layout) {
    boolean isOpaque = layout > MatrixLayoutKind.COLUMN_MAJOR.value();
    boolean stores = call.op == DxilOp.LIN_ALG_MATRIX_STORE_TO_DESCRIPTOR;
    if (isOpaque && (stores || matrix.isShared())) {
      call.report(stores ? Rule.INSTR_LINALG_MATRIX_REQUIRES_LAYOUT2 : Rule.INSTR_LINALG_MATRIX_SCOPE_REQ_LAYOUT2,
          "has the layout " + layout + ", but this matrix needs 0 (by rows) or 1 (by columns)");
    } else if (call.op == DxilOp.LIN_ALG_MATRIX_ACCUMULATE_TO_DESCRIPTOR && matrix.scope() == Matrix.THREAD
        && layout != MatrixLayoutKind.FOR_OUTER_PRODUCTS.value()
        && layout != MatrixLayoutKind.FOR_OUTER_PRODUCTS_TRANSPOSED.value()) {
      call.report(Rule.INSTR_LINALG_MATRIX_SCOPE_REQ_LAYOUT2,
          "has the layout " + layout + ", but a thread's matrix needs 4 or 5, the layouts for outer products");
    }
    if (isOpaque && !stores && call.constant(OperandName.STRIDE) instanceof ConstantInt stride && !stride.isZero()) {
      call.report(Rule.INSTR_LINALG_MATRIX_LAYOUT_REQ_STRIDE, "has an opaque layout, so its stride must be 0");
    }
  }
}
