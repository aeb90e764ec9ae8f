package dev.dxilkit.dxil.listing;

import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds and removes what belongs in a container's ILDB part, and not in the program that a driver gets. */
final class DebugInformation {
  private static final String INTRINSIC_PREFIX = "llvm.dbg.";
  private static final String MODULE_FLAGS = "llvm.module.flags";

  private DebugInformation() {}

  static boolean isIn(IrModule module) {
    for (Function function : module.functions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction.debugLocation() != null) {
          return true;
        }
      }
    }
    return module.namedMetadata().keySet().stream().anyMatch(DebugInformation::isDebugName);
  }

  static boolean isIntrinsic(@Nullable Function function) {
    return function != null && function.name().startsWith(INTRINSIC_PREFIX);
  }

  static void removeFrom(IrModule module) {
    for (Function function : module.functions()) {
      for (Instruction instruction : function.instructions()) {
        instruction.setDebugLocation(null);
        if (isIntrinsic(instruction.calledFunction()) && !instruction.hasUses()) {
          instruction.erase();
        }
      }
    }
    for (Function function : module.functions()) {
      if (isIntrinsic(function) && !function.hasUses()) {
        module.remove(function);
      }
    }
    module.namedMetadata().keySet().removeIf(DebugInformation::isDebugName);
    List<MdNode> flags = new ArrayList<>(module.namedMetadata(MODULE_FLAGS));
    flags.removeIf(flag -> "Dwarf Version".equals(flag.string(1)) || "Debug Info Version".equals(flag.string(1)));
    if (flags.isEmpty()) {
      module.namedMetadata().remove(MODULE_FLAGS);
    } else {
      module.setNamedMetadata(MODULE_FLAGS, flags);
    }
  }

  private static boolean isDebugName(String name) {
    return name.startsWith(INTRINSIC_PREFIX) || name.startsWith("dx.source.");
  }
}
