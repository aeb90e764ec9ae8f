package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Declares variables and buffers as they are first needed, and gives pointers to whole objects in them. */
final class Storage {
  private static final Type POINTER = Type.address("ptr");
  private static final int ELEMENTS_PER_THREAD = 2;

  private enum Kind {
    LOCAL, SECOND_LOCAL, STATIC, TABLE, SHARED, STRUCTURED, RW_STRUCTURED, TYPED, RW_TYPED, CONSTANTS
  }

  private final Code code;
  private final Dice dice;
  private final Operands operands;
  private final Bindings bindings;
  private final Pointers pointers;
  private final Shapes variables;
  /** A shape that several kinds have, so that there are objects to copy and to choose between. */
  private final Shape common;
  private final Map<Kind, Supplier<Place>> declared = new EnumMap<>(Kind.class);
  /** A program keeps to a few kinds, so that what it stores is loaded again. */
  private final List<Kind> kinds;

  Storage(Code code, Operands operands, Bindings bindings, Pointers pointers) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
    this.bindings = bindings;
    this.pointers = pointers;
    variables = new Shapes(code, Shapes.Use.VARIABLE);
    common = new Shapes(code, Shapes.Use.STRUCTURED_BUFFER).any(2);
    kinds = Stream.generate(() -> dice.oneOf(Kind.values())).limit(3).toList();
  }

  Place any() {
    Kind kind = dice.pick(kinds);
    dice.apart(seed -> declared.computeIfAbsent(kind, absent -> code.inPrologue(() -> declare(absent))));
    return declared.get(kind).get();
  }

  private Supplier<Place> declare(Kind kind) {
    return switch (kind) {
      case LOCAL, SECOND_LOCAL -> local();
      case STATIC -> global(true);
      case TABLE -> global(false);
      case SHARED -> shared();
      case STRUCTURED -> buffers("StructuredBuffer", "dx.RawBuffer", common, ", 0, 0");
      case RW_STRUCTURED -> buffers("RWStructuredBuffer", "dx.RawBuffer", common, ", 1, 0");
      case TYPED -> buffers("Buffer", "dx.TypedBuffer", variables.texel(), ", 0, 0, 0");
      case RW_TYPED -> buffers("RWBuffer", "dx.TypedBuffer", variables.texel(), ", 1, 0, 0");
      case CONSTANTS -> constants();
    };
  }

  private Shape variableShape() {
    return switch (dice.below(6)) {
      case 0 -> common;
      case 1 -> variables.array(common, 2);
      // The optimizer makes tables of bytes, and slices of structs.
      case 2 -> variables.array(variables.leaf(Type.I8), 2 + dice.below(12));
      default -> variables.any(3);
    };
  }

  private Supplier<Place> local() {
    Shape shape = variableShape();
    Value address = Value.of(bindings.allocate(shape.ir().size()));
    return cleared(new Place(code.define(POINTER, "alloca " + shape.text(), address.meaning()), shape, true, false));
  }

  private Supplier<Place> shared() {
    Shape own = variableShape();
    int threads = code.target.groupSize();
    Shape all = threads == 1 ? own : variables.array(own, threads);
    String name = code.name("@shared");
    code.definitions.add(name + " = " + dice.oneOf("external hidden addrspace(3) global " + all.text(),
        "internal addrspace(3) global " + all.text() + " undef"));
    int address = bindings.allocate(all.ir().size());
    Place whole = new Place(Value.address(Type.address("ptr addrspace(3)"), name, thread -> address), all, true, false);
    return cleared(threads == 1 ? whole : pointers.element(whole, operands.below(code.id, threads)));
  }

  private Supplier<Place> cleared(Place place) {
    pointers.fill(place, Value.splat(Type.I8, dice.oneOf(0, 0, 0x3C)), Value.of(place.shape().ir().size()));
    return () -> place;
  }

  private Supplier<Place> global(boolean writable) {
    Shape shape = variableShape();
    String name = code.name("@global");
    int address = bindings.allocate(shape.ir().size());
    List<Consumer<Evaluation>> stores = new ArrayList<>();
    code.definitions.add(name + " = internal " + (writable ? "global " : "constant ")
        + initializer(shape, address, stores));
    code.current().actions.addAll(stores);
    Place place = new Place(Value.address(POINTER, name, thread -> address), shape, writable, false);
    return () -> place;
  }

  private String initializer(Shape shape, int address, List<Consumer<Evaluation>> stores) {
    if (shape.leaf() != null) {
      Value value = operands.constant(shape.leaf());
      stores.add(thread -> thread.store(value.type(), address, value.lanes(thread)));
      return value.toString();
    }
    if (dice.percent(15)) {
      stores.add(thread -> thread.fill(address, shape.ir().size(), 0));
      return shape.text() + " zeroinitializer";
    }
    String text = shape.pattern();
    for (Shape.Member member : shape.members()) {
      text = text.replaceFirst("MEMBER", initializer(member.shape(), address + member.offset(), stores));
    }
    return shape.text() + " " + text;
  }

  /** An array of two buffers, and a third by itself. */
  private Supplier<Place> buffers(String kind, String typeName, Shape element, String flags) {
    Type type = Type.address("target(\"" + typeName + "\", " + element.text() + flags + ")");
    List<Bindings.Resource> all = Stream
        .generate(() -> bindings.add(kind, element, ELEMENTS_PER_THREAD * Evaluation.THREADS)).limit(3).toList();
    Value first = code.multiply(code.id, ELEMENTS_PER_THREAD);
    return () -> {
      Value handle = handle(type, all);
      Value index = code.add(first, operands.index(ELEMENTS_PER_THREAD));
      Value pointer = code.map(POINTER, code.callOverload(POINTER, "dx.resource.getpointer", handle, index),
          lane -> lane.unsigned(0).add(lane.unsigned(1).multiply(BigInteger.valueOf(element.ir().size()))), handle,
          index);
      return new Place(pointer, element, kind.startsWith("RW"), true);
    };
  }

  private Value handle(Type type, List<Bindings.Resource> all) {
    return switch (dice.below(7)) {
      case 0, 1 -> bindings.handle(type, all.get(2).register(), 1, Value.of(0), thread -> all.get(2).address());
      case 2 -> pointers.either(handle(type, all), handle(type, all));
      case 3 -> throughMemory(handle(type, all));
      default -> {
        Value index = operands.index(2);
        yield bindings.handle(type, all.getFirst().register(), 2, index,
            thread -> all.get(index.number(thread)).address());
      }
    };
  }

  private Value throughMemory(Value handle) {
    String slot;
    if (dice.percent(50)) {
      slot = code.inPrologue(() -> code.aggregate("ptr", "alloca " + handle.type()));
    } else {
      String name = code.name("@handle");
      code.definitions.add(name + " = internal global " + handle.type() + " poison");
      slot = "ptr " + name;
    }
    code.write("store " + handle + ", " + slot);
    return code.define(handle.type(), "load " + handle.type() + ", " + slot, handle.meaning());
  }

  /** Each member is a global, which metadata ties to the buffer. */
  private Supplier<Place> constants() {
    Shape shape = new Shapes(code, Shapes.Use.CONSTANT_BUFFER).struct(3);
    Bindings.Resource resource = bindings.add("ConstantBuffer", shape, 1);
    Type type = Type.address("target(\"dx.CBuffer\", " + shape.declared() + ")");
    code.definitions.add("@constants.cb = global " + type + " poison");
    code.write(
        "store " + bindings.handle(type, resource.register(), 1, Value.of(0), thread -> 0) + ", ptr @constants.cb");
    List<Place> members = new ArrayList<>();
    for (Shape.Member member : shape.members()) {
      String name = code.name("@constant");
      code.definitions.add(name + " = external hidden addrspace(2) global " + member.shape().declared());
      members.add(new Place(
          Value.address(Type.address("ptr addrspace(2)"), name, thread -> resource.address() + member.offset()),
          member.shape(), false, true));
    }
    code.definitions.add("!hlsl.cbs = !{!2}\n!2 = !{ptr @constants.cb"
        + members.stream().map(member -> ", " + member.pointer()).collect(joining()) + "}");
    return () -> dice.pick(members);
  }
}
