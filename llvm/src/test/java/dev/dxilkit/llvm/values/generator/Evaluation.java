package dev.dxilkit.llvm.values.generator;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The state of one thread, as a program is evaluated directly. All memory is laid out as the IR addresses it. */
final class Evaluation {
  /** The threads in a dispatch. None touches what another writes, so they are evaluated one by one. */
  static final int THREADS = 8;

  final int id;
  final Map<String, List<BigInteger>> values = new HashMap<>();
  /** The words that the dispatch has put out, by index. */
  final Map<Integer, Integer> output;
  private final byte[] memory;

  Evaluation(int id, byte[] memory, Map<Integer, Integer> output) {
    this.id = id;
    this.memory = memory;
    this.output = output;
  }

  List<BigInteger> load(Type type, int address) {
    return type.split(Type.I8.join(IntStream.range(0, type.bytes())
        .mapToObj(i -> BigInteger.valueOf(Byte.toUnsignedInt(memory[address + i]))).toList()));
  }

  void store(Type type, int address, List<BigInteger> lanes) {
    BigInteger bits = type.join(lanes);
    for (int i = 0; i < type.bytes(); i++) {
      memory[address + i] = bits.shiftRight(8 * i).byteValue();
    }
  }

  void copy(int from, int to, int length) {
    System.arraycopy(memory, from, memory, to, length);
  }

  void fill(int from, int length, int value) {
    Arrays.fill(memory, from, from + length, (byte) value);
  }

  /** The program has more than one right result, so it proves nothing. */
  static final class Ambiguous extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
