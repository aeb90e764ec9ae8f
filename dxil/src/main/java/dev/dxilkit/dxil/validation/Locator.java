package dev.dxilkit.dxil.validation;

import dev.dxilkit.dxil.validation.context.Faults;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns faults into findings, which say in words where they are. */
final class Locator {
  private static final int LONGEST_INSTRUCTION = 2000;

  private final IrModule module;
  private final @Nullable IrModule debugModule;
  private final Map<Function, Map<Instruction, MdNode>> locations = new HashMap<>();
  private @Nullable Map<String, MdNode> declarations;

  /** The debug module is the same code with debug information, or the module itself. */
  Locator(IrModule module, @Nullable IrModule debugModule) {
    this.module = module;
    this.debugModule = debugModule;
  }

  /** The findings for faults that point at no value. */
  static List<Finding> withoutModule(Faults faults) {
    return new Locator(new IrModule(true), null).locate(faults);
  }

  List<Finding> locate(Faults faults) {
    List<Finding> findings = new ArrayList<>();
    IrPrinter printer = null;
    for (Faults.Fault fault : faults.all()) {
      TrackedValue owner = fault.at();
      String text = null;
      String source = null;
      if (owner instanceof Instruction instruction) {
        printer = printer == null ? new IrPrinter(module, Dialect.LLVM_3_7) : printer;
        text = shortened(ByteStrings.decode(printer.instruction(instruction)).strip());
        source = describe(locations.computeIfAbsent(instruction.function(), this::locationsIn).get(instruction));
        owner = instruction.function();
      } else if (owner instanceof GlobalValue global) {
        source = describe(declarations().get(global.name()));
      }
      findings.add(new Finding(fault.rule(), fault.severity(), fault.message(),
          owner instanceof Function function ? Phrases.plain(function.name()) : null, text, source, fault.offset()));
    }
    return findings;
  }

  /** By name, the debug information of the functions and variables. */
  private Map<String, MdNode> declarations() {
    if (declarations == null) {
      declarations = new HashMap<>();
      for (MdNode unit : debugModule == null ? List.<MdNode>of() : debugModule.namedMetadata("llvm.dbg.cu")) {
        collect(unit.field("subprograms"), "function", declarations);
        collect(unit.field("globals"), "variable", declarations);
      }
    }
    return declarations;
  }

  private static void collect(@Nullable Metadata list, String field, Map<String, MdNode> byName) {
    for (int i = 0; list instanceof MdNode nodes && i < nodes.size(); i++) {
      if (nodes.node(i) instanceof MdNode node && node.field(field) instanceof MdValue wrapper
          && wrapper.value() instanceof GlobalValue global) {
        byName.put(global.name(), node);
      }
    }
  }

  /** An instruction can hold a constant of any size. */
  private static String shortened(String text) {
    return text.length() <= LONGEST_INSTRUCTION ? text : text.substring(0, LONGEST_INSTRUCTION) + "...";
  }

  /** Pairs the instructions with those of the debug module, as far as the two agree. */
  private Map<Instruction, MdNode> locationsIn(Function function) {
    Map<Instruction, MdNode> found = new HashMap<>();
    Function twin = debugModule == null ? null : debugModule.function(function.name());
    List<Instruction> ours = withoutDebugCalls(function);
    List<Instruction> theirs = twin == null ? List.of() : withoutDebugCalls(twin);
    for (int i = 0; i < Math.min(ours.size(), theirs.size()) && ours.get(i).opcode() == theirs.get(i).opcode(); i++) {
      if (theirs.get(i).debugLocation() instanceof MdNode location) {
        found.put(ours.get(i), location);
      }
    }
    return found;
  }

  private static List<Instruction> withoutDebugCalls(Function function) {
    List<Instruction> instructions = function.instructions();
    instructions
        .removeIf(call -> call.calledFunction() instanceof Function callee && callee.name().startsWith("llvm.dbg."));
    return instructions;
  }

  /** A location or a declaration as {@code file:line}, with the column if it has one. */
  private static @Nullable String describe(@Nullable MdNode place) {
    if (place == null || place.number("line") == 0) {
      return null;
    }
    MdNode inFile = place.field("file") == null && place.field("scope") instanceof MdNode scope ? scope : place;
    String file = inFile.field("file") instanceof MdNode node && node.field("filename") instanceof MdString name
        ? ByteStrings.decode(name.value())
        : "<unknown>";
    return file + ":" + place.number("line") + (place.number("column") == 0 ? "" : ":" + place.number("column"));
  }
}
