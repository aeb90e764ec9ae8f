package dev.dxilkit.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.report.OpSearch;
import dev.dxilkit.spec.report.OpText;
import dev.dxilkit.spec.table.OpTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HlslDeclarationsTest {
  private static OpTable load(String declarations) {
    return Specification.load(Specification.tableGen().parse(Source.of("mine.td", """
        include "schema.td"
        include "hlsl/schema.td"
        def pair : DXILOpClass;
        def Way : OperandEnum<"A way", ["Up", "Down"]>;
        def Move : Op<1, pair, "Moves", FloatTy, (ins FloatTy:$x, Way:$way)>;
        """ + declarations)));
  }

  @Test
  void showsTheFunctionsAndMethodsThatReachAnOp() {
    OpTable table = load("""
        def : HlslMethod<["Buffer"], "Raise", Float, (ins Float:$x), (Move $x, "Up")>;
        def : HlslFunction<"lower", Each<Float>, (ins Each<Float>:$x), (Move $x, "Down")>;
        def : HlslFunction<"other", Float>;
        """);
    assertThat(OpText.page(table.byOpcode(1), table.hlsl())).contains("  HLSL        lower, .Raise\n");
    assertThat(OpSearch.find(table, "lower")).containsExactly(table.byOpcode(1));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      (ins Float:$x), (Move)                       | the call gives 1 operands, but Move takes 2
      (ins Float:$x), (Move $y, 0)                 | the call names 'y', which is no parameter
      (ins Float:$x), (Move $x, "Left")            | operand 2 of Move has no value named 'Left'
      (ins Float:$x), (pair)                       | pair is no op
      (ins Float)                                  | a parameter is an HlslType with a name
      (ins Float:$x, Float:$x)                     | the name 'x' is taken
      (ins OrZero<Float>:$x, Float:$y)             | 'y' follows a parameter that may be left out
      (ins Element:$x)                             | only a method has an Element
      (ins Out<Float>:$x), (Move $x, 0)            | 'x' cannot be an operand
      (ins Each<Float>:$x), (Move $x, 0)           | 'x' needs a fixed size
      (ins Vec<Float, 2>:$x), (Move Padded<1>:$x)  | 'x' has more than 1 components
      """)
  void reportsAFaultAtItsFunction(String rest, String message) {
    assertThatThrownBy(() -> load("def : HlslFunction<\"f\", Float, " + rest + ">;\n"))
        .hasMessageContaining("mine.td:6:").hasMessageContaining(message);
  }
}
