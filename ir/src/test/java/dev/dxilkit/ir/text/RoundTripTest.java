package dev.dxilkit.ir.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IrModule;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTripTest {
  @Test
  void modernTextPrintsBackAsItWas() {
    assertThat(Samples.reprint(Samples.MODERN, Dialect.MODERN)).isEqualTo(Samples.MODERN);
  }

  @Test
  void listingPrintsBackAsItWas() {
    assertThat(Samples.reprint(Samples.LISTING, Dialect.LLVM_3_7)).isEqualTo(Samples.LISTING);
  }

  @Test
  void theWayAFileIsSavedDoesNotMatter() {
    String saved = "\uFEFF" + Samples.MODERN.replace("\n  ", " ; größe\n\t").replace("\n", "\r\n").strip();
    assertThat(Samples.reprint(saved, Dialect.MODERN)).isEqualTo(Samples.MODERN);
  }

  @Test
  void modernDebugInformationIsDropped() {
    String text = """
        @g = global i32 0, !dbg !1
        define void @f(i32* %p) !dbg !1 {
            #dbg_value(ptr %p, !1, !DIExpression(DW_OP_LLVM_fragment, 0, 8), !1)
          call void @llvm.dbg.value(metadata ptr %p, metadata !1, metadata !DIExpression()), !dbg !1
          %v = load i32, i32* %p, !dbg !1, !llvm.loop !0
          ret void
        }
        declare !dbg !1 void @llvm.dbg.value(metadata, metadata, metadata)
        !llvm.dbg.cu = !{!1}
        !0 = distinct !{!0, !1}
        !1 = distinct !DIAnything(name: ")", nested: !{})
        """;
    assertThat(IrReader.read(Source.of("t.ll", text), Dialect.MODERN).droppedDebugInfo()).isTrue();
    assertThat(Samples.reprint(text, Dialect.MODERN)).isEqualTo("""

        @g = global i32 0

        define void @f(ptr %p) {
          %v = load i32, ptr %p, align 4, !llvm.loop !0
          ret void
        }

        !0 = distinct !{!0}
        """);
  }

  @Test
  void aListingPrintsAsModernText() {
    IrModule module = IrReader.read(Source.of("t.ll", """
        %T = type { i8* }
        declare %T @f([2 x float addrspace(3)*]) nounwind readnone
        """), Dialect.LLVM_3_7);
    assertThat(new String(IrPrinter.print(module, Dialect.MODERN), StandardCharsets.UTF_8))
        .contains("%T = type { ptr }", "@f([2 x ptr addrspace(3)]) #0", "#0 = { nounwind memory(none) }");
  }

  /** The reader remembers phrases by their bytes. Each line here starts as an earlier one does, but means more. */
  @Test
  void aPhraseThatGoesOnIsNotTakenForAnEarlierOne() {
    String text = """

        define void @f(float %a, ptr align 1 %b, ptr align 16 %c, ptr align 1 nonnull %d, ptr align 1 %e) {
          %1 = fadd nnan float %a, %a
          %2 = fadd nnan nsz float %a, %a
          %3 = fadd nnan float %a, %a
          %4 = freeze <2 x i1> <i1 true, i1 false>
          %5 = freeze <2 x i16> <i16 1, i16 2>
          %6 = freeze <2 x i16> <i16 1, i16 23>
          ret void
        }

        declare void @g(ptr byval, ptr byval(i8), ptr byval, target("a", 1), target("a", 1, 2), target("a", 12))
        """;
    assertThat(Samples.reprint(text, Dialect.MODERN)).isEqualTo(text);
  }

  @Test
  void callsOfOneFunctionKeepTheirOwnAttributes() {
    String text = """

        define void @f(i8 %a) {
          call void @f(i8 noundef 1)
          call void @f(i8 1)
          call fastcc void @f(i8 1)
          call void @f(i8 1) #0
          call void @f(i8 zeroext 1) #0
          ret void
        }

        attributes #0 = { cold }
        """;
    assertThat(Samples.reprint(text, Dialect.MODERN)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"1, 1.000000e+00", "-0.1, -1.000000e-01", "1234567, 1.234567e+06", "12345678, 0x41678C29C0000000",
      "1e100, 1.000000e+100", "4.9e-324, 4.940656e-324", "Infinity, 0x7FF0000000000000"})
  void aDoubleIsSpelledInSevenDigitsIfTheyHoldIt(double value, String spelling) {
    assertThat(FloatLiterals.spell(ConstantFloat.of(FloatType.DOUBLE, value))).isEqualTo(spelling);
  }

  @Test
  void onlyAListingKeepsComdats() {
    String text = """

        $"?f" = comdat any

        @g = linkonce_odr global i32 0, comdat($"?f"), align 4

        define linkonce_odr void @"?f"() comdat {
          ret void
        }
        """;
    assertThat(Samples.reprint(text, Dialect.LLVM_3_7)).isEqualTo(text);
    assertThat(Samples.reprint(text, Dialect.MODERN)).doesNotContain("comdat");
  }

  @Test
  void equalNodesBecomeOneUnlessDistinct() {
    assertThat(Samples.reprint("""
        !n = !{!0, !1, !2, !3}
        !0 = !{!{i32 1}}
        !1 = !{!4}
        !2 = distinct !{!4}
        !3 = distinct !{!4}
        !4 = !{i32 1}
        """, Dialect.MODERN)).contains("!n = !{!0, !0, !2, !3}");
  }

  @Test
  void longChainsOfBlocksAndNodesNeedNoStack() {
    int length = 30_000;
    StringBuilder text = new StringBuilder("define void @f() {\n");
    StringBuilder nodes = new StringBuilder("!n = !{!0}\n");
    for (int i = 0; i < length; i++) {
      text.append("br label %b").append(i).append("\nb").append(i).append(":\n");
      nodes.append('!').append(i).append(" = !{!").append((i + 1) % length).append("}\n");
    }
    assertThat(Samples.reprint(text + "ret void\n}\n" + nodes, Dialect.MODERN)).endsWith("!29999 = !{!0}\n");
  }

  @Property(seed = "1", tries = 2000)
  void everyFloatKeepsItsBits(@ForAll FloatType type, @ForAll long bits, @ForAll @IntRange(max = 63) int shift) {
    ConstantFloat constant = new ConstantFloat(type, Long.rotateLeft(bits, shift));
    assertThat(FloatLiterals.parse(FloatLiterals.spell(constant), type, false)).isEqualTo(constant);
  }
}
