package dev.dxilkit.tablegen;

import static dev.dxilkit.tablegen.Fixtures.firstError;
import static dev.dxilkit.tablegen.Fixtures.parse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private static final String STEPS = "steps of evaluation in one statement";

  static List<Arguments> runaways() {
    return List.of(
        arguments("bits", "def A { bits<4000000000> b; }"),
        arguments("numbers in a range", "foreach i = 0...4000000000 in def;"),
        arguments("numbers in a range", "def A { bits<2> b; let b{0-4000000000} = 0; }"),
        arguments("list elements", "defvar l = !range(-9223372036854775808, 9223372036854775807);"),
        arguments("list elements", "defvar l = !listsplat(0, 4000000000);"),
        arguments("list elements", "defvar l = [1][0...4000000000];"),
        arguments("list elements", "defvar l = !foldl([1], !range(64), a, x, a # a);"),
        arguments("bytes in a string", "defvar s = !foldl(\"a\", !range(64), a, x, a # a);"),
        arguments("parts in one value", "defvar l = !listsplat(!listsplat(0, 1000000), 1000000);"),
        arguments("parts in one value", "def op; defvar d = !foldl((op), !range(64), a, x, (op a, a));"),
        arguments("levels of nesting in one value", "def op; defvar d = !foldl((op), !range(9999), a, x, (op a));"),
        arguments("levels of nesting", "defvar l = " + "[".repeat(100_000)),
        arguments("levels of nesting", "if 1 then ".repeat(100_000)),
        arguments("levels of nesting", "def A { " + "list<".repeat(9_999) + "int" + ">".repeat(9_999) + " l; }"),
        arguments("superclasses", "class C0;" + repeat(40, "class A%1$d : C%1$d; class B%1$d : C%1$d; "
            + "class C%2$d : A%1$d, B%1$d;")),
        arguments("superclasses", repeat(2_001, "class C%d;") + "def A : " + repeat(2_000, "C%d, ") + "C2000;"),
        arguments("statements in a multiclass", "multiclass M { foreach i = 0...999999 in def; }"),
        arguments("warnings and notes", "foreach i = 0...999999 in dump \"again\";"),
        arguments(STEPS, "foreach i = 0...999999 in foreach j = 0...999999 in {}"),
        arguments(STEPS, "defvar s = !foldl(\"\", !range(1000000), a, x, a # \"grows slowly\");"),
        arguments(STEPS, "def op; defvar d = !foldl((op), !range(1000000), a, x, !con(a, (op x)));"),
        arguments(STEPS, "defvar s = !foldl(\"a\", !range(20), a, x, a # a); defvar n = !find(s # s, s # \"b\");"),
        arguments(STEPS, "defvar b = !match(\"" + "a".repeat(64) + "\", \"^((a*)*)*\\\\1b\");"));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("runaways")
  void aRunawayGetsALocatedError(String what, String text) {
    Diagnostic error = firstError(() -> parse(text));
    assertThat(error.message()).startsWith("too many " + what + ": the limit is ");
    assertThat(error.place()).isNotNull();
  }

  @Test
  void reportingEndsAfterFiftyErrors() {
    assertThatExceptionOfType(DiagnosticException.class)
        .isThrownBy(() -> parse("foreach i = 0...999 in assert false, \"again\";"))
        .satisfies(thrown -> assertThat(thrown.diagnostics()).hasSize(51).last().extracting(Diagnostic::message)
            .isEqualTo("too many errors: the limit is 50"));
  }

  @Test
  void everyStatementHasItsOwnSteps() {
    String costly = "defvar n%d = !find(s, \"" + "b".repeat(1_000) + "\");";
    Records records = parse("defvar s = !foldl(\"a\", !range(21), a, x, a # a);" + repeat(3, costly) + "def Done;");
    assertThat(records.def("Done")).isPresent();
  }

  @Test
  void recursionMayGoDeep() {
    Records records = parse("""
        class Sum<int n> { int value = !if(n, !add(n, Sum<!sub(n, 1)>.value), 0); }
        def Deep : Sum<4900>;
        """);
    assertThat(records.def("Deep").orElseThrow().field("value").asInt()).isEqualTo(4_900 * 4_901 / 2);
  }

  @Test
  void deepValuesNeedLittleOfTheCallersStack() throws Exception {
    int depth = 4_900;
    String value = "[".repeat(depth) + "1" + "]".repeat(depth);
    String type = "list<".repeat(depth) + "int" + ">".repeat(depth);
    FutureTask<String> reading = new FutureTask<>(() -> {
      Records records = parse("def A { " + type + " l = " + value + "; }");
      assertThat(Fixtures.text(records::printJson)).contains(value);
      Field field = records.def("A").orElseThrow().field("l");
      return field.type() + field + field.asList().size();
    });
    new Thread(null, reading, "small", 256 << 10).start();
    assertThat(reading.get()).isEqualTo(type + value + 1);
  }

  /** The format for each number from 0, which gets that number and the next. */
  private static String repeat(int count, String format) {
    return IntStream.range(0, count).mapToObj(i -> format.formatted(i, i + 1)).collect(joining());
  }
}
