package dev.dxilkit.llvm.clang;

import dev.dxilkit.ir.MdNode;
import dev.dxilkit.llvm.unit.Unit;

/** The repairs, by the point of the pipeline at which each applies, and the releases that need them. */
public final class ClangRepairs {
  private ClangRepairs() {}

  /** The repairs to a module whose calls are inlined, and whose pointers are still there. */
  public static void beforeMemory(Unit unit) {
    if (isFrom(unit, 22)) {
      MisplacedConstants.refuse(unit);
    }
    LaneAccesses.narrow(unit);
  }

  /** The repairs to a module without pointers. They may leave locals to promote, and must precede expansions. */
  public static void afterMemory(Unit unit) {
    SplitBarriers.rejoin(unit);
    if (isFrom(unit, 21)) {
      HighestBits.countFromLowest(unit);
    }
  }

  private static boolean isFrom(Unit unit, int release) {
    for (MdNode producer : unit.module().namedMetadata("llvm.ident")) {
      if (producer.string(0) instanceof String name && name.contains("clang version " + release + ".")) {
        return true;
      }
    }
    return false;
  }
}
