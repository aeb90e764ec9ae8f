package dev.dxilkit.optimizer.ssa;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.optimizer.code.Edges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a pass copy blocks without repairing SSA. Values that are used beyond those blocks go through locals, whose
 * stores are copied like any instruction, and {@link #finish} makes values of the locals again.
 */
public final class Demotion {
  private final Function function;
  private final IrBuilder builder;
  private final List<Instruction> locals = new ArrayList<>();

  /** The blocks within which a value may still be used directly. */
  public interface Region {
    boolean contains(BasicBlock block);
  }

  public Demotion(Function function) {
    this.function = function;
    this.builder = new IrBuilder(function.module());
  }

  /** Makes the uses beyond a region load a local, and returns that; null if there are no such uses. */
  public @Nullable Instruction demote(Instruction value, Region region) {
    Instruction local = null;
    for (Use use = value.firstUse(); use != null;) {
      Use next = use.next();
      BasicBlock place = Edges.blockOf(use);
      if (!region.contains(place)) {
        if (local == null) {
          local = builder.before(Objects.requireNonNull(function.entry().first())).alloca(value.type(), 0);
          locals.add(local);
        }
        Instruction before = use.user().opcode() == Opcode.PHI ? place.terminator() : use.user();
        use.set(builder.before(before).load(value.type(), local, 0));
      }
      use = next;
    }
    if (local != null) {
      builder.after(value).store(value, local, 0);
    }
    return local;
  }

  /** Promotes the locals. No block may be dead. */
  public void finish() {
    Promotion.run(function, locals);
  }
}
