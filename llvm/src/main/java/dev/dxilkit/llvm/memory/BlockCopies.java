package dev.dxilkit.llvm.memory;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns {@code memcpy}, {@code memmove} and {@code memset} into loads and stores of the scalars that lie there. */
final class BlockCopies {
  /** The most bytes that are handled without a loop: the size of the largest element of a structured buffer. */
  private static final int UNROLL_LIMIT = 2048;

  private final Unit unit;
  private final IrBuilder builder;
  private final Roots roots;
  private final Addresses addresses;

  /** Some scalars of one type that follow each other. */
  private record Run(long position, Type scalar, int count) {
    Type type() {
      return count == 1 ? scalar : new VectorType(scalar, count);
    }
  }

  private BlockCopies(Unit unit, Roots roots) {
    this.unit = unit;
    this.builder = unit.builder();
    this.roots = roots;
    this.addresses = new Addresses(unit);
  }

  /** The pointer operands of a call of one of these intrinsics, the destination first; none for any other call. */
  static List<Integer> accessedOperands(Instruction call) {
    Intrinsic intrinsic = Intrinsics.calledBy(call);
    return intrinsic == null ? List.of() : switch (intrinsic) {
      case MEMSET, MEMSET_INLINE -> List.of(0);
      case MEMCPY, MEMCPY_INLINE, MEMMOVE -> List.of(0, 1);
      default -> List.of();
    };
  }

  static void expand(Unit unit, Roots roots) {
    BlockCopies pass = new BlockCopies(unit, roots);
    for (Instruction call : Intrinsics.callsOf(unit.module(), Intrinsic.MEMSET, Intrinsic.MEMSET_INLINE,
        Intrinsic.MEMCPY, Intrinsic.MEMCPY_INLINE, Intrinsic.MEMMOVE)) {
      pass.expand(call);
      call.erase();
    }
  }

  private void expand(Instruction call) {
    builder.before(call);
    Address to = addresses.of(call.operand(0));
    Address from = call.operand(1).type() instanceof PointerType ? addresses.of(call.operand(1)) : to;
    boolean mayOverlap = Intrinsics.is(call, Intrinsic.MEMMOVE);
    if (!(call.operand(2) instanceof ConstantInt length) || length.value() < 0 || length.value() > UNROLL_LIMIT) {
      loop(call, to, from, mayOverlap && to.root().equals(from.root()));
      return;
    }
    List<Run> runs = runs(call, to, from, length.value());
    List<Value> values = new ArrayList<>();
    for (Run run : runs) {
      values.add(read(call, run.type(), Offset.of(run.position())));
      if (!mayOverlap) {
        write(call, values.getLast(), Offset.of(run.position()));
      }
    }
    for (int i = 0; mayOverlap && i < runs.size(); i++) {
      write(call, values.get(i), Offset.of(runs.get(i).position()));
    }
  }

  private List<Run> runs(Instruction call, Address to, Address from, long length) {
    // Only locals keep their padding, in which an optimizer may have put data.
    boolean skipsPadding = !roots.keepsPadding(to.root()) || !roots.keepsPadding(from.root());
    List<Run> runs = new ArrayList<>();
    long position = 0;
    while (position < length) {
      Type scalar = wider(scalarAt(call, to, position), scalarAt(call, from, position));
      if (scalar == null && skipsPadding) {
        position++;
        continue;
      }
      if (scalar == null || Location.bytesOf(scalar) > length - position) {
        scalar = position % Integer.BYTES == 0 && length - position >= Integer.BYTES ? Types.I32 : Types.I8;
      }
      Run last = runs.isEmpty() ? null : runs.getLast();
      int size = Location.bytesOf(scalar);
      if (last != null && last.scalar().equals(scalar) && last.count() < ElementMemory.MOST_LANES
          && scalar.bits() > 0 && last.position() + (long) last.count() * size == position) {
        runs.set(runs.size() - 1, new Run(last.position(), scalar, last.count() + 1));
      } else {
        runs.add(new Run(position, scalar, 1));
      }
      position += size;
    }
    return runs;
  }

  /** The type to move at a position, or null for padding. What may turn out to be padding goes as an integer. */
  private @Nullable Type scalarAt(Instruction call, Address address, long position) {
    Layout layout = roots.layoutOf(call, address.root());
    if (layout == null) {
      return Types.I32;
    }
    Location location = layout.locate(builder, address.offset().plus(position));
    if (location == null || location.skip() != 0) {
      return location == null ? null : Types.I8;
    }
    return location.valid() == null ? location.scalar() : Types.integer(Bits.widthOf(location.scalar()));
  }

  private static @Nullable Type wider(@Nullable Type first, @Nullable Type second) {
    return first == null || (second != null && Bits.widthOf(second) > Bits.widthOf(first)) ? second : first;
  }

  private Value read(Instruction call, Type type, Offset offset) {
    Value source = call.operand(1);
    if (source.type() instanceof PointerType) {
      return builder.load(type, offset.from(builder, source), 0);
    }
    Value scalar = new Bits(builder).join(Collections.nCopies(Location.bytesOf(type.scalar()), source), type.scalar());
    return builder.vector(type, Collections.nCopies(type.lanes(), scalar).toArray(new Value[0]));
  }

  private void write(Instruction call, Value value, Offset offset) {
    builder.store(value, offset.from(builder, call.operand(0)), 0);
  }

  private void loop(Instruction call, Address to, Address from, boolean mayOverlap) {
    Type scalar = loopScalar(call, to, from);
    int size = Location.bytesOf(scalar);
    Value count = builder.binary(Opcode.UDIV, builder.resize(call.operand(2), Types.I32, false), size);
    Value backwards = mayOverlap
        ? builder.compare(Predicate.SGT, to.offset().in(builder, 1), from.offset().in(builder, 1))
        : null;
    BasicBlock head = call.block();
    BasicBlock tail = head.splitBefore(call, "");
    BasicBlock body = head.function().insertBlockAfter(new BasicBlock(""), head);
    builder.atEnd(head).branch(builder.compare(Predicate.EQ, count, 0), tail, body);
    Instruction done = builder.atEnd(body).phi(Types.I32);
    Value next = builder.binary(Opcode.ADD, done, 1);
    Value index = backwards == null ? done : builder.select(backwards, builder.binary(Opcode.SUB, count, next), done);
    Offset offset = Offset.ZERO.plus(index, size);
    write(call, read(call, scalar, offset), offset);
    builder.branch(builder.compare(Predicate.ULT, next, count), body, tail);
    done.addIncoming(Constants.i32(0), head);
    done.addIncoming(next, body);
  }

  private Type loopScalar(Instruction call, Address to, Address from) {
    Layout target = roots.layoutOf(call, to.root());
    Layout source = roots.layoutOf(call, from.root());
    Type grain = Layout.finerGrain(target == null ? Types.I32 : target.grain(),
        source == null ? Types.I32 : source.grain());
    Type scalar = Types.integer(grain == null ? Byte.SIZE : Bits.widthOf(grain));
    if (call.operand(2) instanceof ConstantInt length && length.value() % Location.bytesOf(scalar) != 0) {
      throw unit.error(call,
          "the length " + length.unsigned() + " is not a whole number of the scalars in this memory");
    }
    return grain == Types.DOUBLE && call.operand(1).type() instanceof PointerType ? grain : scalar;
  }
}
