package dev.dxilkit.spec;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.tablegen.Records;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SpecChecksTest {
  private static final String INTRINSICS = """
      def int_one : Intrinsic<[], [Int32Ty]>; def int_pair : Intrinsic<[Int32Ty, Int1Ty]>; \
      def Kind : OperandEnum<"", ["Only"]>; def other : DXILOpClass;
      """;

  /** The fault, then the first op, then the faulty one. */
  static List<Arguments> faults() {
    return List.of(
        arguments("the opcode 1 is repeated", "def A : Op<1, other, \"\">;", "def B : Op<1, probe, \"\">;"),
        arguments("the name A is repeated", "def A : Op<1, other, \"\">;", "def B : Op<2, probe, \"\">, Alias<\"A\">;"),
        fault("stages has two entries for DXIL 1.0",
            "> { let stages = [Stages<DXIL1_0, [pixel]>, Stages<DXIL1_0, [hull]>]; }"),
        fault("overloads has two entries for DXIL 1.2",
            "> { let overloads = [Overloads<DXIL1_2, [HalfTy]>, Overloads<DXIL1_2, [FloatTy]>]; }"),
        fault("attributes has two entries for DXIL 1.0",
            "> { let attributes = [Attributes<DXIL1_0, []>, Attributes<DXIL1_0, [ReadOnly]>]; }"),
        arguments("dx.op.probe has two signatures", "def A : Op<1, probe, \"\">;",
            "def B : Op<2, probe, \"\", Int1Ty>;"),
        arguments("dx.op.probe.f32 has two signatures",
            "def A : Op<1, probe, \"\", OverloadTy>, Over<Floats>;",
            "def B : Op<2, probe, \"\", Int1Ty>, Over<[Int8Ty, FloatTy]>;"),
        arguments("two sets of attributes", "def A : Op<1, probe, \"\">;", "def B : Op<2, probe, \"\">, Pure;"),
        fault("ReadNone and ReadOnly contradict",
            "> { let attributes = [Attributes<DXIL1_0, [ReadNone]>, Attributes<DXIL1_4, [ReadOnly]>]; }"),
        fault("NoReturn contradicts having a result", ", Int1Ty>, Has<[NoReturn]>;"),
        fault("has the wrong type", ", VoidTy, (ins Int32Ty:$a)>, LowersFrom<int_one, [IntrinArgI8<1>]>;"),
        fault("out of its type's range", ", VoidTy, (ins Int8Ty:$a)>, LowersFrom<int_one, [IntrinArgI8<256>]>;"),
        fault("out of its type's range", ", VoidTy, (ins Int8Ty:$a)>, LowersFrom<int_one, [IntrinArgI8<-129>]>;"),
        fault("no member of Kind", ", VoidTy, (ins Kind:$a)>, LowersFrom<int_one, [IntrinArgEnum<Kind, \"Typo\">]>;"),
        fault("greatest value, 3", ", VoidTy, (ins AtMost<Int8Ty, 3>:$a)>, LowersFrom<int_one, [IntrinArgI8<4>]>;"),
        fault("'a' is overloaded, but there are no overloads", ", VoidTy, (ins OverloadTy:$a)>;"),
        fault("the result is overloaded", ", ResRetTy>;"),
        fault("no overloads in dimension 1", ", Overload1Ty>, Over<Floats>;"),
        fault("index 1 is out of range", ", VoidTy, (ins Int32Ty:$a)>, LowersFrom<int_one, [IntrinArgIndex<1>]>;"),
        fault("index -1 is out of range", ", VoidTy, (ins Int32Ty:$a)>, LowersFrom<int_one, [IntrinArgIndex<-1>]>;"),
        arguments("llvm.one is mapped twice",
            "def A : Op<1, probe, \"\", VoidTy, (ins Int32Ty:$a)>, LowersFrom<int_one>;",
            "def B : Op<2, probe, \"\", VoidTy, (ins Int32Ty:$a)>, LowersFrom<int_one>;"),
        fault("wrong arity: it gives 1 values for 0 operands", ">, LowersFrom<int_one>;"),
        fault("layout of dx.types.twoi32 does not match", ", TwoInt32Ty>, LowersFrom<int_pair>;"),
        fault("layout of dx.types.fouri32 does not match", ", FourInt32Ty>, LowersFrom<int_pair>;"),
        fault("does not match the 2 values", ", Int32Ty>, LowersFrom<int_pair>;"),
        fault("operand name 'a' is repeated", ", VoidTy, (ins Int32Ty:$a, Int8Ty:$a)>;"),
        fault("needs a type and a name", ", VoidTy, (ins Int32Ty)>;"),
        fault("unknown overload type HandleTy", ">, Over<[HandleTy]>;"),
        fault("must set 'operands'", "> { let arguments = [Int32Ty]; }"),
        fault("empty stage list", ">, OnlyIn<[]>;"),
        arguments("must be from 0 to 2^32 - 1", "", "def B : Op<0x100000000, probe, \"\">;"));
  }

  private static Arguments fault(String message, String rest) {
    return arguments(message, "", "def B : Op<2, probe, \"\"" + rest);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void isReportedAtTheOp(String message, String first, String second) {
    Records records = Fixtures.own(INTRINSICS + first + "\n" + second);
    List<Diagnostic> found = assertThrows(DiagnosticException.class, () -> Specification.load(records)).diagnostics();
    assertThat(found).hasSize(1);
    assertThat(found.get(0).message()).contains(message);
    assertThat(requireNonNull(found.get(0).place())).hasToString("test.td:4:5");
  }

  @Test
  void opsOfOneClassMayDifferWhereTheirFunctionsDo() {
    Records records = Fixtures.own("""
        def A : Op<1, probe, "", OverloadTy, (ins OverloadTy:$a)>, Over<Integers>;
        def B : Op<2, probe, "", Int32Ty, (ins Int1Ty:$a)>;
        def C : Op<3, probe, "", Int1Ty, (ins OverloadTy:$a)>, Over<Floats>;
        def D : Op<4, probe, "", Int32Ty, (ins Int32Ty:$a)>, Over<[Int32Ty]>;
        """);
    assertThat(Specification.load(records).ops()).hasSize(4);
  }

  @Test
  void reportsAllFaultsAtOnce() {
    Records records = Fixtures.own("def A : Op<1, probe, \"\">, OnlyIn<[]>;\ndef B : Op<2, probe, \"\", OverloadTy>;");
    assertThat(assertThrows(DiagnosticException.class, () -> Specification.load(records)).diagnostics()).hasSize(2);
  }

  @Test
  void aTypeThatContainsItselfIsRefused() {
    Records records = Fixtures.own("""
        def LoopTy : PointerType<"loop", !cast<DXILOpParamType>("LoopTy")>;
        def A : Op<1, probe, "", LoopTy>;
        """);
    assertThat(assertThrows(DiagnosticException.class, () -> Specification.load(records)))
        .hasMessageContaining("more than 16 levels");
  }
}
