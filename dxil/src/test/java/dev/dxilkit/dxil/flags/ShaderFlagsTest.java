package dev.dxilkit.dxil.flags;

import static dev.dxilkit.dxil.flags.ShaderFlag.ATOMIC_INT64_ON_GROUP_SHARED;
import static dev.dxilkit.dxil.flags.ShaderFlag.ATOMIC_INT64_ON_HEAP_RESOURCE;
import static dev.dxilkit.dxil.flags.ShaderFlag.ATOMIC_INT64_ON_TYPED_RESOURCE;
import static dev.dxilkit.dxil.flags.ShaderFlag.DERIVATIVES_IN_MESH_AND_AMPLIFICATION;
import static dev.dxilkit.dxil.flags.ShaderFlag.DOUBLES;
import static dev.dxilkit.dxil.flags.ShaderFlag.DOUBLE_EXTENSIONS;
import static dev.dxilkit.dxil.flags.ShaderFlag.INT64_OPS;
import static dev.dxilkit.dxil.flags.ShaderFlag.LOW_PRECISION_PRESENT;
import static dev.dxilkit.dxil.flags.ShaderFlag.MAX_64_UAVS;
import static dev.dxilkit.dxil.flags.ShaderFlag.RESOURCES_MAY_NOT_ALIAS;
import static dev.dxilkit.dxil.flags.ShaderFlag.RESOURCE_HEAP_INDEXING;
import static dev.dxilkit.dxil.flags.ShaderFlag.TYPED_UAV_LOAD_ADDITIONAL_FORMATS;
import static dev.dxilkit.dxil.flags.ShaderFlag.UAVS_AT_EVERY_STAGE;
import static dev.dxilkit.dxil.flags.ShaderFlag.WAVE_OPS;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShaderFlagsTest {
  private static final String MODULE = """
      %Handle = type { i8* }
      %Element = type { i32 }
      @shared = addrspace(3) global i64 undef
      @symbol = external global %Element
      define void @main() {
        BODY
        ret void
      }
      define double @callee(double %x) {
        CALLEE
        ret double undef
      }
      declare void @llvm.lifetime.start(i64, i8*)
      declare i32 @dx.op.waveGetLaneIndex(i32)
      declare float @dx.op.unary.f32(i32, float)
      declare %Handle @dx.op.createHandleFromBinding(i32, { i32, i32, i32, i8 }, i32, i1)
      declare %Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1)
      declare %Handle @dx.op.annotateHandle(i32, %Handle, { i32, i32 })
      declare { i32 } @dx.op.bufferLoad.i32(i32, %Handle, i32, i32)
      declare i64 @dx.op.atomicBinOp.i64(i32, %Handle, i32, i32, i32, i32, i64)
      """;
  private static final String BOUND = "%made = call %Handle @dx.op.createHandleFromBinding(i32 217, "
      + "{ i32, i32, i32, i8 } { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)\n";
  private static final String FROM_HEAP = """
      %made = call %Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
      """;
  private static final String LOAD = "call { i32 } @dx.op.bufferLoad.i32(i32 68, %Handle %h, i32 0, i32 undef)";
  private static final String ATOMIC = """
      call i64 @dx.op.atomicBinOp.i64(i32 78, %Handle %h, i32 0, i32 0, i32 0, i32 0, i64 1)""";

  private Stage stage = Stage.COMPUTE;
  private int model = 6;
  private int validator = 10;
  private int uavRegisters;
  private FlagOptions options = FlagOptions.DEFAULT;

  @Test
  void followsTheTypesOfInstructions() {
    assertThat(flags("fadd double 1.0, 2.0")).containsExactly(DOUBLES);
    assertThat(flags("fdiv double 1.0, 2.0")).containsExactly(DOUBLES, DOUBLE_EXTENSIONS);
    assertThat(flags("fadd double 1.0, 2.0\nfdiv float 1.0, 2.0")).containsExactly(DOUBLES);
    assertThat(flags("trunc i64 1 to i16")).containsExactly(LOW_PRECISION_PRESENT, INT64_OPS);
    assertThat(flags("atomicrmw add i64 addrspace(3)* @shared, i64 1 seq_cst"))
        .containsExactly(INT64_OPS, ATOMIC_INT64_ON_GROUP_SHARED);
    assertThat(flags("call void @llvm.lifetime.start(i64 4, i8* null)")).isEmpty();
  }

  @Test
  void countsTheComponentsOfATypedLoad() {
    uavRegisters = 1;
    assertThat(flags(BOUND + annotate(1) + LOAD)).isEmpty();
    assertThat(flags(BOUND + annotate(2) + LOAD)).containsExactly(TYPED_UAV_LOAD_ADDITIONAL_FORMATS);
    validator = 0;
    assertThat(flags(BOUND + annotate(1) + LOAD)).containsExactly(TYPED_UAV_LOAD_ADDITIONAL_FORMATS);
  }

  @Test
  void marksTheTargetOfA64BitAtomic() {
    uavRegisters = 1;
    ShaderMetadata declared = analyze(BOUND + annotate(1) + ATOMIC, "").declared();
    assertThat(ShaderFlag.in(declared.flags())).contains(ATOMIC_INT64_ON_TYPED_RESOURCE)
        .doesNotContain(ATOMIC_INT64_ON_HEAP_RESOURCE);
    assertThat(declared.resources().uavs().getFirst().uav().usedByAtomic64()).isTrue();
    assertThat(flags(FROM_HEAP + annotate(1) + ATOMIC)).contains(RESOURCE_HEAP_INDEXING, ATOMIC_INT64_ON_HEAP_RESOURCE);
  }

  @Test
  void countsUavsAsEachValidatorDoes() {
    uavRegisters = Binding.UNBOUNDED;
    assertThat(flags("")).containsExactly(MAX_64_UAVS);
    validator = 5;
    assertThat(flags("")).isEmpty();
    stage = Stage.MESH;
    assertThat(flags("")).containsExactly(UAVS_AT_EVERY_STAGE);
    validator = 8;
    assertThat(flags("")).containsExactly(MAX_64_UAVS);
  }

  @Test
  void promisesNoAliasingFromDxil17UnlessTold() {
    uavRegisters = 1;
    model = 7;
    assertThat(flags(BOUND + annotate(1))).containsExactly(RESOURCES_MAY_NOT_ALIAS);
    assertThat(flags("")).isEmpty();
    validator = 7;
    assertThat(flags("")).containsExactly(RESOURCES_MAY_NOT_ALIAS);
    options = new FlagOptions(false, false, false, true);
    assertThat(flags(BOUND + annotate(1))).isEmpty();
  }

  @Test
  void seesDerivativesInACalleeFromValidator18() {
    stage = Stage.MESH;
    String call = "call double @callee(double 0.0)";
    String derivative = "call float @dx.op.unary.f32(i32 83, float 1.0)";
    assertThat(DERIVATIVES_IN_MESH_AND_AMPLIFICATION.isIn(analyze(call, derivative).ofModule())).isTrue();
    validator = 7;
    assertThat(DERIVATIVES_IN_MESH_AND_AMPLIFICATION.isIn(analyze(call, derivative).ofModule())).isFalse();
    assertThat(flags(derivative)).containsExactly(DERIVATIVES_IN_MESH_AND_AMPLIFICATION);
  }

  @Test
  void describesEachFunctionWithWhatItCalls() {
    ShaderFlags flags = analyze("call double @callee(double 0.0)\nfadd half 0xH0000, 0xH0000",
        "call i32 @dx.op.waveGetLaneIndex(i32 111)\ncall double @callee(double %x)");
    assertThat(flags.describe()).isEqualTo("""
        ; Combined Shader Flags for Module
        ; Shader Flags Value: 0x00080024
        ;
        ; Note: shader requires additional functionality:
        ;       Double-precision floating point
        ;       Minimum-precision data types
        ;       Wave level operations
        ; Note: extra DXIL module flags:
        ;       Low-precision data types present
        ;
        ; Shader Flags for Module Functions
        ; Function main : 0x00080024
        ;
        ; Function callee : 0x00080004
        ;
        """);
    assertThat(ShaderFlag.in(flags.wronglyDeclared(0))).containsExactly(DOUBLES, LOW_PRECISION_PRESENT, WAVE_OPS);
  }

  @Test
  void tellsMinimumFromNativePrecision() {
    long low = LOW_PRECISION_PRESENT.mask();
    assertThat(Feature.bitsFor(low)).isEqualTo(0x10);
    assertThat(Feature.bitsFor(low | ShaderFlag.NATIVE_LOW_PRECISION_MODE.mask())).isEqualTo(0x40000);
    assertThat(Feature.bitsFor(ShaderFlag.NATIVE_LOW_PRECISION_MODE.mask())).isZero();
  }

  @Test
  void readsTheOptionsThatClangRecords() {
    String text = """
        define void @one() noinline optnone "hlsl.shader"="compute" {
          ret void
        }
        define void @two() optnone noinline "hlsl.shader"="compute" {
          ret void
        }
        !llvm.module.flags = !{!0}
        !0 = !{i32 1, !"dx.nativelowprec", i32 1}
        """;
    ShaderModel library = new ShaderModel(Stage.LIBRARY, 6, 3);
    assertThat(FlagOptions.requestedBy(Samples.read(text), library))
        .isEqualTo(new FlagOptions(true, false, true, false));
    IrModule mixed = Samples.read(text, "optnone noinline", "");
    assertThatThrownBy(() -> FlagOptions.requestedBy(mixed, library)).isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("only one of the entry points 'one' and 'two' is optnone");
  }

  @Test
  void knowsTheFirstInstructionThatCallsForAFlag() {
    ShaderFlags flags = analyze("%a = add i32 1, 2\n%b = zext i32 %a to i64\n%c = add i64 %b, 1", "");
    assertThat(requireNonNull(flags.firstCause(INT64_OPS)).name()).isEqualTo("b");
    assertThat(flags.firstCause(WAVE_OPS)).isNull();
  }

  private static String annotate(int components) {
    return "%h = call %Handle @dx.op.annotateHandle(i32 216, %Handle %made, { i32, i32 } { i32 4106, i32 "
        + (components << 8 | 4) + " })\n";
  }

  /** The flags of the entry point, less those of the type of the function beside it. */
  private List<ShaderFlag> flags(String body) {
    IrModule module = Samples.read(MODULE, "BODY", body, "CALLEE", "");
    module.remove(requireNonNull(module.function("callee")));
    return ShaderFlag.in(analyze(module).ofModule());
  }

  private ShaderFlags analyze(String body, String callee) {
    return analyze(Samples.read(MODULE, "BODY", body, "CALLEE", callee));
  }

  private ShaderFlags analyze(IrModule module) {
    Resource uav = Resource.of(0, requireNonNull(module.global("symbol")), "out", 0, 0, uavRegisters,
        ResourceProperties.typed(ResourceKind.TYPED_BUFFER, ComponentType.I32, 1, 0).asUav(UavOptions.NONE));
    EntryPoint main = EntryPoint.of(requireNonNull(module.function("main")), stage, Workgroup.of(1, 1, 1));
    return ShaderFlags.analyze(module, ShaderMetadata.of(new ShaderModel(stage, 6, model),
        new ValidatorVersion(1, validator), Resources.of(uavRegisters == 0 ? List.of() : List.of(uav)), List.of(main)),
        options);
  }
}
