package dev.dxilkit.dxil.builder;

import static dev.dxilkit.ir.Constants.f32;
import static dev.dxilkit.ir.Constants.i32;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderBuilderTest {
  private static final ResourceProperties FLOAT4S =
      ResourceProperties.typed(ResourceKind.TYPED_BUFFER, ComponentType.F32, 4, 0);

  private static ShaderBuilder shader(int minor) {
    return new ShaderBuilder(6, minor, Workgroup.of(8, 1, 1));
  }

  /** Nested control flow over a constant buffer, an array of buffers and a UAV. */
  static Container everything(int minor) {
    ShaderBuilder shader = shader(minor);
    Ops ops = shader.ops();
    IrBuilder ir = shader.ir();
    Value constants = shader.bind("Limits", 0, 1, ResourceProperties.constantBuffer(16));
    ResourceArray inputs = shader.bindArray("Inputs", 2, 3, -1, FLOAT4S);
    Value output = shader.bind("Größe", 0, 0, FLOAT4S.asUav(UavOptions.NONE));
    Value thread = ops.threadId(i32(0));
    Value end = ir.extractValue(ops.cbufferLoadLegacy(Types.I32, constants, i32(0)), 0);
    Value sum = shader.flow().forRange(i32(0), end, f32(0), (index, sofar) -> shader.flow().ifElse(
        ir.compare(Predicate.EQ, index, thread),
        () -> sofar,
        () -> ir.binary(Opcode.FADD, sofar, ir.extractValue(
            ops.bufferLoad(Types.FLOAT, inputs.handle(index, true), thread, Constants.undef(Types.I32)), 0))));
    ops.bufferStore(output, thread, Constants.undef(Types.I32), sum, sum, sum, sum, Constants.i8(15));
    return shader.build();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 5, 6, 8, 9})
  void buildsASignedValidContainerForShaderModel6(int minor) {
    Container container = Container.read(everything(minor).toBytes());
    assertThat(container.signing()).isEqualTo(Container.Signing.SIGNED);
    assertThat(new Validator().validate(container)).isEmpty();
    assertThat(ShaderMetadata.read(container.module(Part.PROGRAM)).resources().all())
        .map(Resource::binding).map(String::valueOf).containsExactly("b1", "t3.., space2", "u0");
  }

  @Test
  void hasAMethodForEveryOp() {
    assertThat(Ops.class.getDeclaredMethods()).filteredOn(method -> !method.isSynthetic())
        .hasSize(DxilOp.values().length);
  }

  @Test
  void refusesAWrongOverloadStageVersionOrConstantAtTheCall() {
    Ops ops = shader(0).ops();
    assertThatThrownBy(() -> ops.sin(i32(1))).isInstanceOf(OpMisuseException.class).hasMessageContaining("overload");
    assertThatThrownBy(() -> ops.discard(Constants.TRUE)).hasMessageContaining("not allowed in the compute stage");
    assertThatThrownBy(ops::isHelperLane).hasMessageContaining("needs shader model 6.6");
    assertThatThrownBy(() -> ops.createHandle(256, 0, i32(0), false)).hasMessageContaining("256 does not fit");
  }

  @Test
  void pathsThatMeetMustAgreeOnTheirType() {
    assertThatThrownBy(() -> shader(0).flow().ifElse(Constants.TRUE, () -> i32(1), () -> f32(1)))
        .hasMessage("one path gives i32 and another float");
    assertThatThrownBy(() -> shader(0).flow().forRange(i32(0), i32(2), f32(0), (index, sofar) -> index))
        .hasMessage("one path gives float and another i32");
  }

  @Test
  void asksForAValidatorThatAllowsDerivativesInComputeShaders() {
    ShaderBuilder shader = shader(6);
    shader.ops().derivFineX(f32(1));
    assertThat(ShaderMetadata.read(shader.build().module(Part.PROGRAM)).validatorVersion()).hasToString("1.8");
  }

  @Test
  void aValueCannotLeaveItsBranch() {
    ShaderBuilder shader = shader(0);
    Value[] inner = new Value[1];
    shader.flow().ifThen(shader.ops().waveIsFirstLane(), () -> inner[0] = shader.ops().sin(f32(1)));
    shader.ops().cos(inner[0]);
    assertThatThrownBy(shader::build).isInstanceOf(DiagnosticException.class).hasMessageContaining("on every path");
  }

  @Test
  void anInvalidShaderIsNotSigned() {
    ShaderBuilder shader = shader(0);
    Value readOnly = shader.bind("Input", 0, 0, FLOAT4S);
    shader.ops().bufferStore(readOnly, i32(0), Constants.undef(Types.I32), f32(1), f32(1), f32(1), f32(1),
        Constants.i8(15));
    assertThatThrownBy(shader::build).isInstanceOf(DiagnosticException.class).hasMessageContaining("UAV");
  }
}
