package dev.dxilkit.executor.decode;

import dev.dxilkit.executor.machine.Branch;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Edge;
import dev.dxilkit.executor.step.Control;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Decodes the jumps of one function, with the copies that its phis need. */
final class Jumps {
  private final StepEmitter emitter;
  private final Values values;
  private final Blame blame;
  private final BlockOrder order;
  private final int firstBlock;

  /** For each block, and each that jumps to it, the values of its phis. */
  private final Map<BasicBlock, Map<BasicBlock, Map<Instruction, Value>>> incoming = new HashMap<>();

  Jumps(StepEmitter emitter, Values values, Blame blame, BlockOrder order, int firstBlock) {
    this.blame = blame;
    this.emitter = emitter;
    this.values = values;
    this.order = order;
    this.firstBlock = firstBlock;
  }

  /** Gives a block's phis their registers, which must happen before any jump is decoded. */
  void declarePhis(BasicBlock block) {
    Map<BasicBlock, Map<Instruction, Value>> edges = new HashMap<>();
    incoming.put(block, edges);
    for (Instruction phi = block.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
      emitter.at(phi);
      values.define(phi, emitter.cells(phi.type()));
      blame.declare(phi);
      for (int i = 0; i < phi.operandCount(); i++) {
        edges.putIfAbsent(phi.incomingBlock(i), new LinkedHashMap<>());
        Objects.requireNonNull(edges.get(phi.incomingBlock(i))).put(phi, phi.operand(i));
      }
    }
  }

  /** Decodes the end of an iteration, from where threads go back to the loop's header. */
  void turn(BasicBlock header) {
    emitter.at(header.terminator());
    emitter.add(Control.ITERATION);
    emitter.add(new Branch(new Edge(firstBlock + order.placeOf(header))));
  }

  /** Decodes a {@code br} or a {@code switch}. */
  void decode(Instruction jump) {
    if (jump.operandCount() == 1) {
      emitter.add(new Branch(edge(jump, 0)));
      return;
    }
    blame.require(values.scalar(jump.operand(0)), "branches on");
    TreeMap<Long, Edge> cases = new TreeMap<>();
    if (jump.opcode() == Opcode.BR) {
      cases.put(0L, edge(jump, 2));
    } else {
      for (int i = 2; i < jump.operandCount(); i += 2) {
        cases.put(Values.bits((Constant) jump.operand(i)), edge(jump, i + 1));
      }
    }
    emitter.add(new Branch(values.scalar(jump.operand(0)), cases, edge(jump, 1)));
  }

  private Edge edge(Instruction jump, int operand) {
    BasicBlock to = (BasicBlock) jump.operand(operand);
    Map<Instruction, Value> phis = Objects.requireNonNull(incoming.get(to)).getOrDefault(jump.block(), Map.of());
    Map<Integer, Integer> sources = new LinkedHashMap<>();
    for (Instruction phi = to.first(); phi != null && phi.opcode() == Opcode.PHI; phi = phi.next()) {
      Value value = phis.get(phi);
      if (value == null) {
        throw new Refusal("a phi of the target has no value for this edge");
      }
      Cell[] from = values.of(value);
      Cell[] into = values.of(phi);
      for (int i = 0; i < into.length; i++) {
        sources.put(into[i].low(), from[i].low());
        blame.join(into[i], from[i], sources);
        if (into[i].isWide()) {
          sources.put(into[i].high(), from[i].high());
        }
      }
    }
    return new Edge(firstBlock + order.destination(jump.block(), to), inSequence(sources));
  }

  /** Phis take their values all at once, so a source that is itself overwritten is saved first. */
  private int[] inSequence(Map<Integer, Integer> sources) {
    Deque<Integer> copies = new ArrayDeque<>();
    for (Map.Entry<Integer, Integer> copy : sources.entrySet()) {
      int source = copy.getValue();
      if (source == copy.getKey()) {
        continue;
      }
      if (sources.containsKey(source)) {
        int saved = emitter.register();
        copies.addFirst(saved);
        copies.addFirst(source);
        source = saved;
      }
      copies.addLast(source);
      copies.addLast(copy.getKey());
    }
    int[] pairs = new int[copies.size()];
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = copies.removeFirst();
    }
    return pairs;
  }
}
