package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.layout.Offset;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Removes phis, selects and comparisons of pointers. Such a pointer travels as its parts instead: the number of its
 * object, its offset and, in a buffer, the handle and the element. Each access then branches on the number.
 */
final class MergedPointers {
  private final IrBuilder builder;
  private final Addresses addresses;
  private final Map<Value, Merge> merges = new LinkedHashMap<>();
  /** The numbers of the objects, by root or, for the elements of buffers, by handle type. */
  private final Map<Object, Integer> numbers = new HashMap<>();
  /** A root of each object. */
  private final List<Value> roots = new ArrayList<>();

  private enum Part {
    NUMBER, OFFSET
  }

  /** A part that each resource has for itself: an argument of the call that points at its element. */
  private record ResourcePart(int number, int argument) {}

  /** The offsets {@code start + n * step}. */
  private record Progression(long start, long step) {
    Progression plus(Offset offset) {
      return new Progression(start + offset.constant(), Offset.gcd(step, offset.step()));
    }

    Progression including(Progression other) {
      return new Progression(start, Offset.gcd(Offset.gcd(step, other.step), start - other.start));
    }
  }

  private record Edge(Merge to, Offset offset) {}

  private static final class Merge {
    final Instruction pointer;
    final Map<Integer, Progression> objects = new TreeMap<>();
    final List<Edge> edges = new ArrayList<>();
    /** The phis or selects of the parts: by {@link Part} or {@link ResourcePart}. */
    final Map<Object, Instruction> parts = new LinkedHashMap<>();

    Merge(Instruction pointer) {
      this.pointer = pointer;
    }

    int firstInput() {
      return pointer.opcode() == Opcode.SELECT ? 1 : 0;
    }

    boolean add(int number, Progression offsets) {
      Progression before = objects.get(number);
      Progression after = before == null ? offsets : before.including(offsets);
      objects.put(number, after);
      return before == null || after.step() != before.step();
    }
  }

  private MergedPointers(Unit unit) {
    this.builder = unit.builder();
    this.addresses = new Addresses(unit);
  }

  static void split(Unit unit, Function function, List<Instruction> choices) {
    MergedPointers pass = new MergedPointers(unit);
    List<Instruction> comparisons = new ArrayList<>();
    for (Instruction choice : choices) {
      if (choice.opcode() == Opcode.ICMP) {
        comparisons.add(choice);
      } else {
        pass.merges.put(choice, new Merge(choice));
      }
    }
    pass.run(function, comparisons);
  }

  private void run(Function function, List<Instruction> comparisons) {
    findObjects();
    for (Merge merge : merges.values()) {
      makeParts(merge);
    }
    for (Merge merge : merges.values()) {
      connectParts(merge);
    }
    for (Instruction comparison : comparisons) {
      compare(comparison);
    }
    for (Instruction instruction : Branches.inOrder(function).reversed()) {
      splitAccess(instruction);
    }
  }

  private int numberOf(Value root) {
    Object key = Roots.isElement(root) ? ((Instruction) root).operand(0).type() : root;
    int number = numbers.computeIfAbsent(key, absent -> roots.size());
    if (number == roots.size()) {
      roots.add(root);
    }
    return number;
  }

  private void findObjects() {
    for (Merge merge : merges.values()) {
      for (int i = merge.firstInput(); i < merge.pointer.operandCount(); i++) {
        Address input = addresses.of(merge.pointer.operand(i));
        Merge source = merges.get(input.root());
        if (source != null) {
          source.edges.add(new Edge(merge, input.offset()));
        } else if (!(input.root() instanceof ConstantUndef)) {
          merge.add(numberOf(input.root()), new Progression(0, 0).plus(input.offset()));
        }
      }
    }
    Deque<Merge> pending = new ArrayDeque<>(merges.values());
    while (!pending.isEmpty()) {
      Merge merge = pending.remove();
      for (Edge edge : merge.edges) {
        boolean changed = false;
        for (Map.Entry<Integer, Progression> object : merge.objects.entrySet()) {
          changed |= edge.to().add(object.getKey(), object.getValue().plus(edge.offset()));
        }
        if (changed) {
          pending.add(edge.to());
        }
      }
    }
  }

  private void makeParts(Merge merge) {
    builder.before(merge.pointer);
    for (Part part : Part.values()) {
      merge.parts.put(part, builder.insert(merge.pointer.copyWith(Types.I32, merge.pointer.operands())));
    }
    for (int number : merge.objects.keySet()) {
      for (int i = 0; Roots.isElement(roots.get(number)) && i < 2; i++) {
        Type type = ((Instruction) roots.get(number)).operand(i).type();
        merge.parts.put(new ResourcePart(number, i),
            builder.insert(merge.pointer.copyWith(type, merge.pointer.operands())));
      }
    }
  }

  private void connectParts(Merge merge) {
    Instruction pointer = merge.pointer;
    for (Map.Entry<Object, Instruction> part : merge.parts.entrySet()) {
      Map<BasicBlock, Value> byBlock = new HashMap<>();
      Instruction target = part.getValue();
      for (int i = merge.firstInput(); i < pointer.operandCount(); i++) {
        Address input = addresses.of(pointer.operand(i));
        if (pointer.opcode() == Opcode.SELECT) {
          target.setOperand(i, partOf(input, part.getKey(), target.type(), target));
        } else {
          target.setOperand(i, byBlock.computeIfAbsent(pointer.incomingBlock(i),
              block -> partOf(input, part.getKey(), target.type(), block.terminator())));
        }
      }
    }
  }

  private Value partOf(Address address, Object part, Type type, Instruction position) {
    Value root = address.root();
    Merge source = merges.get(root);
    Value value = source == null ? null : source.parts.get(part);
    if (part == Part.OFFSET) {
      return (value == null ? address.offset() : address.offset().plus(value, 1)).in(builder.before(position), 1);
    }
    if (source == null && !(root instanceof ConstantUndef)) {
      if (part == Part.NUMBER) {
        value = Constants.i32(numberOf(root));
      } else if (part instanceof ResourcePart resource && resource.number() == numberOf(root)) {
        value = ((Instruction) root).operand(resource.argument());
      }
    }
    return value != null ? value : Constants.undef(type);
  }

  /** Pointers into buffers stay as they are, and are refused later: two handles may be for one resource. */
  private void compare(Instruction comparison) {
    Address left = addresses.of(comparison.operand(0));
    Address right = addresses.of(comparison.operand(1));
    if (mayBeInBuffer(left) || mayBeInBuffer(right)) {
      return;
    }
    Value leftOffset = partOf(left, Part.OFFSET, Types.I32, comparison);
    Value rightOffset = partOf(right, Part.OFFSET, Types.I32, comparison);
    Predicate predicate = comparison.predicate();
    Value result = builder.compare(predicate, leftOffset, rightOffset);
    if (predicate == Predicate.EQ || predicate == Predicate.NE) {
      Value objects = builder.compare(predicate, partOf(left, Part.NUMBER, Types.I32, comparison),
          partOf(right, Part.NUMBER, Types.I32, comparison));
      result = builder.binary(predicate == Predicate.EQ ? Opcode.AND : Opcode.OR, result, objects);
    }
    comparison.replaceAllUsesWith(result);
  }

  private boolean mayBeInBuffer(Address address) {
    Merge merge = merges.get(address.root());
    return merge == null ? Roots.isElement(address.root())
        : merge.parts.keySet().stream().anyMatch(ResourcePart.class::isInstance);
  }

  private void splitAccess(Instruction access) {
    for (int operand : Addresses.accessedOperands(access)) {
      Address address = addresses.of(access.operand(operand));
      Merge merge = merges.get(address.root());
      if (merge == null || merge.objects.isEmpty()) {
        continue;
      }
      int[] objects = merge.objects.keySet().stream().mapToInt(Integer::intValue).toArray();
      List<Instruction> copies = Branches.dispatch(builder.before(access), access, part(merge, Part.NUMBER), objects);
      for (int i = 0; i < objects.length; i++) {
        builder.before(copies.get(i));
        copies.get(i).setOperand(operand, pointerInto(merge, objects[i], address.offset()));
        splitAccess(copies.get(i));
      }
      return;
    }
  }

  private Value pointerInto(Merge merge, int number, Offset further) {
    Value root = roots.get(number);
    if (Roots.isElement(root)) {
      Instruction call = (Instruction) root;
      root = builder.insert(call.copyWith(call.type(), part(merge, new ResourcePart(number, 0)),
          part(merge, new ResourcePart(number, 1)), call.callee()));
    }
    Progression offsets = Objects.requireNonNull(merge.objects.get(number));
    Offset offset = further.plus(offsets.start());
    if (offsets.step() != 0) {
      Value distance = Arithmetic.binary(builder, Opcode.SUB, part(merge, Part.OFFSET), offsets.start());
      offset = offset.plus(Arithmetic.binary(builder, Opcode.SDIV, distance, offsets.step()), offsets.step());
    }
    return offset.from(builder, root);
  }

  private static Instruction part(Merge merge, Object part) {
    return Objects.requireNonNull(merge.parts.get(part));
  }
}
