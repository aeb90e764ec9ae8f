package dev.dxilkit.spec;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.tablegen.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OperationIncludeTest {
  private final List<Diagnostic> warnings = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({"true, llvm-schema.inc", "false, llvm-schema-short-literals.inc"})
  void equalsTheRecordedOutputOfLlvm(boolean longLiterals, String recorded) throws IOException {
    assertThat(Generators.operation(Fixtures.llvm(""), longLiterals, warnings::add))
        .isEqualTo(Files.readString(Fixtures.RESOURCES.resolve(recorded)));
    assertThat(warnings).singleElement().matches(warning -> warning.message().endsWith("is not a C++ identifier"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"def \"A) int x; //\" : Op<1, probe, \"\">;", "def \"a\\nb\" : DXILOpClass;",
      "def \"int_*/\" : Intrinsic<[]>; def A : Op<1, probe, \"\">, LowersFrom<!cast<Intrinsic>(\"int_*/\")>;"})
  void inOurSchemaANameNeverBecomesCode(String text) {
    Records records = Fixtures.own(text);
    assertThat(assertThrows(DiagnosticException.class, () -> Generators.operation(records, true, warnings::add)))
        .hasMessageContaining("test.td:2:").hasMessageContaining("is not a C++ identifier");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      duplicate opcode 6              | def Z : DXILOp<6, ary>;
      has no stages                   | def Z : DXILOp<7, ary> { let stages = []; }
      has no stages                   | def Z : DXILOp<7, ary> { let stages = ?; }
      empty stage list                | def Z : DXILOp<7, ary> { let stages = [Stages<DXIL1_0, []>]; }
      not UnknownOpClass              | def Z : DXILOp<7, UnknownOpClass>;
      unknown overload type HandleTy  | def Z : DXILOp<7, ary> { let overloads = [Overloads<DXIL1_0, [HandleTy]>]; }
      differing overload parameter    | def T : DXILOpParamType<1>; def Z : DXILOp<7, ary, T, [OverloadTy]>;
      start with 'IntrinArgSelect_'   | def Bare : IntrinArgSelectType;
      start with 'int_'               | def f : Intrinsic<[], []>; let intrinsics = [IntrinSelect<f>] in \
      def Z : DXILOp<7, ary>;
      """)
  void whatLlvmCannotDoIsALocatedError(String message, String text) {
    Records records = Fixtures.llvm(text);
    Diagnostic error = assertThrows(DiagnosticException.class, () -> Generators.operation(records, true, warnings::add))
        .diagnostics().get(0);
    assertThat(error.message()).contains(message);
    assertThat(requireNonNull(error.place()).toString()).startsWith("test.td:2:");
  }

  @Test
  void whatLlvmAcceptsIsOnlyWarnedAbout() {
    String text = Generators.operation(Fixtures.llvm("""
        def OddTy : DXILOpParamType;
        def Z : DXILOp<7, unused9, OddTy> { let attributes = [Attributes<DXIL1_0, [ReadNone, ReadOnly]>]; }
        def Y : DXILOp<-5, unused10> { let stages = [Stages<DXIL1_0, [stage9]>]; }
        """), true, warnings::add);
    assertThat(text).contains("DXIL_OPCODE(-5, Y)\nDXIL_OPCODE(6, Abs)\n",
        "(dxil::OpCode::Z, 1, 0, false, true, true)");
    assertThat(warnings).noneMatch(Diagnostic::isError).anyMatch(warning -> warning.message().contains("ReadNone"));
  }

  @Test
  void ourOpsThatTheFormatCannotExpressAreLeftOutAndNamed() {
    String text = Generators.operation(Fixtures.OWN_RECORDS, true, warnings::add);
    assertThat(text)
        .contains(
            "DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsNaN, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)")
        .contains("DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BufferLoad, dxil::OpParamType::OverloadTy, ")
        .doesNotContain("OpCode::TraceRay,", "OpCode::FDot,", "OpCode::DebugBreak,", "OpCode::Unpack4x8,");
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).message()).contains(" TraceRay,", " FDot,", " DebugBreak,", " Unpack4x8,");
  }
}
