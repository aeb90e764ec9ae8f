package dev.dxilkit.dxil.validation;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.validation.code.AttachmentRules;
import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.code.InstructionRules;
import dev.dxilkit.dxil.validation.code.SsaRules;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Routine;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.ops.OpCallRules;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.dxil.validation.shader.DeclarationRules;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import dev.dxilkit.ir.analysis.TypeRules;
import dev.dxilkit.spec.table.OpTable;
import org.jspecify.annotations.Nullable;

/** The one walk over a module's instructions. It hands each to its rules, and notes what later rules need. */
final class CodeWalk {
  private final Subject subject;
  private final InstructionRules instructions;
  private final AttachmentRules attachments;
  private final OpCallRules ops;
  /** By function id. */
  private final boolean[] isOp;

  CodeWalk(Subject subject, OpTable table, StorageRules types) {
    this.subject = subject;
    instructions = new InstructionRules(subject, types);
    attachments = new AttachmentRules(subject);
    ops = new OpCallRules(subject, table);
    isOp = new boolean[subject.routines().size()];
    for (Routine routine : subject.routines()) {
      isOp[routine.function().id()] = DeclarationRules.isOp(routine.function());
    }
  }

  void run() {
    for (GlobalVariable variable : subject.module().variables()) {
      if (variable.initializer() instanceof Constant initializer) {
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
    routine.function().numberValues();
    ControlFlow flow = new ControlFlow(routine.function());
    Dominators dominators = new Dominators(flow);
    SsaRules ssa = new SsaRules(subject, flow, dominators);
    for (BasicBlock block : flow.blocks()) {
      ssa.checkBlock(block);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        check(routine, instruction, ssa);
      }
    }
    ops.finish(routine, flow, dominators);
    FlowRules.checkLoops(subject, flow, dominators);
  }

  private void check(Routine routine, Instruction instruction, SsaRules ssa) {
    ssa.checkPlace(instruction);
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (operand instanceof Instruction definition) {
        ssa.checkOperand(instruction, i, definition);
      } else if (operand instanceof GlobalVariable variable) {
        noteVariable(variable, routine);
      } else if (operand instanceof ConstantExpr || operand instanceof ConstantAggregate) {
        noteGlobalsIn((Constant) operand, routine);
      }
    }
    if (!instruction.attachments().isEmpty()) {
      attachments.check(instruction);
    }
    if (TypeRules.problem(instruction) instanceof String problem) {
      subject.report(Rule.BITCODE_VALID, instruction, problem);
    } else if (instruction.opcode() != Opcode.CALL) {
      instructions.check(instruction);
    } else if (!(instruction.callee() instanceof Function callee)) {
      subject.report(Rule.INSTR_ALLOWED, instruction, "DXIL has no indirect calls; call a function by its name");
    } else if (isOp[callee.id()]) {
      ops.check(routine, instruction, callee);
    } else if (!callee.isDeclaration()) {
      routine.callees().add(callee);
    }
  }

  private void noteGlobalsIn(Constant constant, @Nullable Routine user) {
    if (constant instanceof GlobalValue global) {
      subject.usedByConstants().add(global);
      if (user != null && global instanceof GlobalVariable variable) {
        noteVariable(variable, user);
      }
    } else if (constant instanceof ConstantExpr expression) {
      for (Constant part : expression.operands()) {
        noteGlobalsIn(part, user);
      }
    } else if (constant instanceof ConstantAggregate aggregate) {
      for (Constant part : aggregate.elements()) {
        noteGlobalsIn(part, user);
      }
    }
  }

  private static void noteVariable(GlobalVariable variable, Routine user) {
    if (variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      user.groupShared().add(variable);
    }
  }
}
