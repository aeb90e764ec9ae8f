package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Atomic;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;

/** Prints one instruction, without indentation or line end. */
final class InstructionPrinter {
  private final OperandPrinter operands;

  InstructionPrinter(OperandPrinter operands) {
    this.operands = operands;
  }

  void instruction(StringBuilder out, Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (!instruction.type().isVoid()) {
      operands.value(out, instruction);
      out.append(" = ");
    }
    if (instruction.hasFlags(Flags.MUSTTAIL)) {
      out.append("musttail ");
    } else if (instruction.hasFlags(Flags.TAIL)) {
      out.append("tail ");
    } else if (instruction.hasFlags(Flags.NOTAIL) && operands.dialect == Dialect.MODERN) {
      out.append("notail ");
    }
    out.append(opcode.keyword());
    Atomic atomic = instruction.atomic();
    if (atomic != null && (opcode == Opcode.LOAD || opcode == Opcode.STORE)) {
      out.append(" atomic");
    }
    Spellings.appendFlags(out, instruction.flags(), operands.dialect);
    if (atomic != null && atomic.operation() != null) {
      out.append(' ').append(atomic.operation());
    }
    body(out, instruction);
    if (atomic != null) {
      synchronization(out, atomic);
    }
    suffixes(out, instruction);
  }

  private void body(StringBuilder out, Instruction instruction) {
    switch (instruction.opcode()) {
      case CALL -> call(out, instruction);
      case PHI -> phi(out, instruction);
      case SWITCH -> cases(out, instruction);
      case ICMP, FCMP -> pair(out.append(' ').append(instruction.predicate().keyword()), instruction);
      case RET -> typedOperands(instruction.operandCount() == 0 ? out.append(" void") : out, instruction);
      case ALLOCA -> {
        operands.type(out.append(' '), instruction.sourceType());
        if (!(instruction.operand(0) instanceof ConstantInt count && count.value() == 1 && count.type().isInt(32))) {
          typedOperands(out.append(','), instruction);
        }
      }
      case LOAD, GETELEMENTPTR -> {
        operands.type(out.append(' '),
            instruction.opcode() == Opcode.LOAD ? instruction.type() : instruction.sourceType());
        typedOperands(out.append(','), instruction);
      }
      case EXTRACTVALUE, INSERTVALUE -> {
        typedOperands(out, instruction);
        for (int index : instruction.indices()) {
          out.append(", ").append(index);
        }
      }
      default -> {
        if (instruction.opcode().isBinary()) {
          pair(out, instruction);
        } else {
          typedOperands(out, instruction);
        }
        if (instruction.opcode().isCast()) {
          operands.type(out.append(" to "), instruction.type());
        }
      }
    }
  }

  private void typedOperands(StringBuilder out, Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      operands.typed(out.append(i == 0 ? " " : ", "), instruction.operand(i));
    }
  }

  private void pair(StringBuilder out, Instruction instruction) {
    operands.typed(out.append(' '), instruction.operand(0));
    operands.value(out.append(", "), instruction.operand(1));
  }

  private void call(StringBuilder out, Instruction call) {
    CallSite site = call.callSite();
    Spellings.appendCallingConvention(out, site.callingConvention());
    operands.attributes(out, site.attributes().result());
    operands.type(out.append(' '), site.type().varArgs() ? site.type() : call.type());
    operands.value(out.append(' '), call.callee());
    out.append('(');
    for (int i = 0; i < call.argumentCount(); i++) {
      operands.type(i == 0 ? out : out.append(", "), call.operand(i).type());
      operands.attributes(out, site.attributes().parameter(i));
      operands.value(out.append(' '), call.operand(i));
    }
    operands.group(out.append(')'), site.attributes().function());
  }

  private void phi(StringBuilder out, Instruction phi) {
    operands.type(out.append(' '), phi.type());
    for (int i = 0; i < phi.operandCount(); i++) {
      operands.value(out.append(i == 0 ? " [ " : ", [ "), phi.operand(i));
      operands.value(out.append(", "), phi.incomingBlock(i));
      out.append(" ]");
    }
  }

  private void cases(StringBuilder out, Instruction instruction) {
    for (int i = 0; i + 1 < instruction.operandCount(); i += 2) {
      operands.typed(out.append(i == 0 ? " " : "\n    "), instruction.operand(i));
      operands.typed(out.append(", "), instruction.operand(i + 1));
      out.append(i == 0 ? " [" : "");
    }
    out.append("\n  ]");
  }

  private void synchronization(StringBuilder out, Atomic atomic) {
    if (operands.dialect == Dialect.MODERN && !atomic.scope().isEmpty()) {
      ByteStrings.appendQuoted(out.append(" syncscope("), atomic.scope());
      out.append(')');
    } else if (atomic.scope().equals(Atomic.SINGLE_THREAD)) {
      out.append(' ').append(Atomic.SINGLE_THREAD);
    }
    out.append(' ').append(atomic.ordering());
    if (atomic.failureOrdering() != null) {
      out.append(' ').append(atomic.failureOrdering());
    }
  }

  private void suffixes(StringBuilder out, Instruction instruction) {
    Opcode opcode = instruction.opcode();
    boolean modern = operands.dialect == Dialect.MODERN;
    if (instruction.alignment() != 0 && (modern || (opcode != Opcode.ATOMICRMW && opcode != Opcode.CMPXCHG))) {
      out.append(", align ").append(instruction.alignment());
    }
    if (opcode == Opcode.ALLOCA && instruction.type() instanceof PointerType pointer && pointer.addressSpace() != 0) {
      out.append(", addrspace(").append(pointer.addressSpace()).append(')');
    }
    if (instruction.debugLocation() != null) {
      operands.metadata(out.append(", !dbg "), instruction.debugLocation());
    }
    operands.attachments(out, instruction.attachments(), ", ");
  }
}
