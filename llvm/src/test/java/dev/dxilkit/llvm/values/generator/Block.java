package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A basic block: its text, and what it does. */
final class Block {
  final String label;
  final List<String> lines = new ArrayList<>();
  final List<Consumer<Evaluation>> actions = new ArrayList<>();
  /** Where a thread goes next, or null to return. */
  Function<Evaluation, Block> successor = thread -> null;

  private final List<Value> phis = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();

  private record Edge(Block from, List<Value> values) {}

  Block(String label, List<Type> phiTypes) {
    this.label = label;
    for (Type type : phiTypes) {
      String name = "%" + label + "." + phis.size();
      phis.add(new Value(type, name, thread -> thread.values.get(name)));
    }
  }

  List<Value> phis() {
    return phis;
  }

  /** Records an edge, with a value for each phi, and returns the operand that names this block. */
  String enter(Block from, List<Value> values) {
    edges.add(new Edge(from, values));
    return "label %" + label;
  }

  Block run(Evaluation thread, Block previous) {
    if (!phis.isEmpty()) {
      Edge taken = edges.stream().filter(edge -> edge.from().equals(previous)).findFirst().orElseThrow();
      List<List<BigInteger>> incoming = taken.values().stream().map(value -> value.lanes(thread)).toList();
      for (int i = 0; i < phis.size(); i++) {
        thread.values.put(phis.get(i).name(), incoming.get(i));
      }
    }
    actions.forEach(action -> action.accept(thread));
    return successor.apply(thread);
  }

  @Override
  public String toString() {
    return Stream.concat(IntStream.range(0, phis.size()).mapToObj(this::phi), lines.stream())
        .collect(joining("\n  ", label + ":\n  ", "\n"));
  }

  private String phi(int index) {
    return phis.get(index).name() + " = phi " + phis.get(index).type() + edges.stream()
        .map(edge -> " [ " + edge.values().get(index).name() + ", %" + edge.from().label + " ]").collect(joining(","));
  }
}
