package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The resources of a program, with their contents before and after the dispatch. */
final class Bindings {
  private static final Type WORDS = Type.address("target(\"dx.RawBuffer\", i32, 1, 0)");

  private final Code code;
  private final List<Resource> resources = new ArrayList<>();
  private final List<Integer> input = new ArrayList<>();
  private final Value inputHandle;
  private final Value outputHandle;
  private int outputSize;
  private byte[] memory = new byte[0];

  /**
   * Elements in the evaluation's memory.
   *
   * @param kind its kind in a pipeline file
   * @param register one of its own, whatever its class
   */
  record Resource(String kind, int register, Shape element, int length, int address) {}

  Bindings(Code code) {
    this.code = code;
    inputHandle = code.inPrologue(() -> handle(WORDS, 0, 1, Value.of(0), thread -> 0));
    outputHandle = code.inPrologue(() -> handle(WORDS, 1, 1, Value.of(0), thread -> 0));
  }

  /** Returns the address of fresh memory with random contents. */
  int allocate(int size) {
    int address = memory.length;
    memory = Arrays.copyOf(memory, address + size);
    for (int i = address; i < memory.length; i++) {
      memory[i] = (byte) code.dice.below(256);
    }
    return address;
  }

  Resource add(String kind, Shape element, int length) {
    resources.add(new Resource(kind, 2 + resources.size(), element, length, allocate(element.ir().size() * length)));
    return resources.getLast();
  }

  Value handle(Type type, int register, int range, Value index, ToIntFunction<Evaluation> address) {
    List<Value> arguments = new ArrayList<>(List.of(Value.of(0), Value.of(register), Value.of(range), index));
    if (code.target.clang() == 21) {
      arguments.add(Value.splat(Type.I1, index.isConstant() ? 0 : 1));
    } else if (!index.isConstant()) {
      arguments.set(3,
          code.define(Type.I32, code.call(Type.I32, "dx.resource.nonuniformindex", index), index.meaning()));
    }
    arguments.add(Value.address(Type.address("ptr"), "null", thread -> 0));
    return code.define(type, code.callOverload(type, "dx.resource.handlefrombinding", arguments.toArray(Value[]::new)),
        thread -> List.of(BigInteger.valueOf(address.applyAsInt(thread))));
  }

  /** Reads 32 bits of each thread's own number. */
  Value input(List<BigInteger> numbers, int firstBit) {
    Value pointer = word(inputHandle, input.size());
    numbers.forEach(number -> input.add(number.shiftRight(firstBit).intValue()));
    return code.map(Type.I32, "load i32, " + pointer, lane -> numbers.get(lane.thread().id).shiftRight(firstBit));
  }

  void output(Value word) {
    int first = outputSize;
    outputSize += Evaluation.THREADS;
    code.perform("store " + word + ", " + word(outputHandle, first),
        thread -> thread.output.put(first + thread.id, word.number(thread)));
  }

  private Value word(Value handle, int first) {
    Value index = code.add(code.id, Value.of(first));
    return code.define(Type.address("ptr"), code.callOverload("ptr", "dx.resource.getpointer", handle, index),
        index.meaning());
  }

  /** Evaluates the program, and returns a pipeline file that expects its results. */
  String pipeline() {
    byte[] after = memory.clone();
    Map<Integer, Integer> output = new HashMap<>();
    for (int id = 0; id < Evaluation.THREADS; id++) {
      code.evaluate(new Evaluation(id, after, output));
    }
    PipelineFile file = new PipelineFile(Evaluation.THREADS / code.target.groupSize());
    String words = "Format: Hex32, Stride: 4";
    List<Integer> inputs = input.isEmpty() ? List.of(0) : input;
    file.add("In", "RWStructuredBuffer", 0, words, inputs, inputs);
    file.add("Out", "RWStructuredBuffer", 1, words, Collections.nCopies(outputSize + 1, 0),
        IntStream.rangeClosed(0, outputSize).mapToObj(i -> output.getOrDefault(i, 0)).toList());
    for (Resource resource : resources) {
      int size = resource.element().real().size();
      boolean typed = resource.kind().matches("(RW)?Buffer");
      int unit = typed ? Math.min(resource.element().real().alignment(), Integer.BYTES) : Short.BYTES;
      file.add("R" + resource.register(), resource.kind(), resource.register(),
          "Format: Hex" + 8 * unit + (typed ? ", Channels: " + size / unit : ", Stride: " + size),
          contents(resource, memory, unit), contents(resource, after, unit));
    }
    return file.toString();
  }

  /** A resource in Direct3D's layout, as numbers of {@code unit} bytes. */
  private static List<Integer> contents(Resource resource, byte[] memory, int unit) {
    Shape element = resource.element();
    byte[] bytes = new byte[element.real().size() * resource.length()];
    for (Shape.Member scalar : element.scalars().toList()) {
      for (int i = 0; i < resource.length(); i++) {
        System.arraycopy(memory, resource.address() + i * element.ir().size() + scalar.offset(), bytes,
            i * element.real().size() + scalar.realOffset(), scalar.shape().ir().size());
      }
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return IntStream.range(0, bytes.length / unit)
        .mapToObj(i -> unit == Short.BYTES ? Short.toUnsignedInt(buffer.getShort(i * unit)) : buffer.getInt(i * unit))
        .toList();
  }
}
