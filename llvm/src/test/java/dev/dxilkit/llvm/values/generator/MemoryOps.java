package dev.dxilkit.llvm.values.generator;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes loads, stores and copies. None reads padding. */
final class MemoryOps {
  private final Code code;
  private final Dice dice;
  private final Operands operands;
  private final Pointers pointers;
  private final Storage storage;
  private final BufferIntrinsics intrinsics;
  private final Consumer<Value> output;

  MemoryOps(Code code, Operands operands, Bindings bindings, Consumer<Value> output) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
    this.output = output;
    pointers = new Pointers(code, operands);
    storage = new Storage(code, operands, bindings, pointers);
    intrinsics = new BufferIntrinsics(code, operands, bindings, output);
  }

  void any() {
    int choice = dice.below(13);
    if (choice == 12) {
      intrinsics.any();
      return;
    }
    Place place = place(choice < 8 ? 90 : 40);
    if (!place.writable() || choice < 3) {
      load(place);
      return;
    }
    switch (choice) {
      case 8 -> pointers.fill(place, dice.percent(50) ? Value.splat(Type.I8, 0) : operands.any(Type.I8), length(place));
      case 9, 10 -> twin(place).ifPresent(source -> copy(source, place));
      case 11 -> walk(place);
      case 7 -> updateLanes(place);
      default -> store(place);
    }
    if (!place.inBuffer()) {
      load(descend(place, 100));
    }
  }

  private Place place(int depthChance) {
    Place place = descend(storage.any(), depthChance / 2);
    if (dice.percent(15)) {
      Place first = place;
      place = twin(first).filter(other -> other.pointer().type().equals(first.pointer().type()))
          .map(other -> new Place(pointers.either(first.pointer(), other.pointer()), first.shape(),
              first.writable() && other.writable(), first.inBuffer() || other.inBuffer()))
          .orElse(first);
    }
    return descend(place, depthChance);
  }

  private Place descend(Place start, int chance) {
    Place place = start;
    while (!place.shape().members().isEmpty() && dice.percent(place.shape().leaf() == null ? chance : 30)) {
      place = pointers.member(place);
    }
    return place;
  }

  /** Looks for another object of the same shape. */
  private Optional<Place> twin(Place wanted) {
    for (int attempt = 0; attempt < 3; attempt++) {
      Place place = storage.any();
      while (!place.shape().equals(wanted.shape()) && contains(place.shape(), wanted.shape())) {
        place = pointers.member(place);
      }
      if (place.shape().equals(wanted.shape())) {
        return Optional.of(place);
      }
    }
    return Optional.empty();
  }

  private static boolean contains(Shape outer, Shape inner) {
    return outer.equals(inner) || outer.members().stream().anyMatch(member -> contains(member.shape(), inner));
  }

  /** Mostly the object's own type, and else another for some bytes at its start, as the optimizer makes of copies. */
  private Type accessType(Place place, boolean writes) {
    Shape shape = place.shape();
    if (shape.leaf() != null && dice.percent(70)) {
      return shape.leaf();
    }
    List<Integer> ends = shape.scalars().map(scalar -> scalar.offset() + scalar.shape().ir().size())
        .filter(end -> end <= Math.min(shape.solidBytes(), 32)).toList();
    int size = dice.pick(ends);
    if (dice.percent(20) && !(writes && place.inBuffer())) {
      size = 1 + dice.below(size);
    }
    int bytes = size;
    return dice.pick(Stream.of(Type.I8, Type.integer(16), Type.I32, Type.FLOAT, Type.I64, Type.DOUBLE,
        Type.integer(8 * Math.min(bytes, 16))).filter(scalar -> bytes % scalar.bytes() == 0)
        .map(scalar -> scalar.vector(scalar.bytes() == bytes ? 0 : bytes / scalar.bytes())).toList());
  }

  private void load(Place place) {
    Type type = accessType(place, false);
    Value value = load(place, type);
    output.accept(value);
    // Random bits are too often denormals to compute with.
    if (!type.isFloat()) {
      operands.offer(value);
    }
  }

  private Value load(Place place, Type type) {
    return code.define(type, "load " + type + ", " + place.pointer() + ", align 1",
        thread -> thread.load(type, place.pointer().number(thread)));
  }

  /** How clang assigns to lanes. A store in between is undone, so the compiler may not store the new lanes alone. */
  private void updateLanes(Place start) {
    Place place = start;
    while (place.shape().leaf() == null) {
      place = pointers.member(place);
    }
    Type type = place.shape().leaf();
    Value value = load(place, type);
    for (int i = dice.below(2); i < 2 && type.lanes() > 0; i++) {
      value = operands.insert(value, operands.withoutNan(operands.any(type.scalar())), operands.index(type.lanes()));
    }
    if (dice.percent(30)) {
      store(descend(place, 100));
    }
    store(place, value);
  }

  private void store(Place place) {
    store(place, operands.withoutNan(operands.any(accessType(place, true))));
  }

  private void store(Place place, Value value) {
    code.perform("store " + value + ", " + place.pointer() + ", align 1",
        thread -> thread.store(value.type(), place.pointer().number(thread), value.lanes(thread)));
  }

  /** The whole object or, as the optimizer makes of loops, some of an array's elements. */
  private Value length(Place place) {
    Shape shape = place.shape();
    if (!shape.isIndexed() || shape.leaf() != null || dice.percent(60)) {
      return Value.of(shape.leaf() == null ? shape.ir().size() : shape.leaf().bytes());
    }
    Value count = operands.index(shape.members().size() + 1);
    return count.isConstant()
        ? Value.of(Integer.parseInt(count.name()) * shape.stride())
        : code.multiply(count, shape.stride());
  }

  /** Two objects of one shape are either the same or apart, which is what {@code memcpy} asks. */
  private void copy(Place from, Place to) {
    Shape shape = to.shape();
    if (shape.leaf() == null && dice.percent(30)) {
      String value = code.aggregate(shape.text(), "load " + shape.text() + ", " + from.pointer() + ", align 1");
      code.perform("store " + value + ", " + to.pointer() + ", align 1",
          thread -> thread.copy(from.pointer().number(thread), to.pointer().number(thread), shape.ir().size()));
    } else if (shape.leaf() == null && shape.isIndexed() && dice.percent(30)) {
      int up = dice.below(2) * shape.stride();
      move("memmove", pointers.advance(from.pointer(), shape.stride() - up), pointers.advance(to.pointer(), up),
          Value.of(shape.ir().size() - shape.stride()));
    } else {
      move(dice.oneOf("memcpy", "memmove"), from.pointer(), to.pointer(), length(to));
    }
  }

  private void move(String name, Value from, Value to, Value length) {
    code.perform(code.callOverload("void", name, to, from, length, Value.splat(Type.I1, 0)),
        thread -> thread.copy(from.number(thread), to.number(thread), length.number(thread)));
  }

  /** Stores to each element of an array, in a loop whose phi is the pointer. */
  private void walk(Place array) {
    Shape shape = array.shape();
    if (!shape.isIndexed()) {
      store(array);
      return;
    }
    Block loop = code.block(List.of(array.pointer().type(), Type.I32));
    Block end = code.block(List.of());
    code.jump(loop, List.of(array.pointer(), Value.of(shape.members().size())));
    code.open(loop);
    Value pointer = loop.phis().getFirst();
    store(array.part(pointer, shape.members().getFirst().shape()));
    Value left = code.add(loop.phis().getLast(), Value.of(-1));
    Value more = code.isNotZero(left);
    code.branch(more, loop, List.of(pointers.advance(pointer, shape.stride()), left), end, List.of());
    code.open(end);
  }
}
