package dev.dxilkit.spec;

import static dev.dxilkit.spec.Fixtures.OWN;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Stage;
import org.junit.jupiter.api.Test;

class SpecificationTest {
  private static Op op(OpTable table, String name) {
    return requireNonNull(table.byName(name));
  }

  private static DxilVersion dxil(int minor) {
    return new DxilVersion(1, minor);
  }

  @Test
  void hasEveryOpInUnsignedOrderWithItsOwnSummary() {
    assertThat(OWN.ops()).hasSize(314);
    assertThat(OWN.ops().stream().map(Op::unsignedOpcode)).isSorted().endsWith(0x8000_0022L);
    assertThat(OWN.ops()).allMatch(op -> !op.summary().isBlank() && !op.category().isBlank());
  }

  @Test
  void theNewestEntryNotAboveTheTargetApplies() {
    Op load = op(OWN, "RawBufferLoad");
    assertThat(load.isAvailableIn(dxil(1))).isFalse();
    assertThat(load.overloadsIn(dxil(2)).get(0).scalars()).doesNotContain(Scalar.F64);
    assertThat(load.overloadsIn(dxil(8)).get(0).scalars()).contains(Scalar.F64);

    Op derivative = op(OWN, "DerivFineX");
    assertThat(derivative.stagesIn(dxil(5))).containsExactly(Stage.PIXEL, Stage.LIBRARY);
    assertThat(derivative.stagesIn(dxil(6))).contains(Stage.COMPUTE);

    Op handle = op(OWN, "CreateHandle");
    assertThat(handle.isAvailableIn(dxil(5))).isTrue();
    assertThat(handle.isAvailableIn(dxil(6))).isFalse();
    assertThat(handle.removedIn()).isEqualTo(dxil(6));
  }

  @Test
  void anOpThatComesAfterVectorsHasThemFromItsStart() {
    OpTable table = Specification.load(Fixtures.own("""
        foreach minor = 8...10 in
          def P#minor : Op<minor, probe, "">, OverWithVectors<Floats>, Since<!cast<Version>("DXIL1_"#minor)>;
        """));
    assertThat(table.ops()).allMatch(op -> op.overloadsIn(dxil(10)).get(0).vectorElements().size() == 3);
    assertThat(op(table, "P8").overloadsIn(dxil(8)).get(0).vectorElements()).isEmpty();
  }

  @Test
  void attributesAddUp() {
    Op handle = op(Specification.load(Fixtures.llvm("")), "CreateHandle");
    assertThat(handle.attributesIn(dxil(9))).containsExactly(OpAttribute.READ_ONLY);
    assertThat(handle.attributesIn(dxil(10))).containsExactly(OpAttribute.READ_ONLY, OpAttribute.NO_DUPLICATE);
  }

  @Test
  void llvmsBareTypeNamesGetOurLayouts() {
    OpTable table = Specification.load(Fixtures.llvm(""));
    assertThat(op(table, "UAddc").result()).isEqualTo(op(OWN, "UAddc").result());
    assertThat(op(table, "BufferLoad").result().shape()).isInstanceOf(OpType.StructFamily.class);
    assertThat(op(table, "BufferLoad").overloads()).isEqualTo(op(OWN, "BufferLoad").overloads());
  }

  @Test
  void findsIntrinsicsBehindTypeSuffixesOnly() {
    assertThat(requireNonNull(OWN.byIntrinsic("llvm.sin.v4f32")).op().name()).isEqualTo("Sin");
    assertThat(requireNonNull(OWN.byIntrinsic("llvm.dx.thread.id.in.group")).op().name()).isEqualTo("ThreadIdInGroup");
    assertThat(OWN.byIntrinsic("llvm.dx.thread.id.elsewhere")).isNull();
    assertThat(OWN.byIntrinsic("llvm.sin.i8packed")).isNull();
    assertThat(requireNonNull(OWN.byIntrinsic("llvm.dx.wave.reduce.umin.i32")).lowering().selectors()).containsExactly(
        new Lowering.Argument(0), new Lowering.Constant(Scalar.I8, 2), new Lowering.Constant(Scalar.I8, 1));
  }

  @Test
  void aUsersFileCanIncludeTheWholeBundledSpecification() {
    OpTable table = Specification.load(Fixtures.own("include \"dxil.td\"\ndef Probe : Op<900, probe, \"A probe\">;"));
    assertThat(table.ops()).hasSize(315).containsAll(OWN.ops());
  }
}
