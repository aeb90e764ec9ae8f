package dev.dxilkit.llvm.clang;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.memory.Address;
import dev.dxilkit.llvm.memory.Addresses;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Touches only the lanes of a vector that the source names. For {@code v[i]} clang loads the whole vector, and for
 * {@code v[i] = x} stores the whole too, so that threads would race and undo each other's writes.
 */
final class LaneAccesses {
  private static final int GROUP_SHARED = 3;
  /** How many instructions a load may move down, which keeps the pass linear. */
  private static final int FARTHEST_LOAD = 256;

  private final Unit unit;
  private final IrBuilder builder;
  private final Addresses addresses;

  private LaneAccesses(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
    this.addresses = new Addresses(unit);
  }

  /** Narrows accesses, except to a thread's own memory and to typed resources, whose elements DXIL stores whole. */
  static void narrow(Unit unit) {
    LaneAccesses pass = new LaneAccesses(unit);
    // A store may build on the value of the one before it, so that one must still be there.
    for (Instruction store : unit.inventory().all(Inventory.Kind.VECTOR_STORE).reversed()) {
      Value data = store.operand(0);
      if ((is(data, Opcode.INSERTELEMENT) || is(data, Opcode.SHUFFLEVECTOR))
          && data.type().scalar().bits() % Short.SIZE == 0 && store.atomic() == null) {
        pass.narrow(store);
      }
    }
    for (Instruction lane : unit.inventory().all(Inventory.Kind.COMPUTED_LANE)) {
      if (lane.operand(0) instanceof Instruction load && load.opcode() == Opcode.LOAD && load.atomic() == null
          && lane.type().bits() % Short.SIZE == 0 && pass.isShared(load.pointer()) && pass.isUnchanged(load, lane)) {
        pass.loadLane(load, lane);
      }
    }
  }

  private static boolean is(Value value, Opcode opcode) {
    return value instanceof Instruction instruction && instruction.opcode() == opcode;
  }

  private void narrow(Instruction store) {
    Address address = addresses.of(store.pointer());
    if (isPrivate(address) || isTyped(address)) {
      return;
    }
    Set<Value> contents = contentsBefore(store, address);
    Deque<Instruction> insertions = new ArrayDeque<>();
    Value vector = store.operand(0);
    // More insertions than lanes would be more stores than there were.
    while (!contents.contains(vector) && is(vector, Opcode.INSERTELEMENT)
        && insertions.size() < vector.type().lanes()) {
      insertions.push((Instruction) vector);
      vector = ((Instruction) vector).operand(0);
    }
    BitSet changed = changedLanes(vector, contents);
    if (changed.cardinality() == vector.type().lanes()) {
      return;
    }
    builder.before(store);
    for (int lane = changed.nextSetBit(0); lane >= 0; lane = changed.nextSetBit(lane + 1)) {
      storeLane(store, builder.extractElement(vector, lane), Constants.i32(lane));
    }
    for (Instruction insertion : insertions) {
      storeLane(store, insertion.operand(1), builder.resize(insertion.operand(2), Types.I32, false));
    }
    store.erase();
  }

  private boolean isShared(Value pointer) {
    Address address = addresses.of(pointer);
    return address.isInResource()
        ? !isTyped(address)
        : address.root() instanceof GlobalVariable variable && variable.addressSpace() == GROUP_SHARED;
  }

  private boolean isUnchanged(Instruction load, Instruction later) {
    Instruction earlier = later.previous();
    for (int steps = 0; earlier != null && steps < FARTHEST_LOAD && !writesShared(earlier); steps++) {
      if (earlier.equals(load)) {
        return true;
      }
      earlier = earlier.previous();
    }
    return false;
  }

  /** An index past the lanes is harmless while its result goes unused, so it must not leave the vector. */
  private void loadLane(Instruction whole, Instruction lane) {
    builder.before(lane);
    Value index = builder.resize(lane.operand(1), Types.I32, false);
    Value inside = builder.select(builder.compare(Predicate.ULT, index, whole.type().lanes()), index, Constants.i32(0));
    lane.replaceWith(builder.load(lane.type(), builder.gep(0, lane.type(), whole.pointer(), inside), 0));
  }

  private boolean writesShared(Instruction instruction) {
    return switch (instruction.opcode()) {
      case STORE -> !isPrivate(addresses.of(instruction.pointer()));
      case ATOMICRMW, CMPXCHG -> true;
      default -> instruction.calledFunction() instanceof Function callee && unit.hasEffect(callee);
    };
  }

  private void storeLane(Instruction whole, Value lane, Value index) {
    builder.store(lane, builder.gep(0, lane.type(), whole.pointer(), index), 0);
  }

  /** The vectors that are known to be what lies at the address: loaded from it or stored to it since the last write. */
  private Set<Value> contentsBefore(Instruction store, Address address) {
    Set<Value> contents = new HashSet<>();
    for (Instruction earlier = store.previous(); earlier != null; earlier = earlier.previous()) {
      boolean load = earlier.opcode() == Opcode.LOAD;
      if ((load || earlier.opcode() == Opcode.STORE) && isSame(address, addresses.of(earlier.pointer()))) {
        contents.add(load ? earlier : earlier.operand(0));
      }
      if (writesShared(earlier)) {
        break;
      }
    }
    return contents;
  }

  private static BitSet changedLanes(Value vector, Set<Value> contents) {
    int lanes = vector.type().lanes();
    BitSet changed = new BitSet();
    for (int lane = 0; lane < lanes && !contents.contains(vector); lane++) {
      boolean kept = vector instanceof Instruction shuffle && shuffle.opcode() == Opcode.SHUFFLEVECTOR
          && shuffle.operand(0).type().equals(vector.type())
          && ((Constant) shuffle.operand(2)).element(lane) instanceof ConstantInt source
          && source.intValue() % lanes == lane && contents.contains(shuffle.operand(source.intValue() / lanes));
      changed.set(lane, !kept);
    }
    return changed;
  }

  private static boolean isPrivate(Address address) {
    return is(address.root(), Opcode.ALLOCA)
        || (address.root() instanceof GlobalVariable variable && variable.addressSpace() == 0);
  }

  private static boolean isTyped(Address address) {
    return address.isInResource()
        && ((Instruction) address.root()).operand(0).type() instanceof TargetType handle
        && !handle.name().equals("dx.RawBuffer");
  }

  private static boolean isSame(Address first, Address second) {
    boolean sameRoot = first.root().equals(second.root()) || (first.isInResource()
        && second.isInResource()
        && Arrays.equals(((Instruction) first.root()).operands(), ((Instruction) second.root()).operands()));
    return sameRoot && first.offset().isPast(second.offset(), 0);
  }
}
