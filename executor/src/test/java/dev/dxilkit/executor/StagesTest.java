package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.executor.diff.DiffReport;
import dev.dxilkit.executor.diff.Difference;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Each graphics stage, as two builds that differ in one thing that only that stage does. */
class StagesTest {
  private static final String LOAD = "%a = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)\n";
  private static final String STORE = "call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %r)\n";
  private static final String DISCARD = """
      %low = fcmp fast olt float %a, 0.5
      call void @dx.op.discard(i32 82, i1 %low)
      """;

  /** Returns the output that a change shows in, after checking that the shader agrees with itself. */
  private static String changed(UnaryOperator<Kernel> stage, String body, String from, String to) {
    Kernel kernel = stage.apply(new Kernel(body));
    DiffReport same = DiffTest.compare(kernel, kernel);
    assertThat(same.agrees()).isTrue();
    assertThat(same.first().fraction()).isEqualTo(1);
    assertThat(body).contains(from);
    DiffReport report = DiffTest.compare(kernel, stage.apply(new Kernel(body.replace(from, to))));
    return report.agrees() ? "nothing" : report.difference().output();
  }

  private static Kernel pixel(Kernel kernel) {
    return kernel.stage("ps", "");
  }

  @Test
  void aVertexShaderHasOutputs() {
    assertThat(
        changed(kernel -> kernel.stage("vs", ""), LOAD + "%r = fadd fast float %a, 1.0\n" + STORE, "fadd", "fsub"))
        .isEqualTo("B0.x of lane 0");
  }

  @Test
  void aDiscardIsComparedAndADiscardedPixelsOutputsAndStoresAreNot() {
    String body =
        LOAD + DISCARD + "%r = select i1 %low, float 1.0, float %a\n%n = zext i1 %low to i32\nemit %n\n" + STORE;
    assertThat(changed(StagesTest::pixel, body, "0.5", "0.25")).startsWith("discard of lane");
    assertThat(changed(StagesTest::pixel, body, "float 1.0", "float 2.0")).isEqualTo("nothing");
    assertThat(changed(StagesTest::pixel, body, "zext", "sext")).isEqualTo("nothing");
  }

  @Test
  void helperLanesServeDerivativesButTakeNoPartInWaveOps() {
    assertThat(changed(StagesTest::pixel, LOAD + DISCARD + "%v = select i1 %low, float 1.0, float %a\n"
        + "%r = call float @dx.op.unary.f32(i32 85, float %v)\n" + STORE, "float 1.0", "float 2.0")).startsWith("B");
    assertThat(changed(StagesTest::pixel, LOAD + DISCARD + "%v = select i1 %low, float 1.0, float %a\n"
        + "%r = call float @dx.op.waveActiveOp.f32(i32 119, float %v, i8 0, i8 0)\n" + STORE, "float 1.0", "float 2.0"))
        .isEqualTo("nothing");
  }

  @Test
  void aGeometryShadersVerticesAndCutsAreComparedButNotWhatItNeverEmits() {
    UnaryOperator<Kernel> stage = kernel -> kernel.stage("gs", "i32 1, !{i32 3, i32 4, i32 1, i32 3, i32 1}");
    String body = LOAD.replace("%a", "%r").replace("undef", "2") + STORE + "call void @dx.op.emitStream(i32 97, i8 0)\n"
        + STORE + "call void @dx.op.emitThenCutStream(i32 99, i8 0)\n" + STORE.replace("%r", "4.0");
    assertThat(changed(stage, body, "i32 2)", "i32 1)")).isEqualTo("B0.x of vertex 0 of lane 0");
    assertThat(changed(stage, body, "emitStream(i32 97", "emitThenCutStream(i32 99"))
        .startsWith("the cut before vertex 1");
    assertThat(changed(stage, body, "4.0", "5.0")).isEqualTo("nothing");
  }

  @Test
  void aPatchConstantFunctionReadsTheControlPointsOfTheFirstPhase() {
    String patch = """
        define void @patch() {
          %p = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 0, i32 POINT)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float %p)
          ret void
        }""";
    IntFunction<Kernel> hull = point -> new Kernel("""
        %point = call i32 @dx.op.outputControlPointID.i32(i32 107)
        %r = uitofp i32 %point to float
        """ + STORE).globals(patch.replace("POINT", Integer.toString(point)))
        .stage("hs", "i32 3, !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 3, float 64.0}");
    assertThat(DiffTest.compare(hull.apply(1), hull.apply(2)).difference())
        .isEqualTo(new Difference("C0.x of the patch", "1", "2", List.of()));
  }

  @Test
  void aDomainShaderHasALocation() {
    assertThat(changed(kernel -> kernel.stage("ds", "i32 2, !{i32 2, i32 3}"),
        "%r = call float @dx.op.domainLocation.f32(i32 105, i8 1)\n" + STORE, "105, i8 1", "105, i8 2"))
        .startsWith("B0.x");
  }

  @Test
  void aMeshShaderReadsItsPayloadAndWritesVerticesAndIndices() {
    UnaryOperator<Kernel> stage = kernel -> kernel.globals("%struct.P = type { float, float }")
        .stage("ms", "i32 9, !{!4, i32 3, i32 1, i32 2, i32 8}");
    String body = """
        %payload = call %struct.P* @dx.op.getMeshPayload.struct.P(i32 170)
        %field = getelementptr %struct.P, %struct.P* %payload, i32 0, i32 1
        %r = load float, float* %field
        call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 0, float %r, i32 2)
        call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 2, i32 2)
        """;
    assertThat(changed(stage, body, "i32 0, i32 1\n", "i32 0, i32 0\n")).isEqualTo("B0.x of vertex 2");
    assertThat(changed(stage, body, "i32 2, i32 2", "i32 1, i32 2")).isEqualTo("indices[0].y");
  }

  @Test
  void anAmplificationShadersPayloadIsCompared() {
    assertThat(changed(kernel -> kernel.stage("as", "i32 10, !{!4, i32 8}")
        .globals("%struct.P = type { i32, i32 }"), """
            %payload = alloca %struct.P
            %field = getelementptr %struct.P, %struct.P* %payload, i32 0, i32 1
            store i32 5, i32* %field
            call void @dx.op.dispatchMesh.struct.P(i32 173, i32 1, i32 1, i32 1, %struct.P* %payload)
            """, "i32 5", "i32 6")).isEqualTo("payload byte 4");
  }
}
