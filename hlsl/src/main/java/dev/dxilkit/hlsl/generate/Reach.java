package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;

/** All the functions and globals that some code can reach. Recursion is an error, found on the way. */
public final class Reach {
  private final Context context;
  private final Set<Variable> globals = new LinkedHashSet<>();
  private final Set<Variable> written = new HashSet<>();
  /** True for a function that is done, and false for one whose calls are still being followed. */
  private final IdentityHashMap<FunctionDecl, Boolean> functions = new IdentityHashMap<>();

  public Reach(Context context) {
    this.context = context;
  }

  /** The variables that are not local. */
  public Set<Variable> globals() {
    return globals;
  }

  /** Those of the {@link #globals} that may be changed. */
  public Set<Variable> written() {
    return written;
  }

  public boolean includes(FunctionDecl function) {
    return functions.containsKey(function);
  }

  public void add(FunctionDecl function) {
    Boolean done = functions.putIfAbsent(function, false);
    if (done == null) {
      if (context.program().definition(function) instanceof Definition definition) {
        add(definition.uses());
      }
      functions.put(function, true);
    } else if (!done) {
      throw context.messages().fatal(function.at(),
          "'" + function.name() + "' calls itself, but HLSL has no recursion");
    }
  }

  void add(Variable global) {
    if (globals.add(global) && global.storage() == Storage.STATIC && global.initializerUses() instanceof Uses uses) {
      add(uses);
    }
  }

  private void add(Uses uses) {
    written.addAll(uses.written());
    for (Variable global : uses.globals()) {
      add(global);
    }
    for (FunctionDecl callee : uses.calls()) {
      add(callee);
    }
  }
}
