package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Linkage;
import org.jspecify.annotations.Nullable;

/** Prints global variables, functions and attribute groups. */
final class GlobalPrinter {
  private static final int COMMENT_COLUMN = 50;

  private final OperandPrinter operands;
  private final InstructionPrinter instructions;
  private final boolean modern;

  GlobalPrinter(OperandPrinter operands, InstructionPrinter instructions) {
    this.operands = operands;
    this.instructions = instructions;
    this.modern = operands.dialect == Dialect.MODERN;
  }

  void variable(StringBuilder out, GlobalVariable variable) {
    operands.value(out, variable);
    out.append(variable.isDeclaration() && variable.linkage() == Linkage.EXTERNAL ? " = external" : " =");
    linkage(out, variable);
    unnamedAddress(out, variable);
    if (variable.addressSpace() != 0) {
      out.append(" addrspace(").append(variable.addressSpace()).append(')');
    }
    out.append(variable.isExternallyInitialized() ? " externally_initialized" : "");
    operands.type(out.append(variable.isConstant() ? " constant " : " global "), variable.valueType());
    if (variable.initializer() != null) {
      operands.value(out.append(' '), variable.initializer());
    }
    placement(out, variable, ", ");
    out.append('\n');
  }

  private static void linkage(StringBuilder out, GlobalValue global) {
    if (global.linkage() != Linkage.EXTERNAL) {
      out.append(' ').append(global.linkage());
    }
    // LLVM's parser refuses a visibility on a local symbol, where it means nothing.
    if (global.visibility() != GlobalValue.Visibility.DEFAULT && !global.linkage().isLocal()) {
      out.append(global.visibility() == GlobalValue.Visibility.HIDDEN ? " hidden" : " protected");
    }
  }

  private void unnamedAddress(StringBuilder out, GlobalValue global) {
    if (global.unnamedAddress() == GlobalValue.UnnamedAddress.GLOBAL) {
      out.append(" unnamed_addr");
    } else if (global.unnamedAddress() == GlobalValue.UnnamedAddress.LOCAL && modern) {
      out.append(" local_unnamed_addr");
    }
  }

  private void placement(StringBuilder out, GlobalValue global, String separator) {
    if (!global.section().isEmpty()) {
      ByteStrings.appendQuoted(out.append(separator).append("section "), global.section());
    }
    if (!global.comdat().isEmpty()) {
      out.append(separator).append("comdat");
      if (!global.comdat().equals(global.name())) {
        ByteStrings.appendName(out.append("($"), global.comdat());
        out.append(')');
      }
    }
    if (global.alignment() != 0) {
      out.append(separator).append("align ").append(global.alignment());
    }
    if (global instanceof GlobalVariable || !global.isDeclaration()) {
      operands.attachments(out, global.attachments(), separator);
    }
  }

  void function(StringBuilder out, Function function, @Nullable Annotator annotator) {
    operands.slots.enter(function);
    attributeComment(out, function.attributes().function());
    out.append(function.isDeclaration() ? "declare" : "define");
    linkage(out, function);
    Spellings.appendCallingConvention(out, function.callingConvention());
    operands.attributes(out, function.attributes().result());
    operands.type(out.append(' '), function.valueType().result());
    operands.value(out.append(' '), function);
    parameters(out, function);
    unnamedAddress(out, function);
    operands.group(out, function.attributes().function());
    placement(out, function, " ");
    if (function.isDeclaration()) {
      out.append('\n');
      return;
    }
    out.append(" {");
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      label(out, block, block.equals(function.entry()));
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        instructions.instruction(out.append("  "), instruction);
        if (annotator != null) {
          annotator.afterInstruction(instruction, out);
        }
        out.append('\n');
      }
    }
    out.append("}\n");
  }

  private void attributeComment(StringBuilder out, AttributeSet set) {
    int start = out.length();
    for (Attribute attribute : inDialect(set).attributes()) {
      if (attribute.kind() != Attribute.Kind.STRING && attribute.text().indexOf('\n') < 0) {
        operands.attribute(out.append(out.length() == start ? "; Function Attrs: " : " "), attribute, false);
      }
    }
    out.append(out.length() == start ? "" : "\n");
  }

  private void parameters(StringBuilder out, Function function) {
    out.append('(');
    for (Argument argument : function.arguments()) {
      operands.type(argument.index() == 0 ? out : out.append(", "), argument.type());
      operands.attributes(out, function.attributes().parameter(argument.index()));
      if (!function.isDeclaration() && (modern || !argument.name().isEmpty())) {
        operands.value(out.append(' '), argument);
      }
    }
    if (function.valueType().varArgs()) {
      out.append(function.arguments().isEmpty() ? "..." : ", ...");
    }
    out.append(')');
  }

  private void label(StringBuilder out, BasicBlock block, boolean entry) {
    if (!block.name().isEmpty() || (modern && !entry)) {
      operands.name(out.append('\n'), block);
      out.append(':');
    } else if (block.hasUses()) {
      operands.name(out.append("\n; <label>:"), block);
    }
    if (!entry) {
      int column = out.length() - out.lastIndexOf("\n") - 1;
      out.append(" ".repeat(Math.max(1, COMMENT_COLUMN - column)));
      String separator = "; preds = ";
      for (BasicBlock predecessor : block.predecessors().reversed()) {
        operands.value(out.append(separator), predecessor);
        separator = ", ";
      }
      out.append(block.hasUses() ? "" : "; No predecessors!");
    }
    out.append('\n');
  }

  void group(StringBuilder out, AttributeSet set) {
    operands.group(out.append("attributes"), set);
    out.append(" = {");
    for (Attribute attribute : inDialect(set).attributes()) {
      operands.attribute(out.append(' '), attribute, true);
    }
    out.append(" }\n");
  }

  /** Modern LLVM says with {@code memory} what a function's {@code readnone} or {@code readonly} said. */
  private AttributeSet inDialect(AttributeSet set) {
    if (!modern || !(set.has("readnone") || set.has("readonly") || set.has("argmemonly"))) {
      return set;
    }
    String access = (set.has("argmemonly") ? "argmem: " : "") + (set.has("readonly") ? "read" : "readwrite");
    return set.without("readnone").without("readonly").without("argmemonly")
        .with(Attribute.raw("memory", set.has("readnone") ? "none" : access));
  }
}
