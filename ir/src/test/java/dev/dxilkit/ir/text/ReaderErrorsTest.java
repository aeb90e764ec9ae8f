package dev.dxilkit.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderErrorsTest {
  private static String error(String text) {
    try {
      return "accepted:\n" + Samples.reprint(text, Dialect.MODERN);
    } catch (DiagnosticException e) {
      return e.getMessage().lines().findFirst().orElseThrow();
    }
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      %x = add i32 %a, %nope                 | 2:18: error: %nope is not defined
      %x = fadd i32 %a, %a                   | 2:6: error: fadd does not take operands of type i32
      %x = add i64 %a, 1                     | 2:14: error: %a has type i32, but i64 is needed
      %x = add exact i32 %a, 1               | 2:10: error: add cannot be 'exact'
      %x = zext i32 %a to i8                 | 2:6: error: zext cannot convert i32 to i8
      %x = fadd float 1.0e39, 1.0            | 2:17: error: expected a number that float can hold, not '1.0e39'
      %x = add i32 %x, 1                     | 2:1: error: operand 1, %x, is not defined on every path to this \
      instruction
      %a = add i32 1, 1                      | 2:1: error: %a is defined twice
      %0 = add i32 1, 1                      | 2:1: error: unnamed values are numbered in order: this one must be \
      %1 or more
      %x = phi i32 [ 0, %0 ]                 | 2:1: error: a phi needs exactly one entry for each branch to its block
      br label %0                            | 2:1: error: a branch cannot lead to the entry block
      %x = load i32, i32 %a                  | 2:6: error: the address has type i32, which is not a pointer
      %x = load i32, ptr null, align 3       | 2:32: error: an alignment must be a power of two
      %x = extractvalue { i8 } undef, 1      | 2:6: error: the indices select no member of { i8 }
      call void @f(i8 0)                     | 2:1: error: @f is called as void (i8), but is declared as void (i32)
      call void @g()                         | 2:11: error: @g is not defined
      %x = alloca %T                         | 2:13: error: the type %T is not defined
      ret i32 %a                             | 2:1: error: the function returns void, not i32
      store i32 0, ptr null, !tbaa !7        | 2:30: error: !7 is not defined
      %x = atomicrmw fadd ptr null, i32 1 acquire | 2:6: error: atomicrmw does not take a value of type i32
      %x = atomicrmw add ptr null, half 1.0 acquire | 2:6: error: atomicrmw does not take a value of type half
      %x = getelementptr {i8}, ptr null, i8 0, i8 0 | 2:6: error: the index into { i8 } must be a constant i32 \
      that selects a field
      %4000001 = add i32 1, 1                | 2:1: error: this value's number is past the limit of 4000000
      br label %7                            | 2:10: error: %7 is not defined
      invoke void @f(i32 0)                  | 2:1: error: expected an instruction, not 'invoke'
      """)
  void aFaultInABodyIsLocated(String instruction, String expected) {
    assertThat(error("define void @f(i32 %a) {\n" + instruction + "\nret void\n}")).isEqualTo("t.ll:" + expected);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      %T = type { [2 x %T] }                 | 1:1: error: the type %T contains itself
      @g = global [2 x i8] [i8 1]            | 1:22: error: [2 x i8] has 2 elements, not 1
      @g = global i32 true                   | 1:17: error: this value has type i1, but i32 is needed
      @g = global fp128 zeroinitializer      | 1:13: error: the type fp128 is not supported
      @g = global [1 x i8] c"a               | 1:23: error: this string is never closed
      define void @f() { ret void            | 1:18: error: this '{' is never closed
      define void @f() { fence acquire }     | 1:34: error: the block above does not end in ret
      define void @llvm.trap() { ret void }  | 1:1: error: @llvm.trap cannot have a body
      declare void @llvm.x() !0 = !{ptr @llvm.x} | 1:35: error: @llvm.x is an intrinsic, which can be called but \
      has no address
      float4 main() : SV_Target              | 1:1: error: expected LLVM IR
      """)
  void aFaultAtTheTopIsLocated(String text, String expected) {
    assertThat(error(text)).startsWith("t.ll:" + expected);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      %y = add i32 %x, 1                       | 7:1: error: operand 1, %x, is not defined on every path
      %y = phi i32 [%x, %left], [%x, %entry]   | 7:1: error: operand 2, %x, is not defined on every path
      %y = phi i32 [%x, %left]                 | 7:1: error: a phi needs exactly one entry for each branch
      %y = phi i32 [%x, %left], [0, %left]     | 7:1: error: a phi needs exactly one entry for each branch
      %y = phi i64 [%x, %left], [0, %entry]    | 7:15: error: %x has type i32, but i64 is needed
      fence acquire %y = phi i32 [%x, %left], [0, %entry] | 7:15: error: phis must come first in their block
      %y = add i32 %z, 1 %z = add i32 1, 1     | 7:1: error: operand 1, %z, is not defined on every path
      """)
  void whatIsNotInSsaFormIsRefused(String instructions, String expected) {
    assertThat(error("""
        define void @f(i1 %c) { entry:
        br i1 %c, label %left, label %join
        left:
        %x = add i32 1, 2
        br label %join
        join:
        """ + instructions + "\nret void }")).startsWith("t.ll:" + expected);
  }

  @Test
  void anInvisibleCharacterIsNamed() {
    assertThat(error("@g\u00a0= global i8 0"))
        .endsWith("1:3: error: expected '=', not the character U+00A0 (NO-BREAK SPACE)");
  }

  @Test
  void attachmentsHaveALimit() {
    StringBuilder text = new StringBuilder("!0 = !{}\n@g = global i8 0");
    for (int i = 0; i < 100; i++) {
      text.append(", !kind").append(i).append(" !0");
    }
    assertThat(error(text.toString())).startsWith("accepted");
    assertThat(error(text + ", !more !0")).endsWith("more attachments than the limit of 100");
  }

  @Test
  void pointersAndBracketsShareOneLimit() {
    String type = "[1 x ".repeat(150) + "i8" + ("*".repeat(150) + "]").repeat(150);
    assertThatThrownBy(() -> Samples.reprint("@g = external global " + type, Dialect.LLVM_3_7))
        .hasMessageContaining("than the limit of 200 levels");
  }

  @Test
  void deepNestingIsRefused() {
    int depth = 20_000;
    StringBuilder structs = new StringBuilder("%t0 = type {}\n");
    for (int i = 1; i < depth; i++) {
      structs.append("%t").append(i).append(" = type { %t").append(i - 1).append(" }\n");
    }
    assertThat(List.of(
        error("@g = external global " + "[1 x ".repeat(depth) + "i8" + "]".repeat(depth)),
        error("@g = external global i8" + "()".repeat(depth)),
        error("@g = global i8 " + "add (i8 1, i8 ".repeat(depth) + "1" + ")".repeat(depth)),
        error("!0 = " + "!{".repeat(depth) + "}".repeat(depth)),
        error(structs.toString()))).allMatch(message -> message.endsWith("than the limit of 200 levels"));
  }

  @Property(seed = "2", tries = 1500)
  void damagedTextIsRefusedWithAPlaceOrReadsBack(@ForAll Dialect dialect, @ForAll long seed) {
    Random random = new Random(seed);
    String sample = dialect == Dialect.MODERN ? Samples.MODERN : Samples.LISTING;
    List<String> pieces = new ArrayList<>(List.of(sample.split("(?<=[ ,()\\n])|(?=[,()\\n])", -1)));
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      String other = pieces.get(random.nextInt(pieces.size()));
      pieces.set(random.nextInt(pieces.size()), random.nextInt(4) == 0 ? "" : other);
    }
    IrTextFuzzer.fuzzerTestOneInput(String.join("", pieces).getBytes(UTF_8));
  }
}
