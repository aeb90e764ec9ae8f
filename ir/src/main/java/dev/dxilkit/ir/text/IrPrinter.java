package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Prints a module, or pieces of it, with the numbers that LLVM would give. The module need not be valid, and must not
 * change while a printer is in use. Printing a function makes its names unique. All strings returned are byte strings.
 */
public final class IrPrinter {
  private final IrModule module;
  private final OperandPrinter operands;
  private final InstructionPrinter instructions;
  private final NodePrinter nodes;

  public IrPrinter(IrModule module, Dialect dialect) {
    this.module = module;
    this.operands = new OperandPrinter(new Slots(module), dialect);
    this.instructions = new InstructionPrinter(operands);
    this.nodes = new NodePrinter(operands);
  }

  /** The text of a module. */
  public static byte[] print(IrModule module, Dialect dialect) {
    return print(module, dialect, null);
  }

  /** The text of a module, with an annotator's comments. */
  public static byte[] print(IrModule module, Dialect dialect, @Nullable Annotator annotator) {
    StringBuilder out = new StringBuilder();
    new IrPrinter(module, dialect).appendModule(out, annotator);
    return out.toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** An instruction of the module, as its line has it. */
  public String instruction(Instruction instruction) {
    if (instruction.isLinked()) {
      operands.slots.enter(instruction.function());
    }
    StringBuilder out = new StringBuilder();
    instructions.instruction(out, instruction);
    return out.toString();
  }

  /** A value as an operand spells it, without its type: {@code %3}, {@code @main} or {@code 1.000000e+00}. */
  public String value(Value value) {
    if (value instanceof Instruction instruction && instruction.isLinked()) {
      operands.slots.enter(instruction.function());
    } else if (value instanceof BasicBlock block && block.isLinked()) {
      operands.slots.enter(block.function());
    } else if (value instanceof Argument argument) {
      operands.slots.enter(argument.function());
    }
    StringBuilder out = new StringBuilder();
    operands.value(out, value);
    return out.toString();
  }

  /** A node's content, as it follows {@code !0 =}. */
  public String node(MdNode node) {
    StringBuilder out = new StringBuilder();
    nodes.node(out, node);
    return out.toString();
  }

  /** Appends the module's text. The annotator may call this printer's other methods. */
  public void appendModule(StringBuilder out, @Nullable Annotator annotator) {
    GlobalPrinter globals = new GlobalPrinter(operands, instructions);
    header(out, "source_filename = ", operands.dialect == Dialect.MODERN ? module.sourceFileName() : "");
    header(out, "target datalayout = ", module.dataLayout().text());
    header(out, "target triple = ", module.triple().text());
    structs(out);
    comdats(out);
    List<GlobalVariable> variables = module.variables();
    startSection(out, variables);
    for (GlobalVariable variable : variables) {
      globals.variable(out, variable);
    }
    for (Function function : module.functions()) {
      globals.function(out.append('\n'), function, annotator);
    }
    startSection(out, operands.slots.groups());
    for (AttributeSet group : operands.slots.groups()) {
      globals.group(out, group);
    }
    metadata(out);
  }

  private static void header(StringBuilder out, String prefix, String value) {
    if (!value.isEmpty()) {
      ByteStrings.appendQuoted(out.append(prefix), value);
      out.append('\n');
    }
  }

  private static void startSection(StringBuilder out, Collection<?> items) {
    out.append(items.isEmpty() ? "" : "\n");
  }

  private void structs(StringBuilder out) {
    List<StructType> structs = StructFinder.find(module);
    structs
        .sort(Comparator.comparingLong(struct -> struct.isNumbered() ? Long.parseLong(struct.name()) : Long.MAX_VALUE));
    startSection(out, structs);
    for (StructType struct : structs) {
      StructType body =
          struct.isOpaque() ? struct : StructType.literal(operands.inDialect(struct.fields()), struct.isPacked());
      out.append(struct).append(" = type ").append(body.body()).append('\n');
    }
  }

  private void comdats(StringBuilder out) {
    List<GlobalValue> globals = new ArrayList<>(module.functions());
    globals.addAll(module.variables());
    Set<String> printed = new HashSet<>();
    for (GlobalValue global : globals) {
      if (!global.comdat().isEmpty() && printed.add(global.comdat())) {
        ByteStrings.appendName(out.append("\n$"), global.comdat());
        out.append(" = comdat any\n");
      }
    }
  }

  private void metadata(StringBuilder out) {
    startSection(out, module.namedMetadata().keySet());
    for (Map.Entry<String, List<MdNode>> named : module.namedMetadata().entrySet()) {
      OperandPrinter.metadataName(out, named.getKey());
      nodes.node(out.append(" = "), MdNode.tuple(named.getValue()));
      out.append('\n');
    }
    startSection(out, operands.slots.nodes());
    for (MdNode node : operands.slots.nodes()) {
      operands.metadata(out, node);
      nodes.node(out.append(" = "), node);
      out.append('\n');
    }
  }
}
