package dev.dxilkit.hlsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.entry.Compiled;
import dev.dxilkit.hlsl.options.WarningOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
  private static final String MAIN = "[numthreads(1, 1, 1)] void main() ";
  private static final HlslOptions OPTIONS = Compiled.options("cs_6_6");

  private final HlslFrontEnd frontEnd = new HlslFrontEnd(DxilOp.table());

  private List<Diagnostic> warnings(String text, HlslOptions options, String header) {
    return Finisher.finish(frontEnd.translate(Path.of("main.hlsl"), text.getBytes(UTF_8), options,
        path -> header.getBytes(UTF_8)).draft()).warnings();
  }

  @Test
  void showsTheChainsOfMacrosTemplatesAndIncludes() {
    String header = """
        #define TWICE(x) x.lenght * 2
        struct S { int length; };
        template <typename T> int f(T t) { return TWICE(t); }
        """;
    assertThatThrownBy(() -> warnings("#include \"a.h\"\n" + MAIN + "{ S s; f(s); }", OPTIONS, header)).hasMessage("""
        a.h:3:43: error: 'S' has no member named 'lenght'; did you mean 'length'?
        template <typename T> int f(T t) { return TWICE(t); }
                                                  ^
        a.h:1:20: note: in the expansion of the macro 'TWICE'
        #define TWICE(x) x.lenght * 2
                           ^
        main.hlsl:2:42: note: in the instance of 'f' that is needed here
        [numthreads(1, 1, 1)] void main() { S s; f(s); }
                                                 ^
        main.hlsl:1:10: note: in the file included here
        #include "a.h"
                 ^""");
  }

  @Test
  void reportsSeveralErrorsAndEachOnce() {
    String text = "void unused() { int a = 1 +; }\nflaot b;\n" + MAIN + "{\n  b = b + saturat(1);\n  break;\n}";
    assertThatThrownBy(() -> warnings(text, OPTIONS, "")).isInstanceOfSatisfying(DiagnosticException.class,
        e -> assertThat(e.diagnostics().stream().map(d -> d.place().line() + ": " + d.message())).containsExactly(
            "1: expected an expression, not ';'",
            "2: 'flaot' is not declared; did you mean 'float'?",
            "4: 'saturat' is not declared; did you mean 'saturate'?",
            "5: 'break' is not within a loop or a switch"));
  }

  @ParameterizedTest
  @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
      { float3 v = float2(1, 2); } => cannot convert 'float2' to 'float3'
      { float3 v = {1, 2}; } => 'float3' takes 3 components, not 2
      { float2 v; v.xx = 1; } => names a component twice
      { float2 v = 0; if (v) {} } => use any() or all()
      { bool2 b = true; b = b && b; } => use and()
      { const int n = 1; n++; } => 'n' is const
      { int a[2]; a[2] = 0; } => the index 2 is outside 'int[2]'
      { int n = 2; int a[n]; } => an array's length must be a constant integer
      { int16_t n; } => 16-bit types need -enable-16bit-types
      { switch (1) { case 1: case 1: break; } } => already has the label 1
      { int *p; } => HLSL has no pointers
      { int a = 1 \u201c2; } => (U+201C)
      {} int f(int a) { if (a) return 1; } => can reach its end without returning
      {} void f(int a) {} void f(uint a) {} void g() { f(1); } => equally well
      { [unroll] for (int i = 0; i >= 0; i *= 2) {} } => cannot be unrolled
      """)
  void namesTheMistake(String rest, String message) {
    assertThat(Compiled.error("cs_6_6", MAIN + rest)).startsWith("1: ").contains(message);
  }

  @Test
  void refusesRecursion() {
    assertThat(Compiled.error("cs_6_6", "void g();\nvoid f() { g(); }\nvoid g() { f(); }\n" + MAIN + "{ f(); }"))
        .contains("HLSL has no recursion");
  }

  @Test
  void warningsObeyOptionsAndPragmas() {
    String text = MAIN + "{ float2 v = float3(1, 2, 3); }";
    assertThat(warnings(text, OPTIONS, "")).singleElement().asString()
        .contains("is truncated to 'float2' [-Wconversion]");
    assertThat(warnings(text, OPTIONS.withWarnings(WarningOptions.DEFAULT.with("conversion",
        WarningOptions.Level.IGNORED)), "")).isEmpty();
    assertThat(warnings("#pragma dxc diagnostic ignored \"-Wconversion\"\n" + text, OPTIONS, "")).isEmpty();
    assertThatThrownBy(() -> warnings(text, OPTIONS.withWarnings(new WarningOptions(false, true, Map.of())), ""))
        .hasMessageContaining("error: 'float3' is truncated");
  }

  @Test
  void aSharedHeaderKeepsItsWarningsAndTakesTheirPlacesFromEachSource() {
    StringBuilder header = new StringBuilder("float2 cut(float3 v) { return v; }\n");
    for (int i = 0; i < 200; i++) {
      header.append("int f").append(i).append("() { return 0; }\n");
    }
    String text = "#include \"a.h\"\n" + MAIN + "{}";
    assertThat(warnings(text, OPTIONS, header.toString())).singleElement().asString().startsWith("a.h:1:");
    assertThat(warnings(text, OPTIONS, "\n\n" + header)).singleElement().asString().startsWith("a.h:3:");
  }

  @Test
  void whatDoublesAtEachLevelIsWorkedOutOnce() {
    StringBuilder text = new StringBuilder("template <int N> struct A { static const int v = N; };\n" + MAIN);
    text.append("{ const int a0 = ").append("A<".repeat(60)).append(1).append(">::v".repeat(60)).append(";");
    for (int i = 1; i < 60; i++) {
      text.append("const int a%d = a%d + a%d - 1;".formatted(i, i - 1, i - 1));
    }
    assertThat(Compiled.error("cs_6_6", text + "int x[a59]; x[1] = 0; }")).contains("outside 'int[1]'");
    assertThat(Compiled.error("cs_6_6", """
        template <typename A, typename B> struct P {};
        template <typename T> struct G { G<P<T, T> > g; }; G<int> g;""")).contains("limit of 512");
  }

  @Test
  void anUnnamedFieldMustBeABitField() {
    assertThat(Compiled.error("cs_6_6", "struct S { int : A; };")).contains("only a bit-field");
  }

  @Test
  void stopsRunawayNestingTemplatesAndInlining() {
    assertThat(Compiled.error("cs_6_6", MAIN + "{ " + "(".repeat(20_000) + " }")).contains("limit of 10000");
    assertThat(Compiled.error("cs_6_6", "template <int N> struct A { A<N + 1> a; }; A<0> a;")).contains("limit of 512");
    StringBuilder doubling = new StringBuilder("void f0() {}\n");
    for (int i = 1; i < 60; i++) {
      doubling.append("void f%d() { f%d(); f%d(); }\n".formatted(i, i - 1, i - 1));
    }
    assertThat(Compiled.error("cs_6_6", doubling + MAIN + "{ f59(); }")).contains("larger than the limit");
  }
}
