package dev.dxilkit.dxil.validation;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.validation.code.AttachmentRules;
import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.code.InstructionRules;
import dev.dxilkit.dxil.validation.code.RaceRules;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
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
  private final ValidatedModule validated;
  private final InstructionRules instructions;
  private final AttachmentRules attachments;
  private final OpCallRules ops;
  /** By function id. */
  private final boolean[] isOp;
  /** By function id, the attributes of an earlier call. Most calls of a function share theirs. */
  private final @Nullable AttributeList[] rightAttributes;
  private final IdentityHashMap<Constant, Object> lastVisitors = new IdentityHashMap<>();
  private final Deque<Constant> pendingParts = new ArrayDeque<>();

  CodeWalk(ValidatedModule validated, OpTable table, StorageRules types) {
    this.validated = validated;
    instructions = new InstructionRules(validated, types);
    attachments = new AttachmentRules(validated);
    ops = new OpCallRules(validated, table);
    isOp = new boolean[validated.module().globalIdLimit()];
    rightAttributes = new AttributeList[isOp.length];
    for (FunctionFacts facts : validated.functionFacts()) {
      isOp[facts.function().id()] = DeclarationRules.isOp(facts.function());
    }
  }

  void run() {
    for (GlobalVariable variable : validated.module().variables()) {
      Constant initializer = variable.initializer();
      if (initializer != null) {
        noteGlobalsIn(initializer, null);
      }
    }
    for (FunctionFacts facts : validated.functionFacts()) {
      if (!facts.function().isDeclaration()) {
        walk(facts);
      }
    }
  }

  private void walk(FunctionFacts facts) {
    ControlFlow flow = new ControlFlow(facts.function());
    Dominators dominators = new Dominators(flow);
    SsaRules ssa = new SsaRules(validated, facts.function(), flow, dominators);
    for (BasicBlock block : flow.blocks()) {
      ssa.enter(block);
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        checkGlobals(facts, instruction);
        if (!instruction.attachments().isEmpty()) {
          attachments.check(instruction);
        }
        if (!ssa.check(instruction)) {
          continue;
        }
        if (instruction.opcode() == Opcode.CALL) {
          checkCall(facts, instruction);
        } else {
          instructions.check(instruction);
        }
      }
    }
    ops.finish(facts, flow, dominators);
    FlowRules.checkLoops(validated, flow, dominators);
    RaceRules.check(validated, facts);
  }

  private void checkCall(FunctionFacts facts, Instruction call) {
    if (!(call.callee() instanceof Function callee)) {
      validated.report(Rule.INSTR_ALLOWED, call, "DXIL has no indirect calls; call a function by its name");
      return;
    }
    AttributeList attributes = call.callSite().attributes();
    if (attributes != rightAttributes[callee.id()]) {
      String problem = AttributeRules.problem(attributes, callee.valueType());
      if (problem == null) {
        rightAttributes[callee.id()] = attributes;
      } else {
        validated.report(Rule.BITCODE_VALID, call, problem);
      }
    }
    if (isOp[callee.id()]) {
      ops.check(facts, call, callee);
    } else if (!callee.isDeclaration()) {
      facts.callees().add(callee);
    } else if (GlobalRules.marksLifetime(callee) && !(call.operand(0) instanceof ConstantInt)) {
      validated.report(Rule.BITCODE_VALID, call, "the size in a lifetime marker must be a constant");
    }
  }

  private void checkGlobals(FunctionFacts facts, Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (operand instanceof GlobalVariable variable) {
        noteVariable(variable, facts);
      } else if (operand instanceof ConstantExpr || operand instanceof ConstantAggregate) {
        noteGlobalsIn((Constant) operand, facts);
      } else if (operand instanceof Function function && instruction.opcode() != Opcode.CALL
          && function.isDeclaration()) {
        DeclarationRules.reportAddress(validated, function, instruction);
      }
    }
  }

  /** Constants can nest deeply and share their parts, so this neither recurses nor visits a part twice for one user. */
  private void noteGlobalsIn(Constant outermost, @Nullable FunctionFacts user) {
    Object visitor = user == null ? this : user;
    for (Constant constant = outermost; constant != null; constant = pendingParts.poll()) {
      if (constant instanceof GlobalValue global) {
        validated.usedByConstants().add(global);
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

  private static void noteVariable(GlobalVariable variable, FunctionFacts user) {
    if (variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      user.groupShared().add(variable);
    }
  }
}
