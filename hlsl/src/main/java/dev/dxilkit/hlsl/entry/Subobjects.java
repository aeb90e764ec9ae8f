package dev.dxilkit.hlsl.entry;

import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.hlsl.binding.SubobjectKind;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads the global variables that are pieces of a ray-tracing state object. */
final class Subobjects {
  private final Context context;
  private final Variable variable;
  /** The value of each field. */
  private final List<Expr> fields = new ArrayList<>();

  private Subobjects(Context context, Variable variable) {
    this.context = context;
    this.variable = variable;
  }

  static void addAll(Context context, int rootSignatureVersion) {
    for (Variable variable : context.program().globals()) {
      if (SubobjectKind.of(variable.type()) instanceof SubobjectKind kind) {
        context.draft().add(new Subobjects(context, variable).read(kind, rootSignatureVersion));
      }
    }
  }

  private Subobject read(SubobjectKind kind, int rootSignatureVersion) {
    if (!(variable.initializer() instanceof Expr.Construct list)) {
      throw context.messages().fatal(variable.at(), "a subobject needs a list of values in braces");
    }
    for (Expr part : list.parts()) {
      flatten(part);
    }
    String name = variable.name();
    boolean local = kind == SubobjectKind.LOCAL_ROOT_SIGNATURE;
    return switch (kind) {
      case STATE_OBJECT_CONFIG -> new Subobject.StateObjectConfig(name, number(0));
      case GLOBAL_ROOT_SIGNATURE, LOCAL_ROOT_SIGNATURE -> Subobject.RootSignatureBytes.of(name, local,
          RootSignatures.parse(text(0, true), rootSignatureVersion, local, fields.getFirst().at(), context.messages()));
      case ASSOCIATION -> {
        List<String> exports = new ArrayList<>(List.of(text(1, false).split(";", -1)));
        exports.removeIf(String::isEmpty);
        yield new Subobject.Association(name, text(0, true), exports);
      }
      case SHADER_CONFIG -> new Subobject.ShaderConfig(name, number(0), number(1));
      case PIPELINE_CONFIG -> new Subobject.PipelineConfig(name, number(0), null);
      case PIPELINE_CONFIG_1 -> new Subobject.PipelineConfig(name, number(0), number(1));
      case TRIANGLE_HIT_GROUP -> new Subobject.HitGroup(name, false, text(0, false), text(1, false), "");
      case PROCEDURAL_HIT_GROUP -> new Subobject.HitGroup(name, true, text(0, false), text(1, false), text(2, true));
    };
  }

  private void flatten(Expr part) {
    if (part.type() instanceof NumericType vector && !vector.isScalar()) {
      for (int i = 0; i < vector.size(); i++) {
        fields.add(new Expr.Swizzle(NumericType.of(vector.kind()), part.at(), part, new int[] {i}));
      }
    } else {
      fields.add(part);
    }
  }

  private int number(int field) {
    Expr value = fields.get(field);
    IrModule module = context.draft().module();
    Function scratch = module.addFunction("", Types.function(Types.VOID));
    Value result = value.type().numeric() == null ? null
        : new Generator(context, scratch, List.of()).scalar(new Expr.Convert(NumericType.UINT, value.at(), value));
    scratch.eraseBody();
    module.remove(scratch);
    if (!(result instanceof ConstantInt constant)) {
      throw context.messages().fatal(value.at(), "a subobject needs a constant number here");
    }
    return constant.intValue();
  }

  private String text(int field, boolean needed) {
    Expr value = fields.get(field);
    while (value instanceof Expr.Reference reference && reference.variable().initializer() instanceof Expr first
        && first.at() < value.at()) {
      value = first;
    }
    if (!(value instanceof Expr.Text string) || (needed && string.text().isEmpty())) {
      throw context.messages().fatal(fields.get(field).at(), "a subobject needs a string here that is not empty");
    }
    return string.text();
  }
}
