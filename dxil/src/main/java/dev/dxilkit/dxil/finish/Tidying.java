package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.parts.Mentions;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The last small changes to a draft's code: what DXIL cannot hold goes, and so does what nothing uses. */
final class Tidying {
  private static final int STORED_VALUE = 4;

  private final Draft draft;
  private final IrModule module;

  Tidying(Draft draft) {
    this.draft = draft;
    this.module = draft.module();
  }

  /** Settles which functions are seen from outside, and removes the others if nothing calls them. */
  void keepReachableFunctions() {
    Set<Function> roots = new HashSet<>(draft.exports());
    for (EntryPoint entry : draft.entryPoints()) {
      if (entry.function() instanceof Function function) {
        roots.add(function);
      }
      if (entry.state() instanceof StageState.Hull hull) {
        roots.add(hull.patchConstantFunction());
      }
    }
    for (boolean removed = true; removed;) {
      removed = false;
      for (Function function : module.functions()) {
        if (function.isDeclaration()) {
          continue;
        }
        function.setLinkage(roots.contains(function) ? Linkage.EXTERNAL : Linkage.INTERNAL);
        if (!roots.contains(function) && !function.hasUses()) {
          module.remove(function);
          removed = true;
        }
      }
    }
  }

  /** An output that is never set is not written at all. */
  void dropUndefinedOutputs() {
    for (Function function : module.functions()) {
      if (function.name().startsWith("dx.op.storeOutput.")) {
        for (Instruction store : function.users()) {
          if (store.argumentCount() > STORED_VALUE && store.operand(STORED_VALUE) instanceof ConstantUndef) {
            store.erase();
          }
        }
      }
    }
  }

  /** Drivers know this constant by its name, and keep the branches on it. */
  void lowerBreakConditions() {
    if (!(module.function(Draft.BREAK) instanceof Function placeholder) || !placeholder.hasUses()) {
      return;
    }
    ArrayType type = new ArrayType(Types.I32, 1);
    GlobalVariable zero = module.addVariable("dx.break.cond", type, 0);
    zero.setLinkage(Linkage.INTERNAL);
    zero.setConstant(true);
    zero.setInitializer(Constants.zero(type));
    Constant address = ConstantExpr.element(module, zero, Constants.i32(0));
    Map<Function, Value> conditions = new HashMap<>();
    IrBuilder ir = new IrBuilder(module);
    for (Instruction call : placeholder.users()) {
      Value condition = conditions.get(call.function());
      if (condition == null) {
        ir.before(HandleLowering.afterAllocas(call.function()));
        condition = ir.compare(Predicate.EQ, ir.load(Types.I32, address, 0), 0);
        conditions.put(call.function(), condition);
      }
      call.replaceWith(condition);
    }
  }

  /** Removes the declarations and the module's own variables that nothing mentions, and sets the denormal mode. */
  void sweep() {
    String denormals = switch (draft.options().denormMode()) {
      case UNSTATED -> "";
      case ANY -> "any";
      case PRESERVE -> "preserve";
      case FLUSH_TO_ZERO -> "ftz";
    };
    for (Function function : module.functions()) {
      if (function.isDeclaration() && !function.hasUses()) {
        module.remove(function);
      } else if (!function.isDeclaration() && !denormals.isEmpty()) {
        AttributeList attributes = function.attributes();
        function.setAttributes(
            attributes.withFunction(attributes.function().with(Attribute.string("fp32-denorm-mode", denormals))));
      }
    }
    Set<GlobalVariable> mentioned = null;
    for (GlobalVariable variable : module.variables()) {
      boolean isOwn = variable.linkage().isLocal() || variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE;
      if (isOwn && !variable.hasUses()) {
        mentioned = mentioned == null ? mentionedVariables() : mentioned;
        if (!mentioned.contains(variable)) {
          module.remove(variable);
        }
      }
    }
  }

  private Set<GlobalVariable> mentionedVariables() {
    Set<GlobalVariable> mentioned = new HashSet<>();
    for (Function function : module.functions()) {
      mentioned.addAll(Mentions.variablesIn(function));
    }
    for (GlobalVariable variable : module.variables()) {
      if (variable.initializer() instanceof Constant initializer) {
        Mentions.addVariables(initializer, mentioned);
      }
    }
    return mentioned;
  }
}
