package dev.dxilkit.dxil.validation;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.validation.code.AttachmentRules;
import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.code.InstructionRules;
import dev.dxilkit.dxil.validation.code.RaceRules;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Routine;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.llvm.AttributeRules;
import dev.dxilkit.dxil.validation.llvm.GlobalRules;
import dev.dxilkit.dxil.validation.llvm.SsaRules;
import dev.dxilkit.dxil.validation.ops.OpCallRules;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.dxil.validation.shader.DeclarationRules;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The one walk over a module's instructions. It hands each to its rules, and notes what later rules need. */
final class CodeWalk {
  private final Subject subject;
  private final InstructionRules instructions;
  private final AttachmentRules attachments;
  private final OpCallRules ops;
  /** By function id. */
  private final boolean[] isOp;
  /** By function id, the attributes of an earlier call. Most calls of a function share theirs. */
  private final @Nullable AttributeList[] rightAttributes;
  private final IdentityHashMap<Constant, Object> lastVisitors = new IdentityHashMap<>();
  private final Deque<Constant> pendingParts = new ArrayDeque<>();

  CodeWalk(Subject subject, OpTable table, StorageRules types) {
    this.subject = subject;
    instructions = new InstructionRules(subject, types);
    attachments = new AttachmentRules(subject);
    ops = new OpCallRules(subject, table);
    isOp = new boolean[subject.module().globalIdLimit()];
    rightAttributes = new AttributeList[isOp.length];
    for (Routine routine : subject.routines()) {
      isOp[routine.function().id()] = DeclarationRules.isOp(routine.function());
    }
  }

  void run() {
    for (GlobalVariable variable : subject.module().variables()) {
      Constant initializer = variable.initializer();
      if (initializer != null) {
        noteGlobalsIn(initializer, null);
      }
    }
    for (Routine routine : subject.routines()) {
      if (!routine.function().isDeclaration()) {
        walk(routine);
      }
    }
  }

  private void walk(Routine routine) {
    ControlFlow flow = new ControlFlow(routine.function());
    Dominators dominators = new Dominators(flow);
    SsaRules ssa = new SsaRules(subject, routine.function(), flow, dominators);
    for (BasicBlock block : flow.blocks()) {
      ssa.enter(block);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        checkGlobals(routine, instruction);
        if (!instruction.attachments().isEmpty()) {
          attachments.check(instruction);
        }
        if (!ssa.check(instruction)) {
          continue;
        }
        if (instruction.opcode() == Opcode.CALL) {
          checkCall(routine, instruction);
        } else {
          instructions.check(instruction);
        }
      }
    }
    ops.finish(routine, flow, dominators);
    FlowRules.checkLoops(subject, flow, dominators);
    RaceRules.check(subject, routine);
  }

  private void checkCall(Routine routine, Instruction call) {
    if (!(call.callee() instanceof Function callee)) {
      subject.report(Rule.INSTR_ALLOWED, call, "DXIL has no indirect calls; call a function by its name");
      return;
    }
    AttributeList attributes = call.callSite().attributes();
    if (attributes != rightAttributes[callee.id()]) {
      String problem = AttributeRules.problem(attributes, callee.valueType());
      if (problem == null) {
        rightAttributes[callee.id()] = attributes;
      } else {
        subject.report(Rule.BITCODE_VALID, call, problem);
      }
    }
    if (isOp[callee.id()]) {
      ops.check(routine, call, callee);
    } else if (!callee.isDeclaration()) {
      routine.callees().add(callee);
    } else if (GlobalRules.marksLifetime(callee) && !(call.operand(0) instanceof ConstantInt)) {
      subject.report(Rule.BITCODE_VALID, call, "the size in a lifetime marker must be a constant");
    }
  }

  private void checkGlobals(Routine routine, Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (operand instanceof GlobalVariable variable) {
        noteVariable(variable, routine);
      } else if (operand instanceof ConstantExpr || operand instanceof ConstantAggregate) {
        noteGlobalsIn((Constant) operand, routine);
      } else if (operand instanceof Function function && instruction.opcode() != Opcode.CALL
          && function.isDeclaration()) {
        DeclarationRules.reportAddress(subject, function, instruction);
      }
    }
  }

  /** Constants can nest deeply and share their parts, so this neither recurses nor visits a part twice for one user. */
  private void noteGlobalsIn(Constant outermost, @Nullable Routine user) {
    Object visitor = user == null ? this : user;
    for (Constant constant = outermost; constant != null; constant = pendingParts.poll()) {
      if (constant instanceof GlobalValue global) {
        subject.usedByConstants().add(global);
        if (user != null && global instanceof GlobalVariable variable) {
          noteVariable(variable, user);
        }
      } else if (!Constants.parts(constant).isEmpty() && lastVisitors.put(constant, visitor) != visitor) {
        for (Constant part : Constants.parts(constant)) {
          if (!(part instanceof ConstantInt || part instanceof ConstantFloat)) {
            pendingParts.add(part);
          }
        }
      }
    }
  }

  private static void noteVariable(GlobalVariable variable, Routine user) {
    if (variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      user.groupShared().add(variable);
    }
  }
}
