package dev.dxilkit.dxil.op;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OverloadSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpFunctionsTest {
  private static final StructType MATRIX = StructType.named("dx.types.LinAlgMatrixC9M4N4U0S1", List.of(Types.I32));
  private static final Type PAYLOAD = new PointerType(StructType.named("struct.Payload", List.of(Types.I32)), 3);

  private static String result(DxilOp op, boolean nativeLowPrecision, Type overload) {
    Type result = OpFunctions.type(op.op(), Overload.of(overload), true, nativeLowPrecision).result();
    return result instanceof StructType struct ? struct.name() + " " + struct.body() : result.toString();
  }

  @Test
  void theGeneratedTableIsTheSpecification() {
    assertThat(DxilOp.table().ops()).isEqualTo(Specification.load(Path.of("../spec/dxil.td"), List.of()).ops());
    for (DxilOp op : DxilOp.values()) {
      assertThat(DxilOp.ofOpcode(op.op().opcode())).isSameAs(op);
      op.op().lowerings().forEach(
          lowering -> assertThat(DxilOp.table().byIntrinsic(lowering.intrinsic())).extracting("op").isSameAs(op.op()));
    }
    assertThat(DxilOp.ofOpcode(226)).isNull();
  }

  @Test
  void namesEndInOneSuffixADimension() {
    assertThat(OpFunctions.name(DxilOp.BARRIER.op(), Overload.NONE)).isEqualTo("dx.op.barrier");
    assertThat(OpFunctions.name(DxilOp.DISPATCH_MESH.op(), Overload.of(PAYLOAD)))
        .isEqualTo("dx.op.dispatchMesh.struct.Payload");
    assertThat(OpFunctions.name(DxilOp.LIN_ALG_MATRIX_LOAD_FROM_MEMORY.op(),
        Overload.of(MATRIX, new VectorType(Types.HALF, 2))))
        .isEqualTo("dx.op.linAlgMatrixLoadFromMemory.mC9M4N4U0S1.v2f16");
  }

  @Test
  void resultsFollowTheOverload() {
    Type vector = new VectorType(Types.FLOAT, 7);
    assertThat(result(DxilOp.IS_NAN, false, vector)).isEqualTo("<7 x i1>");
    assertThat(result(DxilOp.FDOT, false, vector)).isEqualTo("float");
    assertThat(result(DxilOp.RAW_BUFFER_VECTOR_LOAD, false, vector))
        .isEqualTo("dx.types.ResRet.v7f32 { <7 x float>, i32 }");
    assertThat(result(DxilOp.UNPACK4X8, false, Types.I16)).isEqualTo("dx.types.fouri16 { i16, i16, i16, i16 }");
    assertThat(result(DxilOp.CBUFFER_LOAD_LEGACY, true, Types.I64)).isEqualTo("dx.types.CBufRet.i64 { i64, i64 }");
    assertThat(result(DxilOp.CBUFFER_LOAD_LEGACY, false, Types.I16))
        .isEqualTo("dx.types.CBufRet.i16 { i16, i16, i16, i16 }");
    assertThat(result(DxilOp.CBUFFER_LOAD_LEGACY, true, Types.I16))
        .isEqualTo("dx.types.CBufRet.i16.8 { i16, i16, i16, i16, i16, i16, i16, i16 }");
  }

  @Test
  void everyOverloadOfEveryOpCanBeReadBackFromItsType() {
    for (Op op : DxilOp.table().ops()) {
      List<List<Type>> choices = op.overloads().stream().map(OpFunctionsTest::examples).toList();
      int most = choices.stream().mapToInt(List::size).max().orElse(1);
      for (int i = 0; i < most; i++) {
        int pick = i;
        Overload overload =
            Overload.of(choices.stream().map(types -> types.get(pick % types.size())).toArray(Type[]::new));
        FunctionType type = OpFunctions.type(op, overload, true, true);
        assertThat(OpRules.allows(op.overloads(), overload)).as("%s on %s", op, overload).isTrue();
        assertThat(Overload.ofFunction(op, type)).as("%s", op).isEqualTo(overload);
      }
    }
  }

  private static List<Type> examples(OverloadSet set) {
    List<Type> types = new ArrayList<>();
    set.scalars().forEach(scalar -> types.add(OpFunctions.type(scalar)));
    set.vectorElements().forEach(element -> types.add(new VectorType(OpFunctions.type(element), 5)));
    if (set.userStruct()) {
      types.add(PAYLOAD);
    }
    if (set.object()) {
      types.add(MATRIX);
    }
    return types;
  }
}
