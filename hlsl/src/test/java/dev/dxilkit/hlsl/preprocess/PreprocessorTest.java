package dev.dxilkit.hlsl.preprocess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.HlslFrontEnd;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.IncludeHandler;
import dev.dxilkit.hlsl.Preprocessed;
import dev.dxilkit.spec.table.Stage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreprocessorTest {
  private static final HlslOptions OPTIONS = HlslOptions.of(new ShaderModel(Stage.COMPUTE, 6, 6));

  @TempDir Path folder;

  private Preprocessed preprocess(byte[] text, HlslOptions options) {
    return new HlslFrontEnd(DxilOp.table()).preprocess(folder.resolve("main.hlsl"), text, options,
        IncludeHandler.FILES);
  }

  private static String words(Preprocessed result) {
    return result.text().replaceAll("(?m)^#line.*", "").replaceAll("\\s+", " ").strip();
  }

  private String expand(String text) {
    return words(preprocess(text.getBytes(UTF_8), OPTIONS));
  }

  private void write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.write(folder.resolve(name), bytes);
  }

  @ParameterizedTest
  @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
      `#define A B~#define B A 1~A` => A 1
      `#define F(x) x * G~#define G(x) F(x)~F(2)(9)` => 2 * 9 * G
      `#define F(x) [x]~F F (1) F(F(2))` => F [ 1 ] [ [ 2 ] ]
      `#define S(x) #x~#define T(x) S(x)~#define N 4~S(N) T(N) S( a  "b\\n" )` => `"N" "4" "a \\"b\\\\n\\""`
      `#define P(a, b) a##b~#define N 4~P(x, N) P(, y) P(z,) P(+, =)` => xN y z +=
      `#define V(a, ...) f(a, ##__VA_ARGS__)~V(1) V(1, 2, 3)` => `f( 1 ) f( 1 , 2, 3 )`
      `#define F(x) x~F(~#if 1~a~#else~b~#endif~)` => a
      `#if defined(N) || defined M~no~#elif 1 ? -1 < 0u : 1~no~#elif 0 && 1 / 0~no~#else~yes~#endif` => yes
      `#if 0~#if 1~#error don't~#else~#endif~#else~yes~#endif` => yes
      `#define HAS defined(X)~#define X 0~#if HAS && !__has_include("none.h")~yes~#endif` => yes
      `#define LO\\~NG 1 \\  ~+ 2~LONG // \\~hidden` => 1 + 2
      `~__LINE__ __COUNTER__ __COUNTER__~#line 40 "x.h"~__LINE__ __FILE__` => `2 0 1 40 "x.h"`
      `#define A 1~#pragma push_macro("A")~#undef A~A~#pragma pop_macro("A")~A` => A 1
      `__HLSL_VERSION __SHADER_TARGET_STAGE __SHADER_STAGE_COMPUTE __SHADER_TARGET_MINOR` => 2021 5 5 6
      """)
  void expandsAsCDoes(String lines, String expected) {
    assertThat(expand(lines.replace('~', '\n')).replace(" ", "")).isEqualTo(expected.replace(" ", ""));
  }

  @Test
  void printsTokensSoThatTheyStayApart() {
    assertThat(expand("#define M -\n#define E\n-M a+E+b")).isEqualTo("- - a+ +b");
  }

  @Test
  void macrosTellTheTarget() {
    HlslOptions options = HlslOptions.of(new ShaderModel(Stage.VERTEX, 6, 4)).withLanguageVersion(2018)
        .withDraft(DraftOptions.DEFAULT.withNative16BitTypes(true));
    byte[] text = "__SHADER_TARGET_MINOR __HLSL_VERSION __SHADER_TARGET_STAGE __HLSL_ENABLE_16_BIT".getBytes(UTF_8);
    assertThat(words(preprocess(text, options))).isEqualTo("4 2018 1 1");
    assertThat(words(preprocess(text, options.withProfile(new ShaderModel(Stage.PIXEL, 6, 7)))))
        .isEqualTo("7 2018 0 1");
  }

  @Test
  void legacyExpansionExpandsBeforePasting() {
    byte[] text = "#define P(a, b) a##b\n#define N 4\nP(t, N)".getBytes(UTF_8);
    assertThat(words(preprocess(text, OPTIONS.withLegacyMacroExpansion(true)))).isEqualTo("t4");
  }

  @Test
  void anOptionsValueCannotAddDirectives() {
    HlslOptions options = OPTIONS.withMacros(List.of("A", "F(x)=x+1", "B=2\n#error no", "Origin=0"));
    assertThat(words(preprocess("A F(B)".getBytes(UTF_8), options))).isEqualTo("1 2 +1");
  }

  @Test
  void readsFilesAsPeopleSaveThem() throws IOException {
    write("sub/once.h", "#pragma once\r\nonce // caf\u00e9\r\n".getBytes(ISO_8859_1));
    write("sub/wide.h", "\ufeffwide\r\n#include \"../sub/./once.h\"".getBytes(StandardCharsets.UTF_16LE));
    write("sub/mac.h", "\ufeff#define X\rmac\u00a0X\r\032".getBytes(UTF_8));
    assertThat(expand("#include \"sub\\once.h\"\n#include \"sub/wide.h\"\n#include <sub/mac.h>"))
        .isEqualTo("once wide mac");
  }

  @Test
  void takesAFileInAnotherLetterCaseIfOnlyOneMatches() throws IOException {
    write("Sub/Common.h", "found".getBytes(UTF_8));
    Preprocessed result = preprocess("#include \"sub/common.H\"".getBytes(UTF_8), OPTIONS);
    assertThat(words(result)).isEqualTo("found");
    assertThat(result.includes()).containsExactly(folder.resolve("Sub/Common.h"));
    assertThat(result.warnings()).singleElement().asString().contains("differs in letter case");
    write("Sub/COMMON.h", new byte[0]);
    assertThatThrownBy(() -> expand("#include \"sub/common.H\"")).hasMessageContaining("several differ");
  }

  @Test
  void seesAFileThatChanged() throws IOException {
    HlslFrontEnd frontEnd = new HlslFrontEnd(DxilOp.table());
    for (String word : List.of("old", "new")) {
      write("a.h", word.getBytes(UTF_8));
      assertThat(words(frontEnd.preprocess(folder.resolve("m.hlsl"), "#include \"a.h\"".getBytes(UTF_8), OPTIONS,
          IncludeHandler.FILES))).isEqualTo(word);
    }
  }

  @ParameterizedTest
  @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
      `~#if 1` => :2:2: error: this conditional has no #endif
      `#incldue "a"` => did you mean 'include'
      `#include "none.h"` => :1:10: error: cannot find the file "none.h"
      `#define F(a, b) a~F(1)` => :2:1: error: the macro 'F' takes 2 arguments, not 1
      `#if 1 +~#endif` => expected a value
      `#error stop here` => #error stop here
      `a /* b` => :1:3: error: this comment is not closed
      `#pragma pack_matrix(rows)` => pack_matrix takes
      """)
  void locatesErrors(String lines, String message) {
    assertThatThrownBy(() -> expand(lines.replace('~', '\n'))).hasMessageContaining(message);
  }

  @Test
  void stopsRunawayIncludesAndMacros() throws IOException {
    write("loop.h", "#include \"loop.h\"".getBytes(UTF_8));
    assertThatThrownBy(() -> expand("#include \"loop.h\"")).hasMessageContaining("limit of 200");
    StringBuilder doubling = new StringBuilder("#define M0\n");
    for (int i = 1; i < 60; i++) {
      doubling.append("#define M%d M%d M%d\n".formatted(i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> expand(doubling + "M59")).hasMessageContaining("make more than the limit");
    assertThatThrownBy(() -> expand("#define F(x) x\n" + "F(".repeat(300) + ")".repeat(300)))
        .hasMessageContaining("limit of 256");
  }
}
