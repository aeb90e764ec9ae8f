package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes control flow, and SSA along with it. Each variable that changes and is no array is a cell, which holds its
 * value on the current path; where paths meet, the values that differ get phis.
 */
public final class Flow {
  private final Code code;
  private final IrBuilder ir;
  private final Function function;
  private RValue[] cells = new RValue[32];
  private HlslType[] cellTypes = new HlslType[32];
  private int height;
  private boolean reachable = true;

  /** A path that waits at the end of a block which has no terminator yet. */
  record Path(BasicBlock block, RValue[] cells, RValue result) {}

  /** A point that paths lead to. Only the cells that exist when it is made reach it. */
  static final class Join {
    private final int height;
    private final HlslType resultType;
    private final List<Path> paths = new ArrayList<>(2);

    private Join(int height, HlslType resultType) {
      this.height = height;
      this.resultType = resultType;
    }

    boolean isReached() {
      return !paths.isEmpty();
    }
  }

  /** The start of a loop, and the values that go round it. */
  static final class LoopHead {
    final BasicBlock before;
    final BasicBlock header;
    @Nullable BasicBlock latch;
    private final @Nullable Carried[] carried;

    private LoopHead(BasicBlock before, BasicBlock header, int cells) {
      this.before = before;
      this.header = header;
      this.carried = new Carried[cells];
    }
  }

  Flow(Code code, Function function) {
    this.code = code;
    this.ir = code.ir();
    this.function = function;
  }

  /** Whether any path leads here. If none does, no code may be made. */
  public boolean isReachable() {
    return reachable;
  }

  /** Generates some code under an {@code i1} condition. */
  public void ifThen(Value condition, Runnable then) {
    Join end = join(PlainType.VOID);
    leaveUnless(condition, end);
    if (reachable) {
      then.run();
    }
    jump(end);
    enter(end);
  }

  /** Ends the current block with {@code unreachable}, after a call that does not return, and goes on in a dead one. */
  public void neverReturns() {
    ir.insert(new Instruction(Opcode.UNREACHABLE, Types.VOID));
    ir.atEnd(function.addBlock(""));
  }

  int newCell(HlslType type, RValue value) {
    if (height == cells.length) {
      cells = Arrays.copyOf(cells, height * 2);
      cellTypes = Arrays.copyOf(cellTypes, height * 2);
    }
    cellTypes[height] = type;
    cells[height] = value;
    return height++;
  }

  RValue get(int cell) {
    return cells[cell];
  }

  void set(int cell, RValue value) {
    cells[cell] = value;
  }

  int height() {
    return height;
  }

  /** Drops the cells that were made since {@link #height} gave this number. */
  void release(int mark) {
    height = mark;
  }

  /** A new join, to which each path brings a result of this type. */
  Join join(HlslType resultType) {
    return new Join(height, resultType);
  }

  void jump(Join join) {
    jump(join, RValue.NOTHING);
  }

  /** Leads the current path, if there is one, to a join. The branch is made later, and only if paths do meet. */
  void jump(Join join, RValue result) {
    if (reachable) {
      join.paths.add(new Path(ir.block(), Arrays.copyOf(cells, join.height), result));
      reachable = false;
    }
  }

  /** Leads a new block to a join with the current cells, and gives it for a terminator to name. */
  BasicBlock edgeTo(Join join) {
    BasicBlock block = function.addBlock("");
    join.paths.add(new Path(block, Arrays.copyOf(cells, join.height), RValue.NOTHING));
    return block;
  }

  /** Says that the caller has ended the current block. */
  void terminated() {
    reachable = false;
  }

  /** Goes on if the condition holds, and otherwise to the join. Gives the branch, if one is needed. */
  @Nullable
  Instruction leaveUnless(Value condition, Join join) {
    if (condition instanceof Constant known) {
      if (known.isZero() || known instanceof ConstantUndef) {
        jump(join);
      }
      return null;
    }
    BasicBlock onward = function.addBlock("");
    Instruction branch = ir.branch(condition, onward, edgeTo(join));
    ir.atEnd(onward);
    return branch;
  }

  /** Goes on from a join, after the current path has ended, and gives the result that its paths brought. */
  RValue enter(Join join) {
    List<Path> paths = join.paths;
    height = join.height;
    reachable = !paths.isEmpty();
    if (!reachable) {
      return RValue.NOTHING;
    }
    Path first = paths.getFirst();
    System.arraycopy(first.cells, 0, cells, 0, height);
    if (paths.size() == 1) {
      ir.atEnd(function.appendBlock(first.block));
      return first.result;
    }
    BasicBlock block = function.addBlock("");
    for (Path path : paths) {
      ir.atEnd(path.block).branch(block);
    }
    ir.atEnd(block);
    RValue[] incoming = new RValue[paths.size()];
    for (int cell = 0; cell < height; cell++) {
      for (int i = 0; i < incoming.length; i++) {
        incoming[i] = paths.get(i).cells[cell];
      }
      cells[cell] = merge(cellTypes[cell], incoming, paths);
    }
    for (int i = 0; i < incoming.length; i++) {
      incoming[i] = paths.get(i).result;
    }
    return merge(join.resultType, incoming, paths);
  }

  /** As {@link #enter}, for a caller that must go on making code even if no path leads here. */
  RValue enterAnyway(Join join, RValue otherwise) {
    RValue result = enter(join);
    if (reachable) {
      return result;
    }
    reachable = true;
    ir.atEnd(function.addBlock(""));
    return otherwise;
  }

  private RValue merge(HlslType type, RValue[] incoming, List<Path> paths) {
    if (allSame(incoming) || type == PlainType.VOID) {
      return incoming[0];
    }
    if (type.isAggregate()) {
      RValue[] parts = new RValue[type.partCount()];
      RValue[] each = new RValue[incoming.length];
      for (int part = 0; part < parts.length; part++) {
        for (int i = 0; i < each.length; i++) {
          each[i] = incoming[i].part(part);
        }
        parts[part] = merge(type.part(part), each, paths);
      }
      return RValue.aggregate(parts);
    }
    Value[] merged = incoming[0].scalars().clone();
    for (int component = 0; component < merged.length; component++) {
      boolean same = true;
      for (int i = 1; same && i < incoming.length; i++) {
        same = incoming[i].scalars()[component].equals(merged[component]);
      }
      if (!same) {
        Instruction phi = ir.phi(merged[component].type());
        for (int i = 0; i < incoming.length; i++) {
          phi.addIncoming(incoming[i].scalars()[component], paths.get(i).block);
        }
        merged[component] = phi;
      }
    }
    return RValue.of(merged);
  }

  private static boolean allSame(RValue[] values) {
    for (RValue value : values) {
      if (value != values[0]) {
        return false;
      }
    }
    return true;
  }

  /** Starts a loop that may change the given cells. */
  LoopHead beginLoop(BitSet changing) {
    LoopHead head = new LoopHead(ir.block(), function.addBlock(""), height);
    ir.branch(head.header);
    ir.atEnd(head.header);
    for (int cell = changing.nextSetBit(0); cell >= 0 && cell < height; cell = changing.nextSetBit(cell + 1)) {
      Carried carried = new Carried(head, cellTypes[cell], cells[cell]);
      head.carried[cell] = carried;
      cells[cell] = carried;
    }
    return head;
  }

  /** Leads the current path, if there is one, back to the loop's start, and gives that branch. */
  @Nullable
  Instruction endLoop(LoopHead head) {
    Instruction back = null;
    if (reachable) {
      head.latch = ir.block();
      back = code.ir().branch(head.header);
    }
    for (int cell = 0; cell < head.carried.length; cell++) {
      if (head.carried[cell] instanceof Carried carried) {
        carried.close(reachable ? cells[cell] : carried);
      }
    }
    reachable = false;
    return back;
  }
}
