package dev.dxilkit.hlsl.generate;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** A variable's value at the start of a loop's iteration. A part of it gets phis only when it is read. */
final class Carried extends RValue {
  private final Flow.LoopHead head;
  private final HlslType type;
  private final RValue initial;
  private @Nullable RValue repeated;
  private Instruction @Nullable [] phis;
  private Value @Nullable [] scalars;
  private @Nullable Carried @Nullable [] parts;

  Carried(Flow.LoopHead head, HlslType type, RValue initial) {
    this.head = head;
    this.type = type;
    this.initial = initial;
  }

  @Override
  public Value[] scalars() {
    if (scalars != null) {
      return scalars;
    }
    Value[] first = initial.scalars();
    if (repeated == this) {
      return first;
    }
    phis = new Instruction[first.length];
    scalars = new Value[first.length];
    for (int i = 0; i < first.length; i++) {
      phis[i] = head.header.insertBefore(new Instruction(Opcode.PHI, first[i].type()), head.header.first());
      phis[i].addIncoming(first[i], head.before);
      scalars[i] = phis[i];
    }
    completePhis();
    return scalars;
  }

  @Override
  public RValue part(int index) {
    if (parts == null) {
      parts = new Carried[type.partCount()];
    }
    Carried part = parts[index];
    if (part == null) {
      part = new Carried(head, type.part(index), initial.part(index));
      parts[index] = part;
      if (repeated != null) {
        part.close(repeated.part(index));
      }
    }
    return part;
  }

  /** Gives the value at the end of an iteration. */
  void close(RValue atEnd) {
    if (repeated != null) {
      return;
    }
    repeated = atEnd;
    completePhis();
    for (int i = 0; parts != null && i < parts.length; i++) {
      if (parts[i] instanceof Carried part) {
        part.close(atEnd.part(i));
      }
    }
  }

  private void completePhis() {
    if (phis != null && repeated != null && head.latch != null) {
      Value[] again = repeated.scalars();
      for (int i = 0; i < again.length; i++) {
        phis[i].addIncoming(again[i], head.latch);
      }
    }
  }
}
