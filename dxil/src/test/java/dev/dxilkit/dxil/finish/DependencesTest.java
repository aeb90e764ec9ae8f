package dev.dxilkit.dxil.finish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A vertex shader with an input A of four columns, an input B of two rows, and one output. */
class DependencesTest {
  private static final String INPUTS = """
      %x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
      %y = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
      %z = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)
      %positive = fcmp ogt float %x, 0.0
      %index = fptoui float %x to i32
      """;

  @Test
  void valuesCarryTheirOperands() {
    assertThat(inputsOf("%out = fadd float %x, %z")).containsExactly(0, 2);
  }

  @Test
  void aBranchCountsUntilItsPathsMeet() {
    String diamond = "br i1 %positive, label %a, label %b\na: br label %join\nb: br label %join\njoin:\n";
    assertThat(inputsOf(diamond + "%out = phi float [%y, %a], [%z, %b]")).containsExactly(0, 1, 2);
    assertThat(inputsOf(diamond + "%out = fadd float %y, 1.0")).containsExactly(1);
  }

  @Test
  void aLoopCarriesValuesRound() {
    assertThat(inputsOf("""
        br label %start
        start: br label %loop
        loop:
        %out = phi float [0.0, %start], [%late, %loop]
        %late = phi float [0.0, %start], [%z, %loop]
        %count = phi i32 [0, %start], [%more, %loop]
        %more = add i32 %count, 1
        %again = icmp ult i32 %more, 5
        br i1 %again, label %loop, label %done
        done:""")).containsExactly(2);
  }

  @Test
  void eachVariableHoldsWhatWasStoredInIt() {
    assertThat(inputsOf("""
        %read = alloca [2 x float]
        %other = alloca float
        %cell = getelementptr [2 x float], [2 x float]* %read, i32 0, i32 1
        store float %y, float* %cell
        store float %z, float* %other
        %out = load float, float* %cell""")).containsExactly(1);
  }

  @Test
  void aComputedRowStandsForAllRowsAndIsMarked() {
    String body = "%out = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 %index, i8 1, i32 undef)";
    assertThat(inputsOf(body)).containsExactly(0, 5, 9);
    assertThat(finish(body).entryPoint().signatures().input())
        .map(input -> List.of(input.usageMask(), input.dynamicIndexMask()))
        .containsExactly(List.of(7, 0), List.of(2, 2));
  }

  @Test
  void theViewsIdIsASourceToo() {
    ShaderMetadata metadata = finish("%view = call i32 @dx.op.viewID.i32(i32 138)\n%out = uitofp i32 %view to float");
    assertThat(new ViewIdState(metadata, true).tables().getFirst().dependsOnViewId(0)).isTrue();
  }

  private static List<Integer> inputsOf(String body) {
    ViewIdState.Table table = new ViewIdState(finish(body), false).tables().getFirst();
    return IntStream.range(0, table.inputs()).filter(input -> table.dependsOn(0, input)).boxed().toList();
  }

  private static ShaderMetadata finish(String body) {
    Draft draft = Drafts.of("vs_6_1", DraftOptions.DEFAULT,
        INPUTS + body + "\ncall void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %out)");
    draft.add(EntryPoint.of(draft.module().function("main"), Stage.VERTEX, Workgroup.NONE).withSignatures(
        new Signatures(List.of(element(0, "A", 1, 4), element(1, "B", 2, 2)), List.of(element(0, "C", 1, 1)),
            List.of())));
    return ShaderMetadata.read(Drafts.finish(draft).module(Part.PROGRAM));
  }

  private static SignatureElement element(int id, String name, int rows, int columns) {
    return new SignatureElement(id, name, ComponentType.F32, SemanticKind.ARBITRARY,
        IntStream.range(0, rows).boxed().toList(),
        name.equals("C") ? InterpolationMode.LINEAR : InterpolationMode.UNDEFINED, rows, columns, -1, -1, 0, 0, 0);
  }
}
