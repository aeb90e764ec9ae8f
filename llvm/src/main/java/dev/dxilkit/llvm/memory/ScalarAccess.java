package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.rewrite.Bits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads and stores scalars of any type, by way of those that the memory has at the same bytes. */
final class ScalarAccess {
  private final IrBuilder builder;
  private final Bits bits;
  private final Map<Instruction, Value> guards = new HashMap<>();

  /** A scalar of a whole number of bytes, at a position in the value being accessed. */
  record Slot(long position, Type type) {}

  /**
   * The bytes of a slot that lie in one scalar of the memory, or in padding.
   *
   * @param start the first of them, counted within the slot
   * @param shift for a single byte whose place in the scalar is computed, how many bits come before it
   */
  private record Piece(int slot, int start, int size, @Nullable Location location, @Nullable Value shift) {}

  ScalarAccess(IrBuilder builder) {
    this.builder = builder;
    this.bits = new Bits(builder);
  }

  /** The stores emitted so far that must run only under a condition. */
  Map<Instruction, Value> guards() {
    return guards;
  }

  private List<Piece> pieces(Memory memory, Offset offset, List<Slot> slots) {
    List<Piece> pieces = new ArrayList<>(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      int size = Location.bytesOf(slot.type());
      int start = 0;
      while (start < size) {
        Location location = memory.locate(builder, offset.plus(slot.position() + start), slot.type());
        if (location != null && size < location.size() && !location.isAligned()) {
          pieces.add(computedByte(i, start++, location));
        } else {
          int taken = location == null ? 1 : Math.min(size - start, location.size() - location.skip());
          pieces.add(new Piece(i, start, taken, location, null));
          start += taken;
        }
      }
    }
    return pieces;
  }

  private Piece computedByte(int slot, int start, Location location) {
    Value bytes = location.offset().in(builder, 1);
    Value index = builder.binary(Opcode.UDIV, bytes, location.size());
    Value shift = builder.binary(Opcode.MUL, builder.binary(Opcode.UREM, bytes, location.size()), Byte.SIZE);
    Location scalar = new Location(Offset.ZERO.plus(index, location.size()), location.scalar(), 0, location.valid());
    return new Piece(slot, start, 1, scalar, builder.resize(shift, integerOf(location.size()), false));
  }

  List<Value> load(Memory memory, Offset offset, List<Slot> slots) {
    List<Piece> pieces = pieces(memory, offset, slots);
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
      } else if (piece.shift() instanceof Value shift) {
        Value shifted = builder.binary(Opcode.LSHR, bits.convert(loaded.next(), shift.type()), shift);
        parts.add(builder.resize(shifted, Types.I8, false));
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

  void store(Memory memory, Offset offset, List<Slot> slots, List<Value> values) {
    List<Location> locations = new ArrayList<>();
    List<Value> scalars = new ArrayList<>();
    for (Piece piece : pieces(memory, offset, slots)) {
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
          List.of(whole ? part : merged(memory, location, part, piece.shift())));
      if (valid != null) {
        guards.put(store, valid);
      }
    }
    if (!locations.isEmpty()) {
      memory.write(builder, locations, scalars);
    }
  }

  /** The scalar at a location, with some of its bytes replaced. */
  private Value merged(Memory memory, Location location, Value part, @Nullable Value shift) {
    Value old = memory.read(builder, List.of(location)).getFirst();
    if (shift != null) {
      Value mask = builder.binary(Opcode.SHL, Constants.integer(shift.type(), 0xFF), shift);
      Value kept = builder.binary(Opcode.AND, bits.convert(old, shift.type()), builder.binary(Opcode.XOR, mask, -1));
      Value placed = builder.binary(Opcode.SHL, builder.resize(part, shift.type(), false), shift);
      return bits.convert(builder.binary(Opcode.OR, kept, placed), location.scalar());
    }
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
