package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.rewrite.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces loads and stores of vectors by the ops, which give and take each lane apart. */
final class BufferOps {
  private static final int LANES = 4;

  private final OpEmitter ops;
  private final IrBuilder builder;
  private final boolean hasRawOps;

  BufferOps(OpEmitter ops, boolean hasRawOps) {
    this.ops = ops;
    this.builder = ops.builder();
    this.hasRawOps = hasRawOps;
  }

  void loadRow(Instruction call) {
    Instruction row = ops.call(DxilOp.CBUFFER_LOAD_LEGACY, Overload.of(call.type().member(0)), call.operand(0),
        defined(call.operand(1)));
    for (Use use : call.uses()) {
      if (use.user().opcode() == Opcode.EXTRACTVALUE) {
        use.set(row);
      } else {
        Value[] members = new Value[(int) call.type().memberCount()];
        Arrays.setAll(members, i -> builder.extractValue(row, i));
        use.set(builder.aggregate(call.type(), members));
      }
    }
    call.erase();
  }

  void load(Instruction call, boolean raw) {
    Type type = call.type().member(0);
    Overload overload = Overload.of(type.scalar());
    Value index = defined(call.operand(1));
    Value offset = offset(call, raw);
    Instruction result = raw && hasRawOps
        ? ops.call(DxilOp.RAW_BUFFER_LOAD, overload, call.operand(0), index, offset, mask(type.lanes()),
            alignment(type))
        : ops.call(DxilOp.BUFFER_LOAD, overload, call.operand(0), index, offset);
    Loaded loaded = new Loaded(call, result, type);
    while (call.firstUse() != null) {
      Use use = call.firstUse();
      Instruction user = use.user();
      builder.before(call);
      if (user.opcode() != Opcode.EXTRACTVALUE) {
        use.set(builder.aggregate(call.type(), loaded.whole(), loaded.status()));
      } else if (user.indices()[0] == 0) {
        loaded.replace(user);
      } else {
        user.replaceWith(loaded.status());
      }
    }
    call.erase();
  }

  /** What a load gives. Each lane is extracted when it is first needed. */
  private final class Loaded {
    private final Instruction position;
    private final Instruction result;
    private final Type type;
    private final @Nullable Value[] lanes;

    Loaded(Instruction position, Instruction result, Type type) {
      this.position = position;
      this.result = result;
      this.type = type;
      this.lanes = new Value[type.lanes()];
    }

    Value status() {
      return ops.call(DxilOp.CHECK_ACCESS_FULLY_MAPPED, builder.before(position).extractValue(result, LANES));
    }

    Value lane(int index) {
      Value lane = lanes[index];
      if (lane == null) {
        lane = builder.before(position).extractValue(result, index);
        lanes[index] = lane;
      }
      return lane;
    }

    Value whole() {
      Value[] all = new Value[lanes.length];
      Arrays.setAll(all, this::lane);
      return builder.before(position).vector(type, all);
    }

    void replace(Instruction data) {
      for (Instruction user : data.users()) {
        if (user.opcode() == Opcode.EXTRACTELEMENT && user.isLinked() && user.operand(0).equals(data)) {
          user.replaceWith(user.operand(1) instanceof ConstantInt index && index.value() >= 0
              && index.value() < lanes.length ? lane(index.intValue()) : laneFor(user));
        }
      }
      if (data.hasUses()) {
        data.replaceAllUsesWith(whole());
      }
      data.erase();
    }

    /** Only memory can be indexed at run time. */
    private Value laneFor(Instruction extraction) {
      Type arrayType = new ArrayType(type.scalar(), lanes.length);
      BasicBlock entry = position.function().entry();
      Value array = builder.before(position.block().equals(entry) ? position : entry.terminator()).alloca(arrayType, 0);
      for (int i = 0; i < lanes.length; i++) {
        Value lane = lane(i);
        builder.before(position);
        builder.store(lane, builder.gep(Flags.INBOUNDS, arrayType, array, Constants.i32(0), Constants.i32(i)), 0);
      }
      builder.before(extraction);
      return builder.load(type.scalar(),
          builder.gep(Flags.INBOUNDS, arrayType, array, Constants.i32(0), extraction.operand(1)), 0);
    }
  }

  void store(Instruction call, boolean raw) {
    Value data = call.operand(call.argumentCount() - 1);
    Type type = data.type();
    List<Value> arguments = new ArrayList<>(List.of(call.operand(0), defined(call.operand(1)), offset(call, raw)));
    Value[] lanes = lanesOf(data);
    for (int i = 0; i < LANES; i++) {
      // A typed store must name all four lanes, whatever the buffer has.
      arguments.add(i < lanes.length ? lanes[i] : raw ? Constants.undef(type.scalar()) : lanes[0]);
    }
    arguments.add(mask(raw ? lanes.length : LANES));
    if (raw && hasRawOps) {
      arguments.add(alignment(type));
    }
    ops.call(raw && hasRawOps ? DxilOp.RAW_BUFFER_STORE : DxilOp.BUFFER_STORE, arguments.toArray(new Value[0]));
    call.erase();
    while (data instanceof Instruction insertion && insertion.opcode() == Opcode.INSERTELEMENT
        && !insertion.hasUses()) {
      data = insertion.operand(0);
      insertion.erase();
    }
  }

  private Value[] lanesOf(Value data) {
    Value[] lanes = new Value[data.type().lanes()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = defined(Vectors.lane(builder, data, i));
    }
    return lanes;
  }

  /** To DXIL, an undefined operand is one that is left out. */
  private static Value defined(Value value) {
    return value instanceof ConstantUndef ? Constants.zero(value.type()) : value;
  }

  private static Value offset(Instruction call, boolean raw) {
    return !raw || call.operand(2) instanceof ConstantUndef ? Constants.undef(Types.I32) : call.operand(2);
  }

  private static Constant mask(int lanes) {
    return Constants.i8((1 << lanes) - 1);
  }

  private static Constant alignment(Type data) {
    return Constants.i32(data.scalar().bits() / Byte.SIZE);
  }
}
