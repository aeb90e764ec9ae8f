package dev.dxilkit.dxil.validation.code;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.llvm.AccessRules;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The metadata that instructions may carry. */
public final class AttachmentRules {
  private static final int BRANCH = 1;
  private static final int FLATTEN = 2;
  private static final int FORCE_CASE = 5;

  private final ValidatedModule validated;
  /** A node that many instructions share is checked, and reported, once. */
  private final Set<MdNode> seenLoops = new HashSet<>();
  private final Set<MdNode> seenAliasNodes = new HashSet<>();

  public AttachmentRules(ValidatedModule validated) {
    this.validated = validated;
  }

  /** Checks each attachment of an instruction. */
  public void check(Instruction instruction) {
    for (Attachments.Entry attachment : instruction.attachments().entries()) {
      MdNode node = attachment.node();
      switch (attachment.kind()) {
        case "dx.controlflow.hints" -> checkHints(instruction, node);
        case "dx.precise" -> checkPrecise(instruction, node);
        case "dx.nonuniform" -> checkNonUniform(instruction, node);
        case "llvm.loop" -> checkLoop(instruction, node);
        case "tbaa" -> checkAliasTag(instruction, node);
        case "range" -> checkRange(instruction, node);
        case "noalias", "alias.scope" -> {
        }
        default -> validated.report(Rule.META_USED, instruction,
            "DXIL does not define !" + ByteStrings.decode(attachment.kind()) + "; remove it");
      }
    }
  }

  private void checkRange(Instruction instruction, MdNode pairs) {
    String problem = AccessRules.rangeProblem(instruction, pairs);
    if (problem != null) {
      validated.report(Rule.BITCODE_VALID, instruction, problem);
    }
  }

  private void checkHints(Instruction instruction, MdNode node) {
    if (!instruction.opcode().isTerminator()) {
      validated.report(Rule.META_CONTROL_FLOW_HINT_NOT_ON_CONTROL_FLOW, instruction,
          "a control-flow hint belongs on a branch or a switch");
      return;
    }
    int hints = 0;
    for (int i = 2; i < node.size(); i++) {
      ConstantInt hint = node.integer(i);
      if (hint == null) {
        malformed(instruction, "dx.controlflow.hints", "itself, its name, and then numbers");
      } else if (hint.value() == BRANCH || hint.value() == FLATTEN || hint.value() == FORCE_CASE) {
        hints |= 1 << hint.intValue();
      } else {
        validated.report(Rule.META_INVALID_CONTROL_FLOW_HINT, instruction,
            "the hint is " + hint.value() + ", but must be 1 (branch), 2 (flatten) or 5 (force case)");
      }
    }
    if ((hints >> BRANCH & hints >> FLATTEN & 1) != 0) {
      validated.report(Rule.META_BRANCH_FLATTEN, instruction, "the hints are both branch and flatten; keep one");
    }
    if ((hints >> FORCE_CASE & 1) != 0 && instruction.opcode() != Opcode.SWITCH) {
      validated.report(Rule.META_FORCE_CASE_ON_SWITCH, instruction, "the force-case hint belongs on a switch");
    }
  }

  private void checkPrecise(Instruction instruction, MdNode node) {
    boolean narrowsValues =
        validated.hasMinimumPrecision() && ShaderFlag.LOW_PRECISION_PRESENT.isIn(validated.metadata().flags());
    if (!narrowsValues || !isSet(instruction, "dx.precise", node, 0)) {
      return;
    }
    for (Value operand : instruction.operands()) {
      if (operand.type().isInt(16) || operand.type() == FloatType.HALF) {
        validated.report(Rule.INSTR_MIN_PRECISION_NOT_PRECISE, instruction, "the instruction is precise, but its "
            + operand.type() + " operand has only a minimum precision; use 32 bits or native 16-bit types");
        return;
      }
    }
  }

  private void checkNonUniform(Instruction instruction, MdNode node) {
    if (!validated.isLibrary()) {
      validated.report(Rule.META_USED, instruction,
          "!dx.nonuniform is only for libraries; set the operand of the op that creates the handle");
    } else if (instruction.opcode() != Opcode.GETELEMENTPTR) {
      validated.report(Rule.META_WELL_FORMED, instruction, "!dx.nonuniform belongs on a getelementptr");
    }
    isSet(instruction, "dx.nonuniform", node, 1);
  }

  /** Checks a mark, which holds one number from {@code least} to 1, and tells whether that is 1. */
  private boolean isSet(Instruction instruction, String kind, MdNode node, int least) {
    ConstantInt mark = node.integer(0);
    if (mark == null || node.size() != 1) {
      malformed(instruction, kind, "one number");
      return false;
    }
    validated.at(instruction).requireRange(Rule.META_VALUE_RANGE, "!" + kind, mark.unsigned(), least, 1);
    return mark.unsigned() == 1;
  }

  private void checkLoop(Instruction instruction, MdNode outermost) {
    MdNode loop = outermost;
    while (true) {
      if (!seenLoops.add(loop)) {
        return;
      }
      MdNode inner = loop.size() == 2 && loop.equals(loop.node(0)) ? loop.node(1) : null;
      if (inner == null || inner == loop || !inner.equals(inner.node(0))) {
        break;
      }
      loop = inner;
    }
    if (!loop.equals(loop.node(0)) || loop.size() > 2 || (loop.size() == 2 && !isUnrollHint(loop.node(1)))) {
      malformed(instruction, "llvm.loop", "itself and at most one of llvm.loop.unroll.full, .disable and .count");
    }
  }

  private static boolean isUnrollHint(@Nullable MdNode hint) {
    return hint != null && hint.size() <= 2 && hint.string(0) instanceof String name && switch (name) {
      case "llvm.loop.unroll.full", "llvm.loop.unroll.disable" -> true;
      case "llvm.loop.unroll.count" -> hint.integer(1) != null;
      default -> false;
    };
  }

  private void checkAliasTag(Instruction instruction, MdNode tag) {
    // LLVM takes this for the old form of a tag, and turns it into one of four operands.
    if (tag.size() == 3 && tag.node(0) == null) {
      malformed(instruction, "tbaa", "two types and an offset");
    }
    for (MdNode node = tag; node != null && seenAliasNodes.add(node); node = node.node(1)) {
      boolean wellFormed = switch (node.size()) {
        case 1 -> node.string(0) != null;
        case 2 -> node.node(1) != null;
        case 3 -> node.node(1) != null && node.integer(2) instanceof ConstantInt flag && flag.unsigned() >>> 1 == 0;
        default -> false;
      };
      if (!wellFormed) {
        malformed(instruction, "tbaa", "a name, a parent, and an optional 0 or 1");
      }
    }
  }

  private void malformed(Instruction instruction, String kind, String content) {
    validated.report(Rule.META_WELL_FORMED, instruction, "!" + kind + " must hold " + content);
  }
}
