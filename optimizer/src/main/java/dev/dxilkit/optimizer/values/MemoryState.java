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
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.code.Effects;
import dev.dxilkit.optimizer.code.Loop;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What memory is known to hold during a walk in which each block follows its predecessors. Memory is divided into a few
 * regions, each with a version that changes whenever the region may have; what is known holds for one version.
 */
final class MemoryState {
  /** Resources, ray queries, and whatever a pointer that cannot be followed leads to. */
  private static final int OUTSIDE = 0;
  /** Group-shared variables come next, and share these regions by their ids. */
  private static final int SHARED_REGIONS = 7;
  /** The thread's global variables. Each local has a region after it, as far as there are enough. */
  private static final int STATIC = SHARED_REGIONS + 1;
  private static final int MOST_LOCAL_REGIONS = 64;

  private final Body body;
  private final Effects effects;
  private final Dominators dominators;
  private final SideTable<int[]> atEnds;
  private final Map<Value, Integer> localRegions = new HashMap<>();
  private final int regions;
  private final Map<Cell, Content> contents = new HashMap<>();
  /** Each region's version, and after those a second one, which outlasts stores at constant indices. */
  private int[] versions;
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
    this.body = body;
    this.effects = body.effects();
    this.dominators = body.dominators();
    this.atEnds = new SideTable<>(body.function().blockIdLimit());
    for (Instruction local : body.locals()) {
      localRegions.put(local, STATIC + 1 + localRegions.size() % MOST_LOCAL_REGIONS);
    }
    if (!localRegions.isEmpty()) {
      // They must be found before any edge goes.
      body.loops();
    }
    this.regions = STATIC + 1 + Math.min(localRegions.size(), MOST_LOCAL_REGIONS);
    this.versions = new int[2 * regions];
  }

  void enter(BasicBlock block) {
    ownsVersions = false;
    boolean first = true;
    boolean loops = false;
    for (Use edge = block.firstUse(); edge != null; edge = edge.next()) {
      int[] arriving = atEnds.get(edge.user().block());
      if (arriving == null) {
        loops = true;
      } else if (first) {
        versions = arriving;
        first = false;
      } else {
        for (int region = 0; arriving != versions && region < regions; region++) {
          if (arriving[region] != versions[region]) {
            change(region, region + 1);
          }
        }
      }
    }
    if (loops) {
      enterLoop(block);
    }
  }

  /** Only a local that the loop leaves alone is still known. Other threads may write the rest in the meantime. */
  private void enterLoop(BasicBlock header) {
    change(0, STATIC + 1);
    Loop loop = localRegions.isEmpty() ? null : body.loopOf(header);
    for (BasicBlock block : loop == null ? List.<BasicBlock>of() : loop.blocks()) {
      for (Instruction each = block.first(); each != null; each = each.next()) {
        int region = each.opcode() == Opcode.STORE ? region(each.pointer()) : -1;
        if (region == OUTSIDE || (each.opcode() == Opcode.CALL && reachesLocals(each))) {
          change(0, regions);
          return;
        }
        if (region > STATIC) {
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
    int lasting = versions[regions + region];
    if (region == OUTSIDE) {
      change(0, regions);
    } else {
      change(OUTSIDE, OUTSIDE + 1);
      change(region, region + 1);
    }
    if (cell.index >= 0) {
      versions[regions + region] = lasting;
    }
    contents.put(cell, new Content(store.operand(0), store.block(), version(cell)));
    return true;
  }

  /** Notes any other instruction that may write, or that lets this thread see what others wrote. */
  void disturb(Instruction instruction) {
    if (instruction.opcode().isTerminator() || instruction.opcode() == Opcode.ALLOCA) {
      return;
    }
    boolean synchronizes =
        effects.op(instruction) instanceof DxilOp op && (OpGroups.isBarrier(op) || OpGroups.isWave(op));
    change(0, reachesLocals(instruction) ? regions : synchronizes || effects.op(instruction) == null ? STATIC + 1 : 1);
  }

  private static boolean reachesLocals(Instruction instruction) {
    int count = instruction.opcode() == Opcode.CALL ? instruction.argumentCount() : instruction.operandCount();
    for (int i = 0; i < count; i++) {
      if (instruction.operand(i).type() instanceof PointerType pointer && pointer.addressSpace() == 0) {
        return true;
      }
    }
    return false;
  }

  private void change(int from, int to) {
    if (!ownsVersions) {
      versions = versions.clone();
      ownsVersions = true;
    }
    latest++;
    Arrays.fill(versions, from, to, latest);
    Arrays.fill(versions, regions + from, regions + to, latest);
  }

  private @Nullable Value known(Cell cell, int version, BasicBlock block) {
    Content content = contents.get(cell);
    if (content == null || content.version != version || !dominators.dominates(content.block, block)) {
      return null;
    }
    return content.value instanceof Instruction value && !value.isLinked() ? null : content.value;
  }

  private int version(Cell cell) {
    return versions[region(cell.base) + (cell.index >= 0 ? regions : 0)];
  }

  private static Cell cell(Value pointer) {
    return Addresses.elementIndex(pointer) instanceof ConstantInt index && index.value() >= 0
        ? new Cell(Addresses.root(pointer), index.value()) : new Cell(pointer, -1);
  }

  private int region(Value pointer) {
    Value root = Addresses.root(pointer);
    if (root instanceof GlobalVariable global) {
      return global.addressSpace() == 0 ? STATIC : 1 + global.id() % SHARED_REGIONS;
    }
    return localRegions.getOrDefault(root, OUTSIDE);
  }
}
