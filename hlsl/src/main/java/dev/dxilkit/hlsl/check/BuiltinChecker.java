package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.TemplateArgument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the uses of built-in functions and objects. No argument is {@link Expr.Invalid}. */
public interface BuiltinChecker {
  /** An overload of a built-in function that takes some arguments. */
  interface Match {
    /** Whether the name is only known so that a call can be refused, which leaves it free for a program's use. */
    boolean isRefused();

    /** Converts the arguments, and reports what else is wrong with them. */
    Expr call();
  }

  /** Whether a name, such as {@code sin} or {@code dx::HitObject::MakeNop}, is that of a function. */
  boolean isFunction(String name);

  /** The names of all functions, for suggestions. */
  Iterable<String> functionNames();

  /** The best overload, or null if none takes the arguments. It reports nothing. */
  @Nullable
  Match match(String name, int at, List<TemplateArgument> explicit, List<Expr> arguments);

  /** Reports why no overload takes the arguments. */
  void explainMismatch(String name, int at, List<TemplateArgument> explicit, List<Expr> arguments);

  /** {@code object.name<explicit>(arguments)}. */
  Expr method(Expr object, String name, int at, List<TemplateArgument> explicit, List<Expr> arguments);

  /** {@code object.name}, as in {@code texture.mips}. The object is no constant view. */
  Expr member(Expr object, String name, int at);

  /** {@code object[index]}. */
  Expr subscript(Expr object, Expr index, int at);

  /** The struct that a {@code ConstantBuffer} or {@code TextureBuffer} stands for. */
  Expr contents(Expr view);

  /** The type of an object with these arguments, which are none if it has no angle brackets. */
  HlslType objectType(ObjectKind kind, List<TemplateArgument> arguments, int at);
}
