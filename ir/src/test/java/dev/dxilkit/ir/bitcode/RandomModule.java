package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes a well-typed module from a seed. Any instruction may use any other, so many operands are defined later. */
final class RandomModule {
  private static final List<Opcode> INT_OPERATORS = List.of(Opcode.ADD, Opcode.UDIV, Opcode.SHL, Opcode.XOR);
  private static final List<Opcode> FLOAT_OPERATORS = List.of(Opcode.FSUB, Opcode.FDIV, Opcode.FREM);

  private final Random random;
  private final IrModule module = new IrModule(true);
  private final List<Type> types = new ArrayList<>(
      List.of(Types.I1, Types.I8, Types.I16, Types.I32, Types.I64, Types.HALF, Types.FLOAT, Types.DOUBLE));
  private final List<Metadata> metadata = new ArrayList<>();
  private final List<MdNode> nodes = new ArrayList<>(List.of(MdNode.tuple()));

  private RandomModule(long seed) {
    random = new Random(seed);
  }

  static IrModule of(long seed) {
    return new RandomModule(seed).build();
  }

  private IrModule build() {
    for (int i = 0; i < 6; i++) {
      types.add(newType(i));
      Type type = pick(types);
      GlobalVariable variable = module.addVariable(name(), type, random.nextInt(4));
      variable.setInitializer(random.nextBoolean() ? constant(type) : null);
      variable.setAlignment(1 << random.nextInt(30));
      metadata.addAll(List.of(new MdValue(variable), new MdString(name()), new MdValue(constant(pick(types)))));
      nodes.add(new MdNode(MdKind.TUPLE, random.nextBoolean(), new Metadata[] {pick(metadata), null, pick(nodes)}));
    }
    module.setNamedMetadata("nodes", nodes);
    for (int i = random.nextInt(3); i >= 0; i--) {
      addBody(module.addFunction(name(), Types.function(Types.VOID, pick(types), pick(types))));
    }
    return module;
  }

  private Type newType(int index) {
    return switch (random.nextInt(5)) {
      case 0 -> new VectorType(pick(types.subList(0, 8)), 1 + random.nextInt(4));
      case 1 -> new ArrayType(pick(types), random.nextInt(4));
      case 2 -> new PointerType(pick(types), random.nextInt(4));
      case 3 -> StructType.literal(List.of(pick(types), pick(types)), random.nextBoolean());
      default -> StructType.named(name() + "." + index, List.of(pick(types)));
    };
  }

  private Constant constant(Type type) {
    if (random.nextInt(6) == 0 || type instanceof PointerType) {
      return random.nextBoolean() ? Constants.zero(type) : Constants.undef(type);
    } else if (type instanceof IntType integer) {
      return new ConstantInt(integer, random.nextLong() >> random.nextInt(64));
    } else if (type instanceof FloatType floating) {
      return new ConstantFloat(floating, random.nextLong());
    }
    List<Constant> elements = new ArrayList<>();
    for (int i = 0; i < type.memberCount(); i++) {
      elements.add(constant(type.member(i)));
    }
    return Constants.aggregate(type, elements);
  }

  private void addBody(Function function) {
    for (int i = random.nextInt(4); i >= 0; i--) {
      function.addBlock(name());
    }
    List<BasicBlock> blocks = function.blocks();
    IrBuilder builder = new IrBuilder(module);
    for (BasicBlock block : blocks) {
      builder.atEnd(block);
      for (int i = random.nextInt(12); i > 0; i--) {
        addInstruction(builder, pick(types), blocks).setName(name());
      }
      builder.branch(constant(Types.I1), pick(blocks), pick(blocks))
          .setAttachments(Attachments.NONE.with("kind" + random.nextInt(3), pick(nodes)));
    }
    List<Value> locals = new ArrayList<>(function.arguments());
    locals.addAll(function.instructions());
    for (Instruction user : function.instructions()) {
      for (int i = 0; i < user.operandCount(); i++) {
        Type type = user.operand(i).type();
        List<Value> fitting = locals.stream().filter(local -> local.type().equals(type)).toList();
        if (!fitting.isEmpty() && random.nextInt(4) != 0) {
          user.setOperand(i, pick(fitting));
        }
      }
    }
  }

  private Instruction addInstruction(IrBuilder builder, Type type, List<BasicBlock> blocks) {
    Constant value = constant(type);
    Constant pointer = constant(new PointerType(type, 0));
    return switch (random.nextInt(type.bits() > 0 ? 9 : 7)) {
      case 0 -> builder.select(constant(Types.I1), value, constant(type));
      case 1 -> builder.alloca(type, 1 << random.nextInt(8));
      case 2 -> builder.load(type, pointer, random.nextInt(3));
      case 3 -> builder.store(value, pointer, random.nextInt(3));
      case 4 -> builder.gep(Flags.INBOUNDS, type, pointer, constant(Types.I32));
      case 5 -> builder.call(module.addFunction(name(), Types.function(pick(types), type)), value);
      case 6 -> {
        Instruction phi = builder.phi(type);
        phi.addIncoming(value, pick(blocks));
        yield phi;
      }
      case 7 -> builder.compare(type.scalar() instanceof IntType ? Predicate.SLT : Predicate.F_UNE, value, value);
      default -> builder.fastMath(random.nextBoolean() ? Flags.FAST : Flags.NSZ)
          .binary(pick(type.scalar() instanceof IntType ? INT_OPERATORS : FLOAT_OPERATORS), value, constant(type));
    };
  }

  private String name() {
    StringBuilder name = new StringBuilder();
    for (int i = random.nextInt(4); i > 0; i--) {
      name.append((char) (random.nextInt(8) == 0 ? 1 + random.nextInt(255) : 'a' + random.nextInt(26)));
    }
    return name.toString();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
