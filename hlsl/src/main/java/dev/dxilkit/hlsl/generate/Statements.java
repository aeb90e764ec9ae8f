package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates statements, where any path reaches them. */
final class Statements {
  private static final int BRANCH_HINT = 1;
  private static final int FLATTEN_HINT = 2;

  private final Generator generator;

  Statements(Generator generator) {
    this.generator = generator;
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is linked at run time, which a cold start pays for.
  void execute(Stmt statement) {
    Flow flow = generator.flow();
    if (!flow.isReachable()) {
      return;
    }
    generator.step();
    if (statement instanceof Stmt.Declare declaration) {
      declare(declaration.variable());
    } else if (statement instanceof Stmt.Evaluate evaluation) {
      int mark = flow.height();
      generator.evaluate(evaluation.expression());
      flow.release(mark);
    } else if (statement instanceof Stmt.Block block) {
      int mark = flow.height();
      executeAll(block.statements());
      flow.release(mark);
    } else if (statement instanceof Stmt.Return leave) {
      RValue result = leave.value() == null ? RValue.NOTHING : generator.evaluate(leave.value());
      for (Frame.Target target : generator.frame.targets.reversed()) {
        keepWavesIn(target);
      }
      flow.jump(requireNonNull(generator.frame.exit), result);
    } else if (statement instanceof Stmt.If branch) {
      branch(branch);
    } else if (statement instanceof Stmt.Loop loop) {
      new Looping(generator, loop).generate();
    } else if (statement instanceof Stmt.Switch choice) {
      choose(choice);
    } else if (statement instanceof Stmt.Break) {
      keepWavesIn(generator.frame.targets.getLast());
      flow.jump(generator.frame.targets.getLast().exit);
    } else if (statement instanceof Stmt.Continue) {
      flow.jump(requireNonNull(requireNonNull(innermostLoop()).next));
    } else {
      generator.at(((Stmt.Discard) statement).at());
      generator.code().op(DxilOp.DISCARD, Constants.TRUE);
    }
  }

  private void executeAll(List<Stmt> statements) {
    for (int i = 0; i < statements.size(); i++) {
      execute(statements.get(i));
    }
  }

  private void declare(Variable variable) {
    Expr initializer = variable.initializer();
    @Nullable LValue[] variables = generator.frame.variables;
    generator.at(variable.at());
    if (initializer != null && !variable.isWritten()) {
      // An initializer can mention the variable itself.
      variables[variable.slot()] = null;
      variables[variable.slot()] = generator.bind(variable, generator.evaluate(initializer), false);
      return;
    }
    LValue place = generator.newLocal(variable);
    variables[variable.slot()] = place;
    if (initializer != null) {
      place.store(generator.evaluate(initializer));
    } else {
      createObjects(place);
    }
  }

  private void createObjects(LValue place) {
    HlslType type = place.type();
    if (type instanceof ObjectType object) {
      place.store(RValue.of(generator.builtins().fresh(object)));
    }
    for (int i = 0; type.hasObject() && i < type.partCount(); i++) {
      createObjects(place.part(i));
    }
  }

  private void branch(Stmt.If statement) {
    Flow flow = generator.flow();
    Value condition = generator.scalar(statement.condition());
    if (condition instanceof ConstantInt known) {
      execute(known.isZero() ? statement.otherwise() : statement.then());
      return;
    }
    Frame.Target loop = watchWaves();
    Flow.Join end = flow.join(PlainType.VOID);
    Flow.Join otherwise = statement.otherwise() == Stmt.EMPTY ? end : flow.join(PlainType.VOID);
    generator.at(statement.at());
    attachHint(flow.leaveUnless(condition, otherwise), statement.hint());
    execute(statement.then());
    flow.jump(end);
    if (otherwise != end) {
      flow.enter(otherwise);
      execute(statement.otherwise());
      flow.jump(end);
    }
    flow.enter(end);
    endWatch(loop);
  }

  private static void attachHint(@Nullable Instruction branch, Stmt.Hint hint) {
    if (branch != null && hint != Stmt.Hint.NONE) {
      MdNode node = Looping.selfReferring(new MdString("dx.controlflow.hints"),
          new MdValue(Constants.i32(hint == Stmt.Hint.BRANCH ? BRANCH_HINT : FLATTEN_HINT)));
      branch.setAttachments(branch.attachments().with("dx.controlflow.hints", node));
    }
  }

  private void choose(Stmt.Switch choice) {
    Flow flow = generator.flow();
    Value value = generator.scalar(choice.value());
    int mark = flow.height();
    for (Variable variable : choice.shared()) {
      generator.frame.variables[variable.slot()] = generator.newLocal(variable);
    }
    Flow.Join exit = flow.join(PlainType.VOID);
    Flow.Join[] starts = new Flow.Join[choice.sections().size()];
    Flow.Join otherwise = exit;
    for (int i = 0; i < starts.length; i++) {
      starts[i] = flow.join(PlainType.VOID);
      otherwise = choice.sections().get(i).isDefault() ? starts[i] : otherwise;
    }
    generator.at(choice.at());
    Frame.Target loop = watchWaves();
    dispatch(choice, value, starts, otherwise);
    generator.frame.targets.add(new Frame.Target(exit, null, false));
    for (int i = 0; i < starts.length; i++) {
      flow.jump(starts[i]);
      flow.enter(starts[i]);
      executeAll(choice.sections().get(i).statements());
    }
    generator.frame.targets.removeLast();
    flow.jump(exit);
    flow.enter(exit);
    endWatch(loop);
    flow.release(mark);
  }

  private void dispatch(Stmt.Switch choice, Value value, Flow.Join[] starts, Flow.Join otherwise) {
    Flow flow = generator.flow();
    Instruction jump = value instanceof Constant ? null
        : generator.code().ir().insert(new Instruction(Opcode.SWITCH, Types.VOID, value, flow.edgeTo(otherwise)));
    for (int i = 0; i < starts.length; i++) {
      Stmt.Section section = choice.sections().get(i);
      BasicBlock edge = jump == null || section.isDefault() ? null : flow.edgeTo(starts[i]);
      for (long label : section.labels()) {
        Constant match = Constants.integer(value.type(), label);
        if (match.equals(value)) {
          flow.jump(starts[i]);
        } else if (jump != null && edge != null) {
          jump.addOperand(match);
          jump.addOperand(edge);
        }
      }
    }
    if (jump == null) {
      flow.jump(otherwise);
    }
    attachHint(jump, choice.hint());
    flow.terminated();
  }

  private Frame.@Nullable Target innermostLoop() {
    List<Frame.Target> targets = generator.frame.targets;
    for (int i = targets.size() - 1; i >= 0; i--) {
      if (targets.get(i).next != null) {
        return targets.get(i);
      }
    }
    return null;
  }

  /** Notes the start of a branch that is the outermost in its loop, and then gives that loop. */
  private Frame.@Nullable Target watchWaves() {
    Frame.Target loop = innermostLoop();
    if (loop == null || loop.wavesAtBranch >= 0) {
      return null;
    }
    loop.wavesAtBranch = generator.waveOperations;
    return loop;
  }

  /** After a branch that may {@code continue}, the rest of the body is as if in that branch. */
  private static void endWatch(Frame.@Nullable Target loop) {
    if (loop != null && !requireNonNull(loop.next).isReached()) {
      loop.wavesAtBranch = -1;
    }
  }

  /** Code that can only leave a loop is not in it, so a wave op there would join lanes of different iterations. */
  private void keepWavesIn(Frame.Target target) {
    if (target.repeats && target.wavesAtBranch >= 0 && generator.waveOperations > target.wavesAtBranch) {
      Value always = generator.draft().breakCondition(generator.code().ir());
      generator.flow().leaveUnless(always, requireNonNull(target.next));
    }
  }
}
