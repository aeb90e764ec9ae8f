package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.rewrite.Arithmetic;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads and stores 64-bit numbers as pairs of words where DXIL has no wider op: in typed buffers, and in the others
 * before shader model 6.3.
 */
public final class WideBufferAccess {
  private static final int WORDS = 4;

  private final IrBuilder builder;

  private WideBufferAccess(IrBuilder builder) {
    this.builder = builder;
  }

  public static void run(Unit unit) {
    WideBufferAccess pass = new WideBufferAccess(unit.builder());
    pass.splitAll(unit, Intrinsic.DX_RESOURCE_LOAD_TYPEDBUFFER);
    pass.splitAll(unit, Intrinsic.DX_RESOURCE_STORE_TYPEDBUFFER);
    if (!unit.target().hasModel(3)) {
      pass.splitAll(unit, Intrinsic.DX_RESOURCE_LOAD_RAWBUFFER);
      pass.splitAll(unit, Intrinsic.DX_RESOURCE_STORE_RAWBUFFER);
    }
  }

  private void splitAll(Unit unit, Intrinsic intrinsic) {
    for (Instruction call : Intrinsics.callsOf(unit.module(), intrinsic)) {
      boolean store = call.type().isVoid();
      Type data = store ? call.operand(call.argumentCount() - 1).type() : call.type().member(0);
      if (data.scalar().bits() != Long.SIZE) {
        continue;
      }
      if (data.lanes() > 2
          && (intrinsic == Intrinsic.DX_RESOURCE_LOAD_TYPEDBUFFER
              || intrinsic == Intrinsic.DX_RESOURCE_STORE_TYPEDBUFFER)) {
        throw unit.error(call, "an element of a typed buffer has at most 16 bytes, and " + data + " has more");
      }
      builder.before(call);
      if (store) {
        splitStore(intrinsic, call);
      } else {
        splitLoad(intrinsic, call, data);
      }
    }
  }

  /** The call's arguments, with the address moved on by some words. */
  private Value[] argumentsAt(Instruction call, int word) {
    Value[] arguments = call.arguments();
    if (word > 0) {
      int coordinate = arguments[2] instanceof ConstantUndef ? 1 : 2;
      arguments[coordinate] =
          Arithmetic.binary(builder, Opcode.ADD, arguments[coordinate], (long) word * Integer.BYTES);
    }
    return arguments;
  }

  private void splitLoad(Intrinsic intrinsic, Instruction call, Type type) {
    List<Instruction> loads = new ArrayList<>();
    Value data = Constants.poison(type);
    for (int first = 0; first < type.lanes() * 2; first += WORDS) {
      Value[] words = new Value[Math.min(WORDS, type.lanes() * 2 - first)];
      loads.add(Intrinsics.load(builder, intrinsic, new VectorType(Types.I32, words.length), argumentsAt(call, first)));
      Value loaded = builder.extractValue(loads.getLast(), 0);
      for (int i = 0; i < words.length; i++) {
        words[i] = builder.extractElement(loaded, Constants.i32(i));
      }
      for (int i = 0; i < words.length; i += 2) {
        Value lane = join(words[i], words[i + 1], type.scalar());
        data = type instanceof VectorType ? builder.insertElement(data, lane, Constants.i32((first + i) / 2)) : lane;
      }
    }
    for (Use use : call.uses()) {
      Instruction user = use.user();
      if (user.opcode() != Opcode.EXTRACTVALUE) {
        use.set(builder.aggregate(call.type(), data, status(loads)));
      } else {
        user.replaceWith(user.indices()[0] == 0 ? data : status(loads));
      }
    }
    call.erase();
  }

  private Value status(List<Instruction> loads) {
    Value first = builder.extractValue(loads.getFirst(), 1);
    return loads.size() == 1 ? first : builder.binary(Opcode.AND, first, builder.extractValue(loads.getLast(), 1));
  }

  private Value join(Value low, Value high, Type type) {
    if (type == Types.DOUBLE) {
      return new Bits(builder).join(List.of(low, high), type);
    }
    Value wideLow = builder.cast(Opcode.ZEXT, low, type);
    Value wideHigh = builder.cast(Opcode.ZEXT, high, type);
    return builder.binary(Opcode.OR, wideLow, builder.binary(Opcode.SHL, wideHigh, Integer.SIZE));
  }

  private void splitStore(Intrinsic intrinsic, Instruction call) {
    int last = call.argumentCount() - 1;
    Value words = words(call.operand(last));
    int count = words.type().lanes();
    for (int first = 0; first < count; first += WORDS) {
      List<Constant> mask = new ArrayList<>();
      for (int i = first; i < Math.min(count, first + WORDS); i++) {
        mask.add(Constants.i32(i));
      }
      Value[] arguments = argumentsAt(call, first);
      arguments[last] = count <= WORDS ? words : shuffle(words, Constants.poison(words.type()), mask);
      Intrinsics.store(builder, intrinsic, arguments);
    }
    call.erase();
  }

  /** The low and the high word of each lane in turn. */
  private Value words(Value data) {
    Type halves = data.type().withScalar(Types.I32);
    Value low;
    Value high;
    if (data.type().scalar() == Types.DOUBLE) {
      Value both =
          Intrinsics.call(builder, Intrinsic.DX_SPLITDOUBLE, List.of(halves), Types.struct(halves, halves), data);
      low = builder.extractValue(both, 0);
      high = builder.extractValue(both, 1);
    } else {
      low = builder.cast(Opcode.TRUNC, data, halves);
      high = builder.cast(Opcode.TRUNC, builder.binary(Opcode.LSHR, data, Integer.SIZE), halves);
    }
    if (!(halves instanceof VectorType)) {
      Value first = builder.insertElement(Constants.poison(new VectorType(Types.I32, 2)), low, Constants.i32(0));
      return builder.insertElement(first, high, Constants.i32(1));
    }
    List<Constant> mask = new ArrayList<>();
    for (int i = 0; i < halves.lanes(); i++) {
      mask.add(Constants.i32(i));
      mask.add(Constants.i32(i + halves.lanes()));
    }
    return shuffle(low, high, mask);
  }

  private Value shuffle(Value first, Value second, List<Constant> mask) {
    Type type = new VectorType(Types.I32, mask.size());
    return builder.insert(new Instruction(Opcode.SHUFFLEVECTOR, type, first, second, Constants.aggregate(type, mask)));
  }
}
