package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.MetadataUniquer;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The numbers by which a printed module refers to unnamed values, metadata nodes and attribute groups. */
final class Slots {
  private final MetadataUniquer uniquer = new MetadataUniquer();
  private final IdentityHashMap<TrackedValue, Integer> globals = new IdentityHashMap<>();
  private final IdentityHashMap<MdNode, Integer> nodeNumbers = new IdentityHashMap<>(64);
  private final List<MdNode> nodes = new ArrayList<>();
  private final Map<AttributeSet, Integer> groups = new LinkedHashMap<>();
  private final ArrayDeque<MdNode> toNumber = new ArrayDeque<>();
  /** By id, the numbers of the current function's unnamed values and blocks. */
  private int[] valueSlots = {};
  private int[] blockSlots = {};
  private @Nullable Function current;

  Slots(IrModule module) {
    for (GlobalVariable variable : module.variables()) {
      addGlobal(variable);
      addAttachments(variable.attachments());
    }
    for (List<MdNode> named : module.namedMetadata().values()) {
      for (MdNode node : named) {
        addNode(node);
      }
    }
    List<Function> functions = module.functions();
    for (Function function : functions) {
      addGlobal(function);
      addGroup(function.attributes().function());
    }
    for (Function function : functions) {
      addAttachments(function.attachments());
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
          addInstruction(instruction);
        }
      }
    }
  }

  private void addGlobal(GlobalValue global) {
    if (global.name().isEmpty()) {
      globals.put(global, globals.size());
    }
  }

  private void addGroup(AttributeSet set) {
    if (!set.isEmpty()) {
      groups.putIfAbsent(set, groups.size());
    }
  }

  private void addInstruction(Instruction instruction) {
    if (instruction.opcode() == Opcode.CALL) {
      addGroup(instruction.callSite().attributes().function());
      for (int i = 0; i < instruction.operandCount(); i++) {
        if (instruction.operand(i) instanceof MetadataOperand operand && operand.metadata() instanceof MdNode node) {
          addNode(node);
        }
      }
    }
    if (instruction.debugLocation() != null) {
      addNode(instruction.debugLocation());
    }
    addAttachments(instruction.attachments());
  }

  private void addAttachments(Attachments attachments) {
    for (int i = 0; i < attachments.entries().size(); i++) {
      addNode(attachments.entries().get(i).node());
    }
  }

  /** Numbers a node and then, depth first, those that it refers to. */
  private void addNode(MdNode root) {
    toNumber.push(root);
    while (!toNumber.isEmpty()) {
      MdNode node = uniquer.unique(toNumber.pop());
      if (nodeNumbers.putIfAbsent(node, nodes.size()) != null) {
        continue;
      }
      nodes.add(node);
      int[] order = node.kind().fields().isEmpty() ? null : DebugSyntax.visitOrder(node.kind());
      for (int i = (order == null ? node.size() : order.length) - 1; i >= 0; i--) {
        MdNode child = node.node(order == null ? i : order[i]);
        if (child != null) {
          toNumber.push(child);
        }
      }
    }
  }

  /** Makes a function's local names unique and numbers its unnamed values, unless it is the current one. */
  void enter(Function function) {
    if (function.equals(current)) {
      return;
    }
    current = function;
    function.makeNamesUnique();
    valueSlots = new int[function.valueIdLimit()];
    blockSlots = new int[function.blockIdLimit()];
    int next = 0;
    for (Argument argument : function.arguments()) {
      next = addLocal(argument, valueSlots, next);
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      next = addLocal(block, blockSlots, next);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        next = addLocal(instruction, valueSlots, next);
      }
    }
  }

  /** Returns the number that is next afterwards. */
  private static int addLocal(TrackedValue value, int[] slots, int next) {
    boolean numbered = value.name().isEmpty() && value.type() != Types.VOID;
    slots[value.id()] = numbered ? next : -1;
    return numbered ? next + 1 : next;
  }

  /** The number of an unnamed global or local value; -1 if it is not in the module or the current function. */
  int of(TrackedValue value) {
    if (value instanceof Instruction instruction) {
      return instruction.isLinked() && isCurrent(instruction.block()) ? valueSlots[value.id()] : -1;
    }
    if (value instanceof BasicBlock block) {
      return isCurrent(block) ? blockSlots[value.id()] : -1;
    }
    if (value instanceof Argument argument) {
      return argument.function().equals(current) ? valueSlots[value.id()] : -1;
    }
    return globals.getOrDefault(value, -1);
  }

  private boolean isCurrent(BasicBlock block) {
    return block.isLinked() && block.function().equals(current);
  }

  /** The number of a node; -1 if nothing in the module refers to it. */
  int of(MdNode node) {
    Integer number = nodeNumbers.get(node);
    return number != null ? number : nodeNumbers.getOrDefault(uniquer.unique(node), -1);
  }

  int of(AttributeSet group) {
    return groups.getOrDefault(group, -1);
  }

  List<MdNode> nodes() {
    return nodes;
  }

  Set<AttributeSet> groups() {
    return groups.keySet();
  }
}
