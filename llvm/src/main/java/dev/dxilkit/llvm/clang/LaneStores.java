package dev.dxilkit.llvm.clang;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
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
 * Stores only the lanes of a vector that change. For {@code v[i] = x} clang loads the vector, inserts the lane and
 * stores the whole, by which threads that share the memory would undo each other's writes.
 */
final class LaneStores {
  private final Unit unit;
  private final IrBuilder builder;
  private final Addresses addresses;

  private LaneStores(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
    this.addresses = new Addresses(unit);
  }

  /** Narrows stores, except to a thread's own memory and to typed resources, whose elements DXIL stores whole. */
  static void narrow(Unit unit) {
    LaneStores pass = new LaneStores(unit);
    // A store may build on the value of the one before it, so that one must still be there.
    for (Instruction store : unit.inventory().all(Inventory.Kind.VECTOR_STORE).reversed()) {
      Value data = store.operand(0);
      if ((is(data, Opcode.INSERTELEMENT) || is(data, Opcode.SHUFFLEVECTOR))
          && data.type().scalar().bits() % Short.SIZE == 0 && store.atomic() == null) {
        pass.narrow(store);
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

  private void storeLane(Instruction whole, Value lane, Value index) {
    builder.store(lane, builder.gep(0, lane.type(), whole.pointer(), index), 0);
  }

  /** The vectors that are known to be what lies at the address: loaded from it or stored to it since the last write. */
  private Set<Value> contentsBefore(Instruction store, Address address) {
    Set<Value> contents = new HashSet<>();
    for (Instruction earlier = store.previous(); earlier != null; earlier = earlier.previous()) {
      boolean load = earlier.opcode() == Opcode.LOAD;
      if (load || earlier.opcode() == Opcode.STORE) {
        Address other = addresses.of(earlier.pointer());
        if (isSame(address, other)) {
          contents.add(load ? earlier : earlier.operand(0));
        }
        if (!load && !isPrivate(other)) {
          break;
        }
      } else if (earlier.opcode() == Opcode.ATOMICRMW || earlier.opcode() == Opcode.CMPXCHG
          || (earlier.calledFunction() instanceof Function callee && unit.hasEffect(callee))) {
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
