package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArithmeticTest {
  /** Each line computes %r as an i32. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      %r = udiv i32 7, 0                                                                            | 0xFFFFFFFF
      %r = sdiv i32 -7, 2                                                                           | 0xFFFFFFFD
      %r = shl i32 1, 33                                                                            | 2
      %a = ashr i16 -32768, 15 ; %r = zext i16 %a to i32                                            | 0xFFFF
      %r = fptosi float 0x7FF8000000000000 to i32                                                   | 0
      %r = fptosi double 1.0e20 to i32                                                              | 0x7FFFFFFF
      %r = fptoui float -3.0 to i32                                                                 | 0
      %a = uitofp i64 -1 to float ; %r = bitcast float %a to i32                                    | 0x5F800000
      %a = sitofp i64 9007199791611905 to float ; %r = bitcast float %a to i32                      | 0x5A000001
      %a = fptrunc double 0x3FF0020000000001 to half ; %b = bitcast half %a to i16 ; %r = zext i16 %b to i32 | 0x3C01
      %a = fsub float 0x7FF0000000000000, 0x7FF0000000000000 ; %r = bitcast float %a to i32         | 0x7FC00000
      %a = fcmp une float 0x7FF8000000000000, 1.0 ; %r = sext i1 %a to i32                          | 0xFFFFFFFF
      %a = call float @dx.op.binary.f32(i32 35, float 0x7FF8000000000000, float 2.0) ; %r = fptosi float %a to i32 | 2
      %a = call float @dx.op.binary.f32(i32 35, float 2.0, float 0x7FF8000000000000) ; %r = fptosi float %a to i32 | 2
      %a = call float @dx.op.binary.f32(i32 36, float 2.0, float 0x7FF8000000000000) ; %r = fptosi float %a to i32 | 2
      %a = call float @dx.op.unary.f32(i32 7, float 0x7FF8000000000000) ; %r = bitcast float %a to i32 | 0
      %a = call float @dx.op.unary.f32(i32 22, float 0xBC00000000000000) ; %r = bitcast float %a to i32 | 0x3F7FFFFF
      %a = call float @dx.op.unary.f32(i32 24, float 0xB6A0000000000000) ; %r = bitcast float %a to i32 | 0x80000000
      %a = call float @dx.op.unary.f32(i32 26, float 2.5) ; %r = fptosi float %a to i32             | 2
      %r = call i32 @dx.op.legacyF32ToF16(i32 130, float 1.0e6)                                     | 0x7BFF
      %r = call i32 @dx.op.unaryBits.i32(i32 33, i32 268435456)                                     | 3
      %r = call i32 @dx.op.unaryBits.i16(i32 34, i16 -2)                                            | 15
      %r = call i32 @dx.op.unaryBits.i64(i32 32, i64 0)                                             | 0xFFFFFFFF
      %r = call i32 @dx.op.tertiary.i32(i32 51, i32 4, i32 4, i32 224)                              | 0xFFFFFFFE
      %r = call i32 @dx.op.tertiary.i32(i32 52, i32 8, i32 28, i32 -1)                              | 15
      %r = call i32 @dx.op.quaternary.i32(i32 53, i32 4, i32 8, i32 255, i32 1)                     | 0xF01
      %r = call i32 @dx.op.tertiary.i32(i32 50, i32 1280, i32 521, i32 10)                          | 13
      %r = call i32 @dx.op.dot4AddPacked.i32(i32 163, i32 10, i32 255, i32 3)                       | 7
      %r = call i32 @dx.op.pack4x8.i32(i32 220, i8 1, i32 -1, i32 300, i32 2, i32 0)                | 0x0002FF00
      %r = call i32 @dx.op.pack4x8.i16(i32 220, i8 2, i16 -300, i16 300, i16 -1, i16 0)             | 0x00FF7F80
      %a = call %Four @dx.op.unpack4x8.i32(i32 219, i8 1, i32 32768) ; %r = extractvalue %Four %a, 1 | 0xFFFFFF80
      %r = bitcast <2 x i16> <i16 1, i16 2> to i32                                                  | 0x00020001
      %a = bitcast i64 21474836487 to <2 x i32> ; %r = extractelement <2 x i32> %a, i32 %id         | 7
      %r = call i32 @dx.op.vectorReduce.v3i32(i32 310, <3 x i32> <i32 1, i32 2, i32 8>)             | 11
      %a = call <2 x i32> @dx.op.unary.v2i32(i32 30, <2 x i32> <i32 0, i32 1>) ; \
      %r = extractelement <2 x i32> %a, i32 1                                                       | 0x80000000
      """)
  void edgesFollowTheSpecification(String code, String expected) {
    assertThat(new Kernel(code.replace(';', '\n') + "\nemit %r").run())
        .containsExactly(Long.decode(expected).intValue());
  }

  @Provide
  Arbitrary<Integer> words() {
    return Arbitraries.oneOf(Arbitraries.integers(), Arbitraries.of(0x7F800000, 0xFF800000, 0x7FC00001, 0x3F800000));
  }

  /** Operations on 32 bits run as loops over words, and those on 64 bits through the general definitions. */
  @Property(tries = 30, seed = "2")
  void wordLoopsAgreeWithWideArithmetic(@ForAll("words") int a, @ForAll("words") int b) {
    StringBuilder code =
        new StringBuilder("%a = add i32 " + a + ", 0\n%b = add i32 " + b + ", 0\n%wrong0 = and i1 0, 0");
    List<String> checks = new ArrayList<>();
    for (String op : List.of("add", "sub", "mul", "and", "or", "xor")) {
      checks.add("%x# = OP i32 %a, %b;%w# = OP i64 %wa, %wb;%y# = trunc i64 %w# to i32;%bad# = icmp ne i32 %x#, %y#"
          .replace("OP", op));
    }
    for (String test : List.of("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")) {
      checks.add("%x# = icmp OP i32 %a, %b;%y# = icmp OP i64 %wa, %wb;%bad# = xor i1 %x#, %y#".replace("OP", test));
    }
    for (String op : List.of("fadd", "fsub", "fmul", "fdiv")) {
      checks.add(("%f# = OP float %fa, %fb;%d# = OP double %da, %db;%g# = fptrunc double %d# to float;"
          + "%x# = bitcast float %f# to i32;%y# = bitcast float %g# to i32;%bad# = icmp ne i32 %x#, %y#")
          .replace("OP", op));
    }
    for (String name : List.of("a", "b")) {
      code.append(";%w# = sext i32 %# to i64;%f# = bitcast i32 %# to float;%d# = fpext float %f# to double"
          .replace("#", name));
    }
    for (int i = 0; i < checks.size(); i++) {
      code.append((";" + checks.get(i) + ";%wrong" + (i + 1) + " = or i1 %wrong#, %bad#").replace("#", "" + i));
    }
    code.append(";%r = select i1 %wrong").append(checks.size()).append(", i32 -1, i32 1;emit %r");
    assertThat(new Kernel(code.toString().replace(';', '\n')).run()).containsExactly(1);
  }
}
