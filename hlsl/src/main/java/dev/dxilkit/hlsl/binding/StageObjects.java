package dev.dxilkit.hlsl.binding;

import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.Type;
import org.jspecify.annotations.Nullable;

/** Generates the methods and subscripts of streams, patches and node objects, whose meaning an entry point gives. */
public interface StageObjects {
  /** Generates a call whose first argument is the object. */
  RValue evaluate(Generator generator, Expr.Builtin call);

  /** The same for a call that names memory. */
  LValue locate(Generator generator, Expr.Builtin call);

  /** That of the hull shader that is being made; null for any other function. */
  @Nullable
  TessellatorPartitioning partitioning();

  /** Reports what is wrong with the payload of a ray that is traced. */
  void checkPayload(Expr payload);

  /** The IR types of the scalars that stand for an object. */
  Type[] representation(ObjectType type);
}
