package dev.dxilkit.llvm.scalarize;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pass that LLVM calls {@code scalarizer}. Vectors remain only where they enter or leave what cannot be split:
 * arguments, returns, resource accesses, memory, aggregates, and bit casts that change the number of lanes.
 */
public final class Scalarizer {
  private final ScalarIntrinsics intrinsics;
  private final boolean memory;
  private final CallSteps steps;
  private final IrBuilder builder;
  private final Lanes lanes;
  private final List<Instruction> phis = new ArrayList<>();

  private Scalarizer(Unit unit, Function function, ScalarIntrinsics intrinsics, boolean memory, CallSteps steps) {
    this.steps = steps;
    this.intrinsics = intrinsics;
    this.memory = memory;
    this.builder = unit.builder();
    this.lanes = new Lanes(unit, function);
  }

  /** Splits all but loads and stores, and with {@code memory} those too. */
  public static void run(Unit unit, boolean memory, CallSteps steps) {
    ScalarIntrinsics intrinsics = new ScalarIntrinsics(unit);
    for (Function function : unit.definitions()) {
      new Scalarizer(unit, function, intrinsics, memory, steps).split(function);
    }
    intrinsics.removeUnused();
  }

  private void split(Function function) {
    for (BasicBlock block : new ControlFlow(function).reversePostOrder()) {
      visitAll(block.first(), null);
    }
    for (Instruction phi : phis) {
      completePhi(phi);
    }
    lanes.finish();
  }

  private void visitAll(@Nullable Instruction first, @Nullable Instruction end) {
    Instruction instruction = first;
    while (instruction != null && !instruction.equals(end)) {
      Instruction next = instruction.next();
      visit(instruction);
      instruction = next;
    }
  }

  private void visit(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    boolean vector = instruction.type() instanceof VectorType;
    if (opcode == Opcode.CALL) {
      call(instruction);
    } else if (opcode == Opcode.EXTRACTELEMENT) {
      extract(instruction);
    } else if (opcode == Opcode.BITCAST) {
      bitCast(instruction);
    } else if (opcode == Opcode.LOAD || opcode == Opcode.STORE) {
      access(instruction);
    } else if (vector && opcode == Opcode.INSERTELEMENT) {
      insert(instruction);
    } else if (vector && opcode == Opcode.SHUFFLEVECTOR) {
      shuffle(instruction);
    } else if (vector && opcode == Opcode.PHI) {
      startPhi(instruction);
    } else if (vector && opcode != Opcode.ATOMICRMW
        && (opcode != Opcode.EXTRACTVALUE || lanes.isSplit(instruction.operand(0)))) {
      lanes.replace(instruction, copies(instruction));
    }
  }

  /** One copy of an instruction for each lane. */
  private Value[] copies(Instruction instruction) {
    builder.before(instruction);
    Value[] copies = new Value[instruction.type().lanes()];
    for (int i = 0; i < copies.length; i++) {
      Value[] operands = operandLanes(instruction, i);
      if (instruction.opcode().isBinary() && operands[0] instanceof ConstantInt left
          && operands[1] instanceof ConstantInt && left.type().bits() <= Long.SIZE) {
        copies[i] = Arithmetic.binary(builder, instruction.opcode(), left, operands[1]);
      } else {
        copies[i] =
            Lanes.named(builder.insert(instruction.copyWith(instruction.type().scalar(), operands)), instruction, i);
      }
    }
    return copies;
  }

  private Value[] operandLanes(Instruction instruction, int lane) {
    Value[] operands = new Value[instruction.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = lanes.get(instruction.operand(i), lane, instruction);
    }
    return operands;
  }

  private void call(Instruction call) {
    Function callee = call.calledFunction();
    boolean candidate = call.type() instanceof VectorType || call.type() instanceof StructType;
    ScalarIntrinsics.Twin twin = callee != null && candidate ? intrinsics.of(callee) : null;
    if (twin != null) {
      splitCall(call, twin);
      return;
    }
    BasicBlock block = call.block();
    Instruction previous = call.previous();
    Instruction next = call.next();
    if (steps.expand(call, lanes)) {
      visitAll(previous == null ? block.first() : previous.next(), next);
    } else {
      steps.lower(call);
    }
  }

  private void splitCall(Instruction call, ScalarIntrinsics.Twin twin) {
    builder.before(call);
    Value[] calls = new Value[twin.lanes()];
    for (int i = 0; i < calls.length; i++) {
      Value[] operands = operandLanes(call, i);
      operands[operands.length - 1] = twin.function();
      Instruction copy = call.copyWith(twin.site().type().result(), operands);
      copy.setCallSite(twin.site());
      copy.setFlags(copy.type() instanceof FloatType ? call.flags() & Flags.FAST : 0);
      calls[i] = Lanes.named(steps.lower(builder.insert(copy)), call, i);
    }
    lanes.replace(call, calls);
  }

  private void bitCast(Instruction cast) {
    Type from = cast.operand(0).type();
    Type to = cast.type();
    if (from.lanes() != to.lanes() || !(from instanceof VectorType || to instanceof VectorType)) {
      return;
    }
    builder.before(cast);
    Value[] casts = new Value[to.lanes()];
    for (int i = 0; i < casts.length; i++) {
      casts[i] = builder.cast(Opcode.BITCAST, lanes.get(cast.operand(0), i, cast), to.scalar());
    }
    if (to instanceof VectorType) {
      lanes.replace(cast, casts);
    } else {
      cast.replaceWith(casts[0]);
    }
  }

  private void extract(Instruction extract) {
    Value vector = extract.operand(0);
    Value index = extract.operand(1);
    int count = vector.type().lanes();
    Value result;
    if (!(index instanceof ConstantInt constant)) {
      builder.before(extract);
      result = lanes.get(vector, 0, extract);
      for (int i = 1; i < count && canEqual(index, i); i++) {
        result = builder.select(builder.compare(Predicate.EQ, index, i), lanes.get(vector, i, extract), result);
      }
    } else if (Long.compareUnsigned(constant.unsigned(), count) >= 0) {
      result = Constants.poison(extract.type());
    } else if (lanes.isSplit(vector) || vector instanceof Constant) {
      result = lanes.get(vector, constant.intValue(), extract);
    } else {
      return;
    }
    extract.replaceAllUsesWith(result);
    extract.erase();
  }

  private static boolean canEqual(Value index, int lane) {
    return index.type().bits() >= Integer.SIZE || lane >> index.type().bits() == 0;
  }

  private void insert(Instruction insert) {
    Value element = insert.operand(1);
    Value index = insert.operand(2);
    builder.before(insert);
    Value[] result = new Value[insert.type().lanes()];
    for (int i = 0; i < result.length; i++) {
      if (index instanceof ConstantInt constant) {
        result[i] = constant.unsigned() == i ? element : lanes.get(insert.operand(0), i, insert);
      } else {
        Value old = lanes.get(insert.operand(0), i, insert);
        result[i] = canEqual(index, i) ? builder.select(builder.compare(Predicate.EQ, index, i), element, old) : old;
      }
    }
    lanes.replace(insert, result);
  }

  private void shuffle(Instruction shuffle) {
    int count = shuffle.operand(0).type().lanes();
    Value[] result = new Value[shuffle.type().lanes()];
    for (int i = 0; i < result.length; i++) {
      result[i] = ((Constant) shuffle.operand(2)).element(i) instanceof ConstantInt source
          ? lanes.get(shuffle.operand(source.intValue() / count), source.intValue() % count, shuffle)
          : Constants.poison(shuffle.type().scalar());
    }
    lanes.replace(shuffle, result);
  }

  private void startPhi(Instruction phi) {
    builder.before(phi);
    Value[] result = new Value[phi.type().lanes()];
    for (int i = 0; i < result.length; i++) {
      result[i] = Lanes.named(builder.phi(phi.type().scalar()), phi, i);
    }
    lanes.replace(phi, result);
    phis.add(phi);
  }

  private void completePhi(Instruction phi) {
    for (int i = 0; i < phi.type().lanes(); i++) {
      Instruction lane = (Instruction) lanes.get(phi, i, phi);
      for (int edge = 0; edge < phi.operandCount(); edge++) {
        lane.addIncoming(lanes.get(phi.operand(edge), i, phi), phi.incomingBlock(edge));
      }
    }
  }

  private void access(Instruction access) {
    boolean load = access.opcode() == Opcode.LOAD;
    if (!memory || access.atomic() != null
        || !((load ? access : access.operand(0)).type() instanceof VectorType type)) {
      return;
    }
    long size = builder.module().dataLayout().sizeOf(type.element());
    if (size * Byte.SIZE != type.element().bits()) {
      // Lanes that are packed more tightly than array elements have no addresses.
      return;
    }
    builder.before(access);
    Value[] result = new Value[type.length()];
    for (int i = 0; i < result.length; i++) {
      Value address = i == 0 ? access.pointer() : builder.gep(0, type.element(), access.pointer(), Constants.i32(i));
      Instruction copy = load
          ? access.copyWith(type.element(), address)
          : access.copyWith(Types.VOID, lanes.get(access.operand(0), i, access), address);
      copy.setAlignment((int) Long.lowestOneBit(access.alignment() | size * i));
      result[i] = Lanes.named(builder.insert(copy), access, i);
    }
    lanes.replace(access, result);
  }
}
