package dev.dxilkit.optimizer.values;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Effects;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What memory is known to hold during a walk in which each block follows its predecessors. Memory is divided into a few
 * regions, each with a version that changes whenever the region may have; what is known holds for one version.
 */
final class MemoryState {
  /** Resources, ray queries, and whatever a pointer that cannot be followed leads to. */
  private static final int OUTSIDE = 0;
  /** Variables share regions by their ids: first the group-shared ones, and then those of the thread. */
  private static final int SHARED_REGIONS = 7;
  private static final int REGIONS = 16;

  private final Effects effects;
  private final Dominators dominators;
  private final SideTable<int[]> atEnds;
  private final Map<Cell, Content> contents = new HashMap<>();
  /** Each region's version, and after those a second one, which outlasts stores at constant indices. */
  private int[] versions = new int[2 * REGIONS];
  private boolean ownsVersions;
  private int latest;

  /** An element of a variable at a constant index, or else a pointer with the index -1. */
  private record Cell(Value base, long index) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell that && index == that.index && base.equals(that.base);
    }

    @Override
    public int hashCode() {
      return base.hashCode() * 31 + (int) index;
    }
  }

  private record Content(Value value, BasicBlock block, int version) {}

  MemoryState(Body body) {
    this.effects = body.effects();
    this.dominators = body.dominators();
    this.atEnds = new SideTable<>(body.function().blockIdLimit());
  }

  void enter(BasicBlock block) {
    ownsVersions = false;
    for (Use edge = block.firstUse(); edge != null; edge = edge.next()) {
      int[] arriving = atEnds.get(edge.user().block());
      if (arriving == null) {
        change(0, REGIONS);
        return;
      }
      if (edge.equals(block.firstUse())) {
        versions = arriving;
      }
      for (int region = 0; arriving != versions && region < REGIONS; region++) {
        if (arriving[region] != versions[region]) {
          change(region, region + 1);
        }
      }
    }
  }

  void leave(BasicBlock block) {
    atEnds.set(block, versions);
  }

  /** The version of what ops read. */
  int outsideVersion() {
    return versions[OUTSIDE];
  }

  /** The value that a load gives if that is known; otherwise the load, which is known from now on. */
  Value load(Instruction load) {
    Cell cell = cell(load.pointer());
    int version = version(cell);
    Value known = known(cell, version, load.block());
    if (known != null && known.type().equals(load.type())) {
      return known;
    }
    contents.put(cell, new Content(load, load.block(), version));
    return load;
  }

  /** Notes a store, and tells whether it can change anything. */
  boolean store(Instruction store) {
    Cell cell = cell(store.pointer());
    int region = region(cell.base);
    // Other threads may count on a store even where this one has seen that value there.
    if (region > SHARED_REGIONS && store.operand(0).equals(known(cell, version(cell), store.block()))) {
      return false;
    }
    int lasting = versions[REGIONS + region];
    if (region == OUTSIDE) {
      change(0, REGIONS);
    } else {
      change(OUTSIDE, OUTSIDE + 1);
      change(region, region + 1);
    }
    if (cell.index >= 0) {
      versions[REGIONS + region] = lasting;
    }
    contents.put(cell, new Content(store.operand(0), store.block(), version(cell)));
    return true;
  }

  /** Notes any other instruction that may write, or that lets this thread see what others wrote. */
  void disturb(Instruction instruction) {
    if (instruction.opcode().isTerminator() || instruction.opcode() == Opcode.ALLOCA) {
      return;
    }
    DxilOp op = effects.op(instruction);
    boolean reachesLocals = op == null;
    for (int i = 0; !reachesLocals && i < instruction.argumentCount(); i++) {
      reachesLocals = instruction.operand(i).type() instanceof PointerType;
    }
    boolean synchronizes = op != null && (OpGroups.isBarrier(op) || OpGroups.isWave(op));
    change(0, reachesLocals ? REGIONS : synchronizes ? SHARED_REGIONS + 1 : 1);
  }

  private void change(int from, int to) {
    if (!ownsVersions) {
      versions = versions.clone();
      ownsVersions = true;
    }
    latest++;
    Arrays.fill(versions, from, to, latest);
    Arrays.fill(versions, REGIONS + from, REGIONS + to, latest);
  }

  private @Nullable Value known(Cell cell, int version, BasicBlock block) {
    Content content = contents.get(cell);
    if (content == null || content.version != version || !dominators.dominates(content.block, block)) {
      return null;
    }
    return content.value instanceof Instruction value && !value.isLinked() ? null : content.value;
  }

  private int version(Cell cell) {
    return versions[region(cell.base) + (cell.index >= 0 ? REGIONS : 0)];
  }

  private static Cell cell(Value pointer) {
    return Addresses.elementIndex(pointer) instanceof ConstantInt index && index.value() >= 0
        ? new Cell(Addresses.root(pointer), index.value()) : new Cell(pointer, -1);
  }

  private static int region(Value pointer) {
    Value root = Addresses.root(pointer);
    if (Addresses.contentOf(root) == null) {
      return OUTSIDE;
    }
    int id = ((TrackedValue) root).id();
    return root instanceof GlobalVariable global && global.addressSpace() != 0 ? 1 + id % SHARED_REGIONS
        : 1 + SHARED_REGIONS + id % (REGIONS - 1 - SHARED_REGIONS);
  }
}
