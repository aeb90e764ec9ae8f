package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.text.Spellings;
import java.util.List;

/** Declares the names of the built-in types. */
final class BuiltinTypes {
  private static final int SIDE = 4;

  private final Unit unit;
  private final Spellings spellings;

  private BuiltinTypes(Unit unit, Spellings spellings) {
    this.unit = unit;
    this.spellings = spellings;
  }

  static void declare(Unit unit, Spellings spellings) {
    BuiltinTypes types = new BuiltinTypes(unit, spellings);
    types.numbers(unit.dialect());
    types.objects();
  }

  private void numbers(Dialect dialect) {
    boolean exact = dialect.native16Bit();
    shapes("bool", ScalarKind.BOOL);
    shapes("int", ScalarKind.INT);
    shapes("uint", ScalarKind.UINT);
    shapes("dword", ScalarKind.UINT);
    shapes("int64_t", ScalarKind.INT64);
    shapes("uint64_t", ScalarKind.UINT64);
    shapes("float", ScalarKind.FLOAT);
    shapes("double", ScalarKind.DOUBLE);
    shapes("half", exact ? ScalarKind.FLOAT16 : ScalarKind.HALF);
    shapes("min10float", exact ? ScalarKind.FLOAT16 : ScalarKind.MIN10FLOAT, ScalarKind.MIN10FLOAT);
    shapes("min16float", exact ? ScalarKind.FLOAT16 : ScalarKind.MIN16FLOAT, ScalarKind.MIN16FLOAT);
    shapes("min12int", exact ? ScalarKind.INT16 : ScalarKind.MIN12INT, ScalarKind.MIN12INT);
    shapes("min16int", exact ? ScalarKind.INT16 : ScalarKind.MIN16INT, ScalarKind.MIN16INT);
    shapes("min16uint", exact ? ScalarKind.UINT16 : ScalarKind.MIN16UINT, ScalarKind.MIN16UINT);
    alias("int8_t4_packed", NumericType.of(ScalarKind.PACKED_INT8));
    alias("uint8_t4_packed", NumericType.of(ScalarKind.PACKED_UINT8));
    if (dialect.year() >= 2018) {
      shapes("int32_t", ScalarKind.INT);
      shapes("uint32_t", ScalarKind.UINT);
      shapes("float32_t", ScalarKind.FLOAT);
      shapes("float64_t", ScalarKind.DOUBLE);
    }
    if (exact) {
      shapes("int16_t", ScalarKind.INT16);
      shapes("uint16_t", ScalarKind.UINT16);
      shapes("float16_t", ScalarKind.FLOAT16);
    }
    put(unit.builtIn(), "vector", new Symbol.Generic(NumericType.Shape.VECTOR));
    put(unit.builtIn(), "matrix", new Symbol.Generic(NumericType.Shape.MATRIX));
  }

  private void shapes(String name, ScalarKind kind) {
    shapes(name, kind, kind);
  }

  private void shapes(String name, ScalarKind kind, ScalarKind spelling) {
    alias(name, NumericType.of(kind).spelledAs(spelling));
    for (int rows = 1; rows <= SIDE; rows++) {
      alias(name + rows, NumericType.vector(kind, rows).spelledAs(spelling));
      for (int columns = 1; columns <= SIDE; columns++) {
        alias(name + rows + "x" + columns, NumericType.matrix(kind, rows, columns).spelledAs(spelling));
      }
    }
  }

  private void objects() {
    Scope dx = Scope.namespace(unit.global(), "dx");
    put(unit.builtIn(), "dx", dx);
    for (ObjectKind kind : ObjectKind.values()) {
      String name = kind.toString();
      if (!name.startsWith("(")) {
        put(name.startsWith("dx::") ? dx : unit.builtIn(), name.substring(name.indexOf(':') < 0 ? 0 : "dx::".length()),
            new Symbol.Generic(kind));
      }
    }
    alias("sampler", ObjectType.of(ObjectKind.SAMPLER));
    alias("__ResourceHeap", ObjectType.of(ObjectKind.RESOURCE_HEAP));
    alias("__SamplerHeap", ObjectType.of(ObjectKind.SAMPLER_HEAP));
    // The objects of effect files hold nothing that a shader can use, and neither does a string.
    for (String name : List.of("string", "texture", "Texture", "sampler1D", "sampler2D", "sampler3D", "samplerCUBE",
        "BlendState", "DepthStencilState", "DepthStencilView", "RasterizerState", "RenderTargetView", "ComputeShader",
        "DomainShader", "GeometryShader", "HullShader", "PixelShader", "VertexShader")) {
      alias(name, PlainType.STRING);
    }
  }

  private void alias(String name, HlslType type) {
    put(unit.builtIn(), name, new Symbol.TypeName(type, false));
  }

  private void put(Scope scope, String name, Symbol symbol) {
    unit.put(scope, spellings.word(name), symbol);
  }
}
