package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;

/** Generates what a {@code BuiltinChecker} has checked. One serves one {@link Generator}. */
public interface BuiltinGenerator {
  /** Generates an expression whose access is {@code VALUE}. One of type void gives {@link RValue#NOTHING}. */
  RValue evaluate(Expr.Builtin call);

  /** Generates an expression that names memory. */
  LValue locate(Expr.Builtin call);

  /** The IR types of the scalars that stand for an object. A resource is its declaration's number and an index. */
  Type[] representation(ObjectType type);

  /** What a variable of this type holds when nothing initializes it. For a ray query this makes a new one. */
  Value[] fresh(ObjectType type);

  /** Converts an object to another type, as a heap's entry to a resource. */
  Value[] convert(Value[] object, ObjectType from, ObjectType to, int at);

  /** Completes the function, whose body has been generated. */
  void finish();

  /** Whether a call can be evaluated with no function around it, if its arguments are constant. */
  boolean isFoldable(Expr.Builtin call);
}
