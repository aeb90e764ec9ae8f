package dev.dxilkit.optimizer;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Writes a seeded program as a plain front end would: every variable in memory, and many empty blocks. */
final class RandomShader {
  static final int INPUTS = 8;
  private static final int LENGTH = 4;

  private final Random random;
  private final TestShader shader;
  private final IrBuilder ir;
  private final RandomExpressions expressions;
  private final List<Value> scalars = new ArrayList<>();
  private final List<Value> arrays = new ArrayList<>();
  private final List<Value> counters = new ArrayList<>();
  private final GlobalVariable shared;
  private final BasicBlock exit = new BasicBlock("");
  private final boolean jumps;
  private BasicBlock onBreak;
  private BasicBlock onContinue;

  private RandomShader(long seed, DraftOptions options) {
    random = new Random(new SplittableRandom(seed).nextLong());
    shader = new TestShader(options);
    ir = shader.ir;
    expressions = new RandomExpressions(random, shader, this::leaf);
    shared = ir.module().addVariable("shared", new ArrayType(Types.I32, TestShader.THREADS * LENGTH), 3);
    shared.setInitializer(Constants.undef(shared.valueType()));
    // Where lanes meet again after a jump is not defined, so a program has either jumps or wave ops.
    jumps = random.nextInt(3) > 0;
  }

  static TestShader of(long seed, DraftOptions options) {
    return new RandomShader(seed, options).write();
  }

  private TestShader write() {
    for (int i = 0; i < 3; i++) {
      scalars.add(ir.alloca(Types.I32, 4));
      arrays.add(i == 0 ? shared : ir.alloca(new ArrayType(Types.I32, LENGTH), 4));
      ir.store(i == 0 ? Constants.i32(1) : shader.input(ir.binary(Opcode.ADD, shader.thread, i)), scalars.get(i), 4);
      for (int k = 0; k < LENGTH; k++) {
        ir.store(Constants.i32(k * 5 + i), element(arrays.get(i), Constants.i32(k)), 4);
      }
    }
    statements(3, 6);
    goTo(exit, exit);
    for (int i = 0; i < scalars.size(); i++) {
      shader.output(Constants.i32(TestShader.WORDS - 1 - i), ir.load(Types.I32, scalars.get(i), 4));
    }
    ir.ret();
    return shader;
  }

  private Value leaf() {
    return switch (random.nextInt(12)) {
      case 0, 1 -> ir.load(Types.I32, anyElement(), 4);
      case 2 -> random.nextBoolean() ? shader.input(index(INPUTS)) : shader.readBack(index(4));
      case 3, 4 -> ir.load(Types.I32, expressions.any(counters.isEmpty() ? scalars : counters), 4);
      default -> ir.load(Types.I32, expressions.any(scalars), 4);
    };
  }

  private Value index(int limit) {
    return random.nextInt(3) > 0 ? Constants.i32(random.nextInt(limit)) : ir.binary(Opcode.AND, leaf(), limit - 1);
  }

  private Value anyElement() {
    return element(expressions.any(arrays), index(LENGTH));
  }

  private Value element(Value array, Value index) {
    Value place = array.equals(shared) ? ir.binary(Opcode.ADD, ir.binary(Opcode.MUL, shader.thread, LENGTH), index)
        : index;
    return ir.gep(Flags.INBOUNDS, ((PointerType) array.type()).pointee(), array, Constants.i32(0), place);
  }

  private void goTo(BasicBlock target, BasicBlock next) {
    ir.branch(target);
    ir.atEnd(shader.main.appendBlock(next));
  }

  private void statements(int depth, int most) {
    for (int count = random.nextInt(most + 1); count > 0; count--) {
      switch (random.nextInt(depth == 0 ? 6 : 11)) {
        case 0 -> ir.store(expressions.integer(random.nextInt(2)), anyElement(), 4);
        case 1 -> shader.output(index(random.nextBoolean() ? 4 : 16), expressions.integer(4));
        case 2 -> jumpOrWaveOp();
        case 3, 4, 5 -> ir.store(expressions.integer(random.nextInt(4)), expressions.any(scalars), 4);
        case 6, 7 -> branch(depth - 1);
        case 8 -> choice(depth - 1);
        default -> loop(depth - 1);
      }
    }
  }

  private void jumpOrWaveOp() {
    if (jumps) {
      BasicBlock target = onBreak == null ? exit : expressions.any(List.of(onBreak, onBreak, onContinue, exit));
      BasicBlock taken = shader.main.addBlock("");
      BasicBlock next = new BasicBlock("");
      ir.branch(expressions.condition(1), taken, next);
      ir.atEnd(taken).store(expressions.integer(0), expressions.any(scalars), 4);
      goTo(target, next);
    } else {
      ir.store(shader.ops.call(DxilOp.WAVE_ACTIVE_OP, expressions.integer(1), Constants.i8(0), Constants.i8(0)),
          expressions.any(scalars), 4);
    }
  }

  private void branch(int depth) {
    Value condition = shortCircuit();
    BasicBlock then = shader.main.addBlock("");
    BasicBlock otherwise = new BasicBlock("");
    BasicBlock merge = new BasicBlock("");
    ir.branch(condition, then, otherwise);
    ir.atEnd(then);
    statements(depth, 2);
    goTo(merge, otherwise);
    statements(depth, random.nextInt(3));
    goTo(merge, merge);
  }

  private Value shortCircuit() {
    if (random.nextInt(3) > 0) {
      return expressions.condition(2);
    }
    Value first = shortCircuit();
    boolean or = random.nextBoolean();
    BasicBlock head = ir.block();
    BasicBlock arm = shader.main.addBlock("");
    BasicBlock merge = new BasicBlock("");
    ir.branch(first, or ? merge : arm, or ? arm : merge);
    ir.atEnd(arm);
    Value second = expressions.condition(1);
    goTo(merge, merge);
    Instruction phi = ir.phi(Types.I1);
    phi.addIncoming(Constants.i1(or), head);
    phi.addIncoming(second, arm);
    return phi;
  }

  private void choice(int depth) {
    List<BasicBlock> arms = List.of(new BasicBlock(""), new BasicBlock(""), new BasicBlock(""), new BasicBlock(""));
    ir.insert(new Instruction(Opcode.SWITCH, Types.VOID, ir.binary(Opcode.AND, leaf(), 3), arms.get(2),
        Constants.i32(0), arms.get(0), Constants.i32(1), arms.get(1), Constants.i32(3), expressions.any(arms)));
    ir.atEnd(shader.main.appendBlock(arms.get(0)));
    for (int i = 1; i < arms.size(); i++) {
      statements(depth, 1);
      goTo(jumps && random.nextInt(4) == 0 ? arms.get(i) : arms.getLast(), arms.get(i));
    }
  }

  private void loop(int depth) {
    Value counter = new IrBuilder(ir.module()).before(shader.main.entry().first()).alloca(Types.I32, 4);
    ir.store(Constants.i32(random.nextInt(2)), counter, 4);
    Value limit = random.nextBoolean() ? Constants.i32(random.nextInt(5)) : index(4);
    BasicBlock outerBreak = onBreak;
    BasicBlock outerContinue = onContinue;
    BasicBlock header = new BasicBlock("");
    onBreak = new BasicBlock("");
    onContinue = new BasicBlock("");
    goTo(header, header);
    BasicBlock first = shader.main.addBlock("");
    ir.branch(ir.compare(Predicate.SLT, ir.load(Types.I32, counter, 4), limit), first, onBreak);
    ir.atEnd(first);
    counters.add(counter);
    statements(depth, 3);
    counters.removeLast();
    goTo(onContinue, onContinue);
    ir.store(ir.binary(Opcode.ADD, ir.load(Types.I32, counter, 4), 1), counter, 4);
    goTo(header, onBreak);
    if (random.nextBoolean()) {
      MdNode hint = MdNode.tuple(null, MdNode.tuple(new MdString("llvm.loop.unroll.full")));
      hint.setOperand(0, hint);
      onContinue.terminator().setAttachments(Attachments.NONE.with("llvm.loop", hint));
    }
    onBreak = outerBreak;
    onContinue = outerContinue;
  }
}
