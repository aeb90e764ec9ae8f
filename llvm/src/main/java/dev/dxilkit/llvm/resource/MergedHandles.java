package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.rewrite.Branches;
import dev.dxilkit.llvm.simplify.DeadCode;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes the handle of every access come straight from a binding call, as DXIL demands. A handle that passes through a
 * phi, a select or memory travels as an {@code i32} instead: the resource's number among those of its type in the high
 * bits, and the array index below. The access makes the handle anew, under a branch if it may be one of several.
 */
public final class MergedHandles {
  private final Unit unit;
  private final IrBuilder builder;
  private final Map<Type, Family> families = new HashMap<>();
  /** The numbers of the resources that each handle may be for. */
  private final Map<Instruction, BitSet> reaching = new HashMap<>();
  private final Map<Instruction, Value> tokens = new HashMap<>();

  /** The resources of one handle type, each with a call that binds it. */
  private static final class Family {
    final Map<Declaration, Integer> numbers = new HashMap<>();
    final List<Instruction> calls = new ArrayList<>();

    int indexBits() {
      return Integer.numberOfLeadingZeros(calls.size() - 1);
    }
  }

  private MergedHandles(Unit unit) {
    this.unit = unit;
    this.builder = unit.builder();
  }

  public static void resolve(Unit unit, DeadCode deadCode) {
    Set<Function> functions = new LinkedHashSet<>();
    for (Instruction handle : unit.inventory().all(Inventory.Kind.HANDLE)) {
      if (!Declaration.isCall(handle)) {
        functions.add(handle.function());
      } else if (handle.operand(Declaration.SIZE).equals(Constants.i32(1))) {
        handle.setOperand(Declaration.INDEX, Constants.i32(0));
      }
    }
    for (Instruction cast : Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_CASTHANDLE)) {
      functions.add(cast.function());
    }
    for (Function function : functions) {
      // A handle that nothing uses need not come from anywhere.
      deadCode.remove(function);
      new MergedHandles(unit).resolve(function);
    }
  }

  private void resolve(Function function) {
    List<Instruction> handles = new ArrayList<>();
    List<Instruction> accesses = new ArrayList<>();
    for (Instruction instruction : function.instructions()) {
      if (instruction.type() instanceof TargetType) {
        handles.add(instruction);
      } else if (Intrinsics.is(instruction, Intrinsic.DX_RESOURCE_CASTHANDLE) || mergedOperand(instruction) >= 0) {
        accesses.add(instruction);
      }
    }
    run(handles, accesses);
  }

  /** The first argument of a call that is a handle, but not straight from a binding call; or -1. */
  private static int mergedOperand(Instruction access) {
    for (int i = 0; access.opcode() == Opcode.CALL && i < access.argumentCount(); i++) {
      if (access.operand(i).type() instanceof TargetType && !Declaration.isCall(access.operand(i))) {
        return i;
      }
    }
    return -1;
  }

  private void run(List<Instruction> handles, List<Instruction> accesses) {
    for (Instruction handle : handles) {
      number(handle);
    }
    propagate(handles);
    for (Instruction handle : handles) {
      tokens.put(handle, makeToken(handle));
    }
    for (Instruction handle : handles) {
      if (isMerge(handle)) {
        Instruction token = (Instruction) tokenOf(handle, handle);
        for (int i = handle.opcode() == Opcode.SELECT ? 1 : 0; i < handle.operandCount(); i++) {
          token.setOperand(i, tokenOf(handle, handle.operand(i)));
        }
      }
    }
    for (Instruction access : accesses.reversed()) {
      if (Intrinsics.is(access, Intrinsic.DX_RESOURCE_CASTHANDLE)) {
        access.replaceWith(tokenOf(access, access.operand(0)));
      } else {
        rebind(access);
      }
    }
  }

  private static boolean isMerge(Instruction handle) {
    return handle.opcode() == Opcode.PHI || handle.opcode() == Opcode.SELECT;
  }

  private Family familyOf(Value handle) {
    return families.computeIfAbsent(handle.type(), type -> new Family());
  }

  private BitSet reachingAt(Instruction handle) {
    return reaching.computeIfAbsent(handle, key -> new BitSet());
  }

  private void number(Instruction handle) {
    if (Declaration.isCall(handle)) {
      Family family = familyOf(handle);
      int number = family.numbers.computeIfAbsent(Declaration.of(unit, handle), declaration -> family.calls.size());
      if (number == family.calls.size()) {
        family.calls.add(handle);
      }
      reachingAt(handle).set(number);
    } else if (!isMerge(handle) && !Intrinsics.is(handle, Intrinsic.DX_RESOURCE_CASTHANDLE)) {
      throw Declaration.unbound(unit, handle);
    }
  }

  private void propagate(List<Instruction> handles) {
    for (Instruction handle : handles) {
      if (Intrinsics.is(handle, Intrinsic.DX_RESOURCE_CASTHANDLE)) {
        reachingAt(handle).set(0, familyOf(handle).calls.size());
      }
    }
    Deque<Instruction> pending = new ArrayDeque<>(handles);
    while (!pending.isEmpty()) {
      Instruction handle = pending.remove();
      for (Instruction user : handle.users()) {
        if (isMerge(user)) {
          BitSet numbers = reachingAt(user);
          int before = numbers.cardinality();
          numbers.or(reachingAt(handle));
          if (numbers.cardinality() != before) {
            pending.add(user);
          }
        }
      }
    }
  }

  private Value makeToken(Instruction handle) {
    builder.before(handle);
    if (isMerge(handle)) {
      return builder.insert(handle.copyWith(Types.I32, handle.operands()));
    }
    if (!Declaration.isCall(handle)) {
      // Unlike the operand itself, a copy stays in place while the casts to integers are replaced.
      return builder.insert(new Instruction(Opcode.FREEZE, Types.I32, handle.operand(0)));
    }
    int number = reachingAt(handle).nextSetBit(0);
    long high = (long) number << familyOf(handle).indexBits();
    return handle.operand(Declaration.INDEX) instanceof ConstantInt index ? Constants.i32((int) (high | index.value()))
        : builder.binary(Opcode.OR, handle.operand(Declaration.INDEX), high);
  }

  private Value tokenOf(Instruction user, Value handle) {
    if (handle instanceof ConstantUndef || handle instanceof ConstantZero) {
      return Constants.i32(0);
    }
    Value token = handle instanceof Instruction instruction ? tokens.get(instruction) : null;
    if (token == null) {
      throw Declaration.unbound(unit, user);
    }
    return token;
  }

  private void rebind(Instruction access) {
    int operand = mergedOperand(access);
    if (operand < 0) {
      return;
    }
    if (!(access.operand(operand) instanceof Instruction handle) || reachingAt(handle).isEmpty()) {
      throw Declaration.unbound(unit, access);
    }
    Family family = familyOf(handle);
    int[] numbers = reachingAt(handle).stream().toArray();
    Value token = tokenOf(access, handle);
    builder.before(access);
    Value index = Arithmetic.lowBits(builder, token, family.indexBits());
    Value selector = numbers.length == 1 ? token : builder.binary(Opcode.LSHR, token, family.indexBits());
    List<Instruction> copies = Branches.dispatch(builder, access, selector, numbers);
    for (int i = 0; i < numbers.length; i++) {
      Instruction model = family.calls.get(numbers[i]);
      builder.before(copies.get(i));
      // Lanes may have come by different paths, whatever the source says of the index.
      Value element = Declaration.of(unit, model).size() == 1 ? Constants.i32(0)
          : Intrinsics.call(builder, Intrinsic.DX_RESOURCE_NONUNIFORMINDEX, List.of(), Types.I32, index);
      copies.get(i).setOperand(operand, Declaration.rebind(builder, model, element));
      rebind(copies.get(i));
    }
  }
}
