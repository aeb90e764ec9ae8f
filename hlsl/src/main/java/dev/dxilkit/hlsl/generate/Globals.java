package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.Constants;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The places of the variables that are not local, as one function sees them. A static is a local of that function. */
final class Globals {
  private final Generator generator;
  private final IdentityHashMap<Variable, LValue> places = new IdentityHashMap<>();
  private final IdentityHashMap<FunctionDecl, Reach> reaches = new IdentityHashMap<>();
  private final BitSet cells = new BitSet();
  private final Set<Variable> started = new HashSet<>();
  private final Set<Variable> evaluating = new HashSet<>();

  Globals(Generator generator) {
    this.generator = generator;
  }

  /** Gives their first values, in the order of the text, to the statics that are reached or that call something. */
  void initialize(List<FunctionDecl> roots) {
    Reach reach = new Reach(generator.context());
    for (FunctionDecl root : roots) {
      reach.add(root);
    }
    List<Variable> all = generator.context().program().globals();
    for (Variable global : all) {
      if (global.initializerUses() instanceof Uses uses && global.storage() == Storage.STATIC
          && !(uses.calls().isEmpty() && uses.written().isEmpty())) {
        reach.add(global);
      }
    }
    List<Variable> reached = new ArrayList<>();
    for (Variable global : all) {
      if (global.storage() != Storage.GROUP_SHARED && reach.globals().contains(global)) {
        if (generator.context().surroundings().kept(generator, global) instanceof LValue kept) {
          places.put(global, kept);
          continue;
        }
        reached.add(global);
        if (reach.written().contains(global)) {
          createChanging(global);
        }
      }
    }
    for (Variable global : reached) {
      if (global.storage() == Storage.STATIC) {
        generator.at(global.at());
        start(global);
      }
    }
  }

  /** An initializer can call a function that uses a later static, which is then still 0. */
  private void createChanging(Variable global) {
    LValue place = generator.newLocal(global);
    generator.at(global.at());
    if (global.storage() == Storage.UNIFORM) {
      place.store(generator.context().surroundings().uniform(generator, global).load());
    } else if (global.initializer() == null || !global.type().hasArray()) {
      place.store(generator.zero(global.type()));
    }
    place.findCells(cells);
    places.put(global, place);
  }

  private void start(Variable global) {
    if (!started.add(global)) {
      return;
    }
    // A template's constant can be declared while the one that needs it is being read.
    for (Variable needed : global.initializerUses() instanceof Uses uses ? uses.globals() : Set.<Variable>of()) {
      if (needed.storage() == Storage.STATIC && needed.has(Modifier.CONST) && !places.containsKey(needed)) {
        start(needed);
      }
    }
    Expr initializer = global.initializer();
    LValue changing = places.get(global);
    if (changing == null) {
      evaluating.add(global);
      RValue value = initializer == null ? generator.zero(global.type()) : generator.evaluate(initializer);
      places.put(global, generator.bind(global, value, false));
    } else if (initializer != null) {
      changing.store(generator.evaluate(initializer));
    }
  }

  /** Adds the cells of the statics that can change. */
  void findCells(BitSet found) {
    found.or(cells);
  }

  LValue locate(Variable variable, int at) {
    LValue place = places.get(variable);
    if (place != null) {
      return place;
    }
    generator.at(at);
    if (variable.storage() == Storage.UNIFORM) {
      return generator.context().surroundings().uniform(generator, variable);
    }
    if (variable.storage() == Storage.GROUP_SHARED) {
      if (generator.context().surroundings().kept(generator, variable) instanceof LValue kept) {
        return kept;
      }
      IdentityHashMap<Variable, Columns> shared = generator.context().groupShared;
      shared.putIfAbsent(variable,
          new Columns(variable.type(), 1, Columns.Home.GROUP_SHARED, variable.scope().qualify(variable.name())));
      place = new MemoryPlace(generator, variable.type(), requireNonNull(shared.get(variable)), Constants.i32(0));
      places.put(variable, place);
      return place;
    }
    // What is left is a constant that is needed outside its function, or before its turn.
    Expr initializer = variable.initializer();
    if (initializer == null || !evaluating.add(variable)) {
      return generator.temporary(variable.type(), generator.zero(variable.type()));
    }
    place = generator.temporary(variable.type(), generator.evaluate(initializer));
    evaluating.remove(variable);
    if (generator.frame.exit == null) {
      places.put(variable, place);
    }
    return place;
  }

  /** Whether a function cannot change a global, and if {@code unread} cannot read it either. */
  boolean isLeftAlone(Variable global, FunctionDecl function, boolean unread) {
    Reach reach = reaches.get(function);
    if (reach == null) {
      reach = new Reach(generator.context());
      reach.add(function);
      reaches.put(function, reach);
    }
    return !(unread ? reach.globals() : reach.written()).contains(global);
  }
}
