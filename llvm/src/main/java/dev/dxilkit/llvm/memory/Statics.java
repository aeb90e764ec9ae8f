package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs the initializers of static variables, which DXIL leaves to the functions themselves. */
public final class Statics {
  private Statics() {}

  /**
   * Calls the module's constructors at the start of each exported function. clang does so for entry points. In a
   * library that is right only while they do no more than bind resources.
   */
  public static void initializeIn(Unit unit, List<Function> exported) {
    if (!(unit.module().global("llvm.global_ctors") instanceof GlobalVariable list)
        || !(list.initializer() instanceof ConstantAggregate constructors) || exported.isEmpty()) {
      return;
    }
    for (GlobalVariable variable : unit.module().variables()) {
      if (variable.addressSpace() == 0 && !variable.equals(list) && holdsState(variable)) {
        throw unit.error(variable, "a library that exports functions cannot have both static variables and code that "
            + "runs at start-up, such as the binding of resources");
      }
    }
    for (Function function : exported) {
      IrBuilder builder = unit.builder().before(function.entry().firstNonPhi());
      for (Constant entry : constructors.elements()) {
        if (entry.type().memberCount() > 1 && entry.element(1) instanceof Function constructor
            && constructor.arguments().isEmpty()) {
          builder.call(constructor);
        }
      }
    }
  }

  /** Whether a variable can change and holds more than handles. */
  static boolean holdsState(GlobalVariable variable) {
    if (variable.isConstant() || variable.name().startsWith("llvm.")) {
      return false;
    }
    Set<Type> seen = new HashSet<>();
    List<Type> pending = new ArrayList<>(List.of(variable.valueType()));
    while (!pending.isEmpty()) {
      Type type = pending.removeLast();
      if (type.bits() > 0) {
        return true;
      }
      if (type.isAggregate() && seen.add(type)) {
        pending.addAll(Types.parts(type));
      }
    }
    return false;
  }
}
