package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated code reaches beyond the bodies that it inlines. One serves a whole draft. */
public interface Surroundings {
  /** The place of a {@link Storage#UNIFORM} variable: a resource, a constant, or an aggregate of either. */
  LValue uniform(Generator generator, Variable variable);

  /**
   * The memory of a variable that other code points to, which is initialized already: a static that outlives
   * a call from
   * another library, or a group-shared payload. Null for any other.
   */
  @Nullable
  LValue kept(Generator generator, Variable variable);

  /**
   * Calls a function that has no body, as only a library may.
   *
   * @param arguments the object of a method first; each has its parameter's type
   */
  RValue callExternal(Generator generator, FunctionDecl function, List<LValue> arguments, int at);
}
