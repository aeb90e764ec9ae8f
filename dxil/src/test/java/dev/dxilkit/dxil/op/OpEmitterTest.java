package dev.dxilkit.dxil.op;

import static dev.dxilkit.ir.Constants.f32;
import static dev.dxilkit.ir.Constants.i32;
import static dev.dxilkit.ir.Constants.i8;
import static dev.dxilkit.ir.Constants.undef;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class OpEmitterTest {
  private final IrModule module = new IrModule(true);
  private final IrBuilder ir =
      new IrBuilder(module).atEnd(module.addFunction("main", Types.function(Types.VOID)).addBlock(""));

  private OpEmitter emitter(Stage stage, int minor) {
    return new OpEmitter(ir, DxilOp.table(), new OpTarget(new DxilVersion(1, minor), stage, false));
  }

  private static void assertRefused(ThrowingCallable call, String message) {
    assertThatThrownBy(call).isInstanceOf(OpMisuseException.class).hasMessage(message);
  }

  @Test
  void opsOfAClassShareOneDeclaration() {
    OpEmitter ops = emitter(Stage.COMPUTE, 0);
    Instruction sine = ops.call(DxilOp.SIN, f32(1));
    Function function = requireNonNull(ops.call(DxilOp.COS, sine).calledFunction());
    assertThat(sine.calledFunction()).isSameAs(function);
    assertThat(function.name()).isEqualTo("dx.op.unary.f32");
    assertThat(function.attributes()).isEqualTo(AttributeList.of("nounwind", "readnone"));
    assertThat(sine.arguments()).containsExactly(i32(13), f32(1));
  }

  @Test
  void modernModulesGetModernAttributes() {
    module.setTypedPointers(false);
    Instruction sine = emitter(Stage.COMPUTE, 0).call(DxilOp.SIN, f32(1));
    assertThat(sine.callSite().attributes().function().attributes()).containsExactly(Attribute.raw("memory", "none"));
  }

  @Test
  void aCallReadsBackAsItsOp() {
    Instruction call = emitter(Stage.COMPUTE, 0).call(DxilOp.WAVE_ACTIVE_OP, f32(2), i8(3), i8(0));
    OpCall read = requireNonNull(OpCall.of(call));
    assertThat(read.builtIn()).isEqualTo(DxilOp.WAVE_ACTIVE_OP);
    assertThat(read.overload()).isEqualTo(Overload.of(Types.FLOAT));
    assertThat(WaveOpKind.of(read)).isEqualTo(WaveOpKind.MAX);
    assertThat(OpCall.of(ir.call(requireNonNull(call.calledFunction()), i32(13), f32(2), i8(3), i8(0)))).isNull();
  }

  @Test
  void refusalsNameTheOpAndWhatIsAllowedAndChangeNothing() {
    OpEmitter ops = emitter(Stage.COMPUTE, 3);
    assertRefused(() -> ops.call(DxilOp.SIN, undef(Types.DOUBLE)),
        "Sin has no overload for double; it takes half, float");
    assertRefused(() -> ops.call(DxilOp.SIN, undef(new VectorType(Types.HALF, 2))),
        "Sin has no overload for <2 x half>; "
            + "it takes half, float, and <2 x half> needs shader model 6.9 (DXIL version 1.9) or later");
    assertRefused(() -> ops.call(DxilOp.COVERAGE),
        "Coverage is not allowed in the compute stage; its stages are pixel");
    assertRefused(() -> ops.call(DxilOp.DERIV_FINE_X, f32(0)), "DerivFineX is not allowed in the compute stage; "
        + "its stages are pixel, library, and compute needs shader model 6.6 (DXIL version 1.6) or later");
    assertRefused(() -> ops.call(DxilOp.IS_HELPER_LANE), "IsHelperLane is not available in shader model 6.3 "
        + "(DXIL version 1.3); it needs shader model 6.6 (DXIL version 1.6) or later");
    assertRefused(() -> ops.call(DxilOp.FMAX, f32(0)), "FMax takes 2 operands, not 1");
    assertRefused(() -> ops.call(DxilOp.FMAX, f32(0), i32(0)), "operand 'b' of FMax must have the type float, not i32");
    assertRefused(() -> ops.call(DxilOp.QUAD_READ_LANE_AT, f32(0), i32(4)),
        "operand 'quadLane' of QuadReadLaneAt must be at most 3, not 4");
    assertRefused(() -> ops.call(DxilOp.QUAD_OP, f32(0), i8(3)),
        "operand 'op' of QuadOp must be a QuadOpKind, which 3 is not");
    assertThat(module.functions()).hasSize(1);
    assertThat(ir.block().first()).isNull();
  }

  @Test
  void aConstantOperandRefusesAComputedValue() {
    OpEmitter ops = emitter(Stage.COMPUTE, 0);
    Value computed = ops.call(DxilOp.FLATTENED_THREAD_ID_IN_GROUP);
    assertRefused(() -> ops.call(DxilOp.BARRIER, computed), "operand 'barrierMode' of Barrier must be a constant");
  }

  @Test
  void aDeclarationOfAnotherTypeIsRefused() {
    module.addFunction("dx.op.unary.f32", Types.function(Types.VOID));
    assertThatThrownBy(() -> emitter(Stage.PIXEL, 0).call(DxilOp.SIN, f32(0)))
        .isInstanceOf(OpMisuseException.class)
        .hasMessageContaining("the module declares it as void ()");
  }
}
