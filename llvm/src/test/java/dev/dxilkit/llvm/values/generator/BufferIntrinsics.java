package dev.dxilkit.llvm.values.generator;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Writes the loads and stores that name a buffer's element or address directly, with no pointer. */
final class BufferIntrinsics {
  private static final Value NO_OFFSET = new Value(Type.I32, "poison", Value.of(0).meaning());

  private final Code code;
  private final Dice dice;
  private final Operands operands;
  private final Bindings bindings;
  private final Consumer<Value> output;

  BufferIntrinsics(Code code, Operands operands, Bindings bindings, Consumer<Value> output) {
    this.code = code;
    this.dice = code.dice;
    this.operands = operands;
    this.bindings = bindings;
    this.output = output;
  }

  /** Reads a scalar or vector in the thread's element of a new buffer, and writes another in its place. */
  void any() {
    Shapes shapes = new Shapes(code, Shapes.Use.STRUCTURED_BUFFER);
    String kind = dice.oneOf("RWBuffer", "RWStructuredBuffer", "RWByteAddressBuffer");
    Shape element = kind.equals("RWBuffer") ? shapes.texel() : shapes.any(2);
    Bindings.Resource buffer = bindings.add(kind, element, Evaluation.THREADS);
    Shape.Member part = anyLeaf(element);
    Value offset = Value.of(part.realOffset());
    List<Value> site = switch (kind) {
      case "RWBuffer" -> List.of(handle(buffer, "TypedBuffer", element.text() + ", 1, 0, 0"), code.id);
      case "RWStructuredBuffer" -> List.of(handle(buffer, "RawBuffer", element.text() + ", 1, 0"), code.id, offset);
      default -> List.of(handle(buffer, "RawBuffer", "i8, 1, 0"),
          code.add(code.multiply(code.id, element.real().size()), offset), NO_OFFSET);
    };
    String family = kind.equals("RWBuffer") ? "typedbuffer" : "rawbuffer";
    ToIntFunction<Evaluation> address = thread -> buffer.address() + thread.id * element.ir().size() + part.offset();
    Type type = part.shape().leaf();
    String pairType = "{ " + type + ", i1 }";
    String pair = code.aggregate(pairType,
        code.callOverload(pairType, "dx.resource.load." + family, site.toArray(Value[]::new)));
    output.accept(code.define(type, "extractvalue " + pair + ", 0",
        thread -> thread.load(type, address.applyAsInt(thread))));
    Value value = operands.withoutNan(operands.any(type));
    Value[] arguments = Stream.concat(site.stream(), Stream.of(value)).toArray(Value[]::new);
    code.perform(code.callOverload("void", "dx.resource.store." + family, arguments),
        thread -> thread.store(type, address.applyAsInt(thread), value.lanes(thread)));
  }

  private Value handle(Bindings.Resource buffer, String name, String parameters) {
    return bindings.handle(Type.address("target(\"dx." + name + "\", " + parameters + ")"), buffer.register(), 1,
        Value.of(0), thread -> buffer.address());
  }

  private Shape.Member anyLeaf(Shape shape) {
    if (shape.leaf() != null) {
      return new Shape.Member(0, 0, 0, shape);
    }
    Shape.Member member = dice.pick(shape.members());
    return anyLeaf(member.shape()).within(member);
  }
}
