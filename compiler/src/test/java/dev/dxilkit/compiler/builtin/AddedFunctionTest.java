package dev.dxilkit.compiler.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.spec.Specification;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.OpTable;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A specification of the user's adds functions, with no change to Java. */
class AddedFunctionTest {
  private static final OpTable TABLE = Specification.load(Specification.tableGen().parse(Source.of("mine.td",
      """
          include "dxil.td"
          def Median : Op<400, tertiary, "The middle one of three numbers", OverloadTy,
                          (ins OverloadTy:$a, OverloadTy:$b, OverloadTy:$c)>, Over<[HalfTy, FloatTy]>, Pure,
                   OnlyIn<[pixel]>;
          def : Componentwise<"median", FloatLike, ["a", "b", "c"], (Median)>;
          def : HlslFunction<"lowByte", Uint, (ins Uint:$x), (Ubfe 8, 0, $x)>;
          def : HlslFunction<"wrongOperand", Float, (ins Float:$x), (LegacyF16ToF32)>;
          def : HlslFunction<"wrongResult", Int, (ins Float:$x), (Sin)>;
          def : HlslFunction<"withoutOp", Float, (ins Float:$x)>;
          def : HlslFunction<"cross", Float, (ins Float:$x)>;
          """)));

  @Test
  void compilesValidatesAndDisassemblesANewOp() {
    Container container = compile(TABLE, "ps", "median(v, abs(v), 0.5)");
    assertThat(new Validator(TABLE).validate(container)).isEmpty();
    assertThat(new Validator().validate(container)).isNotEmpty();
    assertThat(new String(Disassembly.of(container.toBytes(), TABLE).toBytes(), UTF_8))
        .containsPattern("call float @dx.op.tertiary.f32\\(i32 400, .*; Median\\(a,b,c\\)");
  }

  @Test
  void takesTheStagesFromTheOp() {
    assertThatThrownBy(() -> compile(TABLE, "vs", "median(v, v, 1)")).hasMessageContaining("test.hlsl:1:")
        .hasMessageContaining("Median");
  }

  @Test
  void reachesAnOpThatHlslLacks() {
    assertThat(Shaders.ops(compile(TABLE, "ps", "lowByte(v.x)"))).contains(DxilOp.UBFE);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      wrongOperand | does not fit its op
      wrongResult  | but its op Sin gives float
      withoutOp    | has no op in the specification
      cross        | has no op in the specification
      """)
  void reportsADeclarationThatCannotWork(String function, String message) {
    assertThatThrownBy(() -> compile(TABLE, "ps", function + "(v.x)")).hasMessageContaining(message);
  }

  @Test
  void keepsTheBuiltInFunctionsWhereNoneAreDeclared() {
    assertThat(Shaders.ops(compile(TABLE.withHlsl(HlslTable.of(List.of())), "ps", "sin(v)"))).contains(DxilOp.SIN);
  }

  private static Container compile(OpTable table, String stage, String expression) {
    String text = "float4 main(float4 v : V) : %s { return %s; }"
        .formatted(stage.equals("ps") ? "SV_Target" : "SV_Position", expression);
    return new Compiler().withOps(table)
        .compileHlsl(Path.of("test.hlsl"), text, Shaders.options("-T " + stage + "_6_0"))
        .container();
  }
}
