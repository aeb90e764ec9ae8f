package dev.dxilkit.dxil.metadata.resource;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Traces handles back to their resources. It remembers its answers, so the code must not change meanwhile. */
public final class Handles {
  private final Resources resources;
  private final Map<Binding, Resource> byBinding = new HashMap<>();
  private final IdentityHashMap<Value, Resource> byVariable = new IdentityHashMap<>();
  private final IdentityHashMap<Value, @Nullable Instruction> nearestCalls = new IdentityHashMap<>();
  private final IdentityHashMap<Value, @Nullable Instruction> creations = new IdentityHashMap<>();

  /** Prepares to resolve the handles of the module that declares these resources. */
  public Handles(Resources resources) {
    this.resources = resources;
    for (Resource resource : resources.all()) {
      byBinding.putIfAbsent(resource.binding(), resource);
      if (resource.variable() instanceof GlobalVariable variable) {
        byVariable.put(variable, resource);
      }
    }
  }

  /**
   * What a handle stands for, or null if the code does not say. Of the handles that meet in a phi or a select, the
   * first that leads to a call speaks for all.
   */
  public @Nullable Handle resolve(Value handle) {
    Instruction nearest = trace(handle, false);
    if (nearest == null) {
      return null;
    }
    boolean annotated = isAnnotation(nearest);
    Instruction creation = annotated ? trace(nearest.operand(1), true) : nearest;
    Resource resource = creation == null ? null : resourceOf(creation);
    ResourceProperties properties = annotated ? annotation(nearest) : resource == null ? null : resource.properties();
    return properties == null ? null : new Handle(properties, resource, creation);
  }

  /** The properties that a call of {@code annotateHandle} gives, or null if they are not constant. */
  public static @Nullable ResourceProperties annotation(Instruction call) {
    return field(call, 2, 0) instanceof ConstantInt word0 && field(call, 2, 1) instanceof ConstantInt word1
        ? new ResourceProperties(word0.intValue(), word1.intValue())
        : null;
  }

  /** The registers that a call of {@code createHandleFromBinding} names, or null if they are not constant. */
  public static @Nullable Binding binding(Instruction call) {
    if (field(call, 1, 0) instanceof ConstantInt lower && field(call, 1, 1) instanceof ConstantInt upper
        && field(call, 1, 2) instanceof ConstantInt space && field(call, 1, 3) instanceof ConstantInt code
        && ResourceClass.of(code.intValue()) instanceof ResourceClass resourceClass) {
      int size = upper.intValue() == Binding.UNBOUNDED ? Binding.UNBOUNDED : upper.intValue() - lower.intValue() + 1;
      return new Binding(resourceClass, space.intValue(), lower.intValue(), size);
    }
    return null;
  }

  private @Nullable Resource resourceOf(Instruction call) {
    DxilOp op = OpCall.of(call) instanceof OpCall known ? known.builtIn() : null;
    if (op == DxilOp.CREATE_HANDLE_FROM_BINDING) {
      return byBinding.get(binding(call));
    }
    if (op == DxilOp.CREATE_HANDLE && call.operand(1) instanceof ConstantInt code
        && call.operand(2) instanceof ConstantInt id
        && ResourceClass.of(code.intValue()) instanceof ResourceClass resourceClass) {
      List<Resource> list = resources.of(resourceClass);
      return id.intValue() >= 0 && id.intValue() < list.size() ? list.get(id.intValue()) : null;
    }
    if (op == DxilOp.CREATE_HANDLE_FOR_LIB && call.operand(1) instanceof Instruction load
        && load.opcode() == Opcode.LOAD) {
      return byVariable.get(arrayOf(load.pointer()));
    }
    return null;
  }

  /** The array that a pointer points into, or the pointer itself. */
  private static Value arrayOf(Value pointer) {
    if (pointer instanceof Instruction element && element.opcode() == Opcode.GETELEMENTPTR) {
      return element.pointer();
    }
    return pointer instanceof ConstantExpr element ? element.operands().getFirst() : pointer;
  }

  /** The first call that a depth-first search finds behind phis, selects and, if asked, annotations. */
  private @Nullable Instruction trace(Value handle, boolean throughAnnotations) {
    if (!(handle instanceof Instruction start)) {
      return null;
    }
    if (endsSearch(start, throughAnnotations)) {
      return start;
    }
    IdentityHashMap<Value, @Nullable Instruction> known = throughAnnotations ? creations : nearestCalls;
    List<Instruction> visited = new ArrayList<>();
    Deque<Value> pending = new ArrayDeque<>();
    pending.push(start);
    Instruction found = null;
    while (found == null && !pending.isEmpty()) {
      if (!(pending.pop() instanceof Instruction step)) {
        continue;
      }
      if (endsSearch(step, throughAnnotations)) {
        found = step;
      } else if (known.containsKey(step)) {
        found = known.get(step);
      } else {
        known.put(step, null);
        visited.add(step);
        pushSources(step, pending);
      }
    }
    for (Instruction step : visited) {
      known.put(step, found);
    }
    return found;
  }

  private static void pushSources(Instruction step, Deque<Value> pending) {
    if (step.opcode() == Opcode.CALL) {
      pending.push(step.operand(1));
    } else if (step.opcode() == Opcode.PHI || step.opcode() == Opcode.SELECT) {
      for (int i = step.operandCount() - 1; i >= (step.opcode() == Opcode.SELECT ? 1 : 0); i--) {
        pending.push(step.operand(i));
      }
    }
  }

  private static boolean endsSearch(Instruction step, boolean throughAnnotations) {
    return step.opcode() == Opcode.CALL && !(throughAnnotations && isAnnotation(step));
  }

  private static boolean isAnnotation(Instruction call) {
    return OpCall.of(call) instanceof OpCall known && known.is(DxilOp.ANNOTATE_HANDLE);
  }

  private static @Nullable Constant field(Instruction call, int argument, int field) {
    return argument < call.argumentCount() && call.operand(argument) instanceof Constant struct
        && field < struct.type().memberCount() ? struct.element(field) : null;
  }
}
