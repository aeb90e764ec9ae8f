package dev.dxilkit.compiler.memory;

import dev.dxilkit.compiler.layout.Location;
import dev.dxilkit.compiler.layout.Offset;
import dev.dxilkit.compiler.rewrite.Bits;
import dev.dxilkit.compiler.unit.Unit;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads and stores scalars of any type, by way of those that the memory has at the same bytes. */
final class ScalarAccess {
  private final Unit unit;
  private final IrBuilder builder;
  private final Bits bits;
  private final Map<Instruction, Value> guards = new HashMap<>();

  /** A scalar of a whole number of bytes, at a position in the value being accessed. */
  record Slot(long position, Type type) {}

  /**
   * The bytes of a slot that lie in one scalar of the memory, or in padding.
   *
   * @param start the first of them, counted within the slot
   */
  private record Piece(int slot, int start, int size, @Nullable Location location) {}

  ScalarAccess(Unit unit, IrBuilder builder) {
    this.unit = unit;
    this.builder = builder;
    this.bits = new Bits(builder);
  }

  /** The stores emitted so far that must run only under a condition. */
  Map<Instruction, Value> guards() {
    return guards;
  }

  private List<Piece> pieces(Instruction access, Memory memory, Offset offset, List<Slot> slots) {
    List<Piece> pieces = new ArrayList<>(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      int size = Location.bytesOf(slot.type());
      int start = 0;
      while (start < size) {
        Location location = memory.locate(builder, offset.plus(slot.position() + start), slot.type());
        if (location != null && size < location.size() && location.start().step() % location.size() != 0) {
          throw unit.error(access, "a computed index selects part of a " + location.scalar() + " in memory, which "
              + "DXIL can only address whole");
        }
        int taken = location == null ? 1 : Math.min(size - start, location.size() - location.skip());
        pieces.add(new Piece(i, start, taken, location));
        start += taken;
      }
    }
    return pieces;
  }

  List<Value> load(Instruction access, Memory memory, Offset offset, List<Slot> slots) {
    List<Piece> pieces = pieces(access, memory, offset, slots);
    List<Location> locations = new ArrayList<>(pieces.size());
    for (Piece piece : pieces) {
      if (piece.location() != null) {
        locations.add(piece.location());
      }
    }
    Iterator<Value> loaded = (locations.isEmpty() ? List.<Value>of() : memory.read(builder, locations)).iterator();
    List<Value> values = new ArrayList<>(slots.size());
    List<Value> parts = new ArrayList<>();
    for (Piece piece : pieces) {
      Location location = piece.location();
      if (location == null) {
        parts.add(Constants.poison(Types.I8));
      } else if (piece.size() == location.size()) {
        parts.add(loaded.next());
      } else {
        parts.add(bits.slice(loaded.next(), location.skip() * Byte.SIZE, integerOf(piece.size())));
      }
      Type type = slots.get(piece.slot()).type();
      if (piece.start() + piece.size() == Location.bytesOf(type)) {
        values.add(bits.join(parts, type));
        parts.clear();
      }
    }
    return values;
  }

  void store(Instruction access, Memory memory, Offset offset, List<Slot> slots, List<Value> values) {
    List<Location> locations = new ArrayList<>();
    List<Value> scalars = new ArrayList<>();
    for (Piece piece : pieces(access, memory, offset, slots)) {
      Location location = piece.location();
      if (location == null) {
        continue;
      }
      Value value = values.get(piece.slot());
      boolean whole = piece.size() == location.size();
      Value part = bits.slice(value, piece.start() * Byte.SIZE, whole ? location.scalar() : integerOf(piece.size()));
      // Copies of whole structs, which cover padding too, are made with integers.
      Value valid = value.type() instanceof IntType ? location.valid() : null;
      if (whole && valid == null) {
        locations.add(location);
        scalars.add(part);
        continue;
      }
      Instruction store = memory.write(builder, List.of(location),
          List.of(whole ? part : merged(memory, location, part)));
      if (valid != null) {
        guards.put(store, valid);
      }
    }
    if (!locations.isEmpty()) {
      memory.write(builder, locations, scalars);
    }
  }

  /** The scalar at a location, with some of its bytes replaced. */
  private Value merged(Memory memory, Location location, Value part) {
    Value old = memory.read(builder, List.of(location)).getFirst();
    int end = location.skip() + Location.bytesOf(part.type());
    List<Value> parts = new ArrayList<>();
    if (location.skip() > 0) {
      parts.add(bits.slice(old, 0, integerOf(location.skip())));
    }
    parts.add(part);
    if (end < location.size()) {
      parts.add(bits.slice(old, end * Byte.SIZE, integerOf(location.size() - end)));
    }
    return bits.join(parts, location.scalar());
  }

  private static Type integerOf(int bytes) {
    return Types.integer(bytes * Byte.SIZE);
  }
}
