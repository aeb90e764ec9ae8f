package dev.dxilkit.ir.bitcode;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalValue.UnnamedAddress;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.bitcode.Codes.InModule;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a module as LLVM 3.7 bitcode. */
public final class BitcodeWriter {
  /** Relative value numbers in instructions. */
  private static final int VERSION = 1;

  private final IrModule module;
  private final Writers writers;
  private final BitstreamWriter out;
  private final List<GlobalValue> globals = new ArrayList<>();
  private final List<FunctionWriter> bodies = new ArrayList<>();
  private final Map<String, Integer> sectionIds = new HashMap<>();
  private final Map<String, Integer> comdatIds = new HashMap<>();

  private BitcodeWriter(IrModule module) {
    this.module = module;
    this.writers = new Writers(module);
    this.out = writers.out;
    globals.addAll(module.variables());
    globals.addAll(module.functions());
  }

  /**
   * Returns the bitcode of a module with typed pointers. Poison is written as {@code undef}, and flags that only permit
   * optimizations are left out where 3.7 lacks them. Writing makes local names unique.
   *
   * @throws DiagnosticException naming anything else that 3.7 cannot hold, such as an opaque pointer or {@code fneg}
   */
  public static byte[] write(IrModule module) {
    BitcodeWriter writer = new BitcodeWriter(module);
    try {
      writer.number();
      return writer.writeModule();
    } catch (UnwritableException failure) {
      throw writer.refusal("LLVM 3.7 bitcode cannot hold " + failure.getMessage());
    }
  }

  private DiagnosticException refusal(String problem) {
    TrackedValue current = writers.current;
    if (current == null) {
      return new DiagnosticException(ByteStrings.decode(problem + ", in the module's metadata"));
    }
    String owner = (current instanceof Instruction instruction ? instruction.function() : current).name();
    return module.error(current, ByteStrings.decode(problem + ", in @" + owner));
  }

  /** Numbers the module's values and metadata, because those of each function follow them. */
  private void number() {
    for (GlobalValue global : globals) {
      writers.values.number(global);
    }
    for (List<MdNode> nodes : module.namedMetadata().values()) {
      for (MdNode node : nodes) {
        writers.metadata.include(node);
      }
    }
    for (GlobalValue global : globals) {
      writers.current = global;
      if (global instanceof Function function && !function.isDeclaration()) {
        FunctionWriter body = new FunctionWriter(writers, function);
        body.survey();
        bodies.add(body);
      } else if (!global.attachments().isEmpty()) {
        throw new UnwritableException("metadata attached to a variable or a declaration");
      } else if (global instanceof GlobalVariable variable && variable.initializer() != null) {
        writers.values.include(variable.initializer());
      }
    }
  }

  private byte[] writeModule() {
    out.enterBlock(Codes.Block.MODULE, 3);
    out.add(VERSION);
    out.emit(InModule.VERSION);
    out.writeBlockInfo(Abbreviations.SHARED);
    int tablesPlace = out.mark();

    writeGlobals();
    writers.current = null;
    writers.values.writeConstants(out);
    writers.values.finishModule();
    writers.metadata.writeBlocks(out, module.namedMetadata());
    writers.writeNames(globals);
    for (FunctionWriter body : bodies) {
      body.writeBlock();
    }

    int tablesStart = out.mark();
    writers.attributes.writeBlocks(out);
    writers.types.writeBlock(out);
    out.moveBack(tablesStart, tablesPlace);
    out.exitBlock();
    return out.toBytes();
  }

  private void writeGlobals() {
    writeString(InModule.TRIPLE, module.triple().text());
    writeString(InModule.DATA_LAYOUT, module.dataLayout().text());
    sectionIds.put("", 0);
    comdatIds.put("", 0);
    for (GlobalValue global : globals) {
      writers.current = global;
      // A reader makes the address's type itself, but one that looks types up expects it in the table.
      writers.types.id(global.type());
      if (sectionIds.putIfAbsent(global.section(), sectionIds.size()) == null) {
        writeString(InModule.SECTION, global.section());
      }
      if (comdatIds.putIfAbsent(global.comdat(), comdatIds.size()) == null) {
        out.add(InModule.COMDAT_ANY);
        out.add(global.comdat().length());
        writeString(InModule.COMDAT, global.comdat());
      }
      if (global instanceof Function function) {
        writeFunction(function);
      } else {
        writeVariable((GlobalVariable) global);
      }
    }
  }

  private void writeString(int code, String text) {
    if (!text.isEmpty()) {
      out.add(text);
      out.emit(code);
    }
  }

  private void writeVariable(GlobalVariable variable) {
    Constant initializer = variable.initializer();
    out.add(writers.types.id(variable.valueType()));
    out.add((long) variable.addressSpace() << 2 | InModule.EXPLICIT_TYPE | (variable.isConstant() ? 1 : 0));
    out.add(initializer == null ? 0 : writers.values.id(initializer) + 1);
    out.add(Encodings.LINKAGES.encode(variable.linkage()));
    addProperties(variable);
    out.add(variable.isExternallyInitialized());
    addZeros(1); // DLL storage class
    addComdat(variable);
    out.emit(InModule.VARIABLE);
  }

  private void writeFunction(Function function) {
    writers.functionTypes[function.id()] = writers.types.id(function.valueType());
    out.add(writers.functionTypes[function.id()]);
    out.add(Encodings.encodeConvention(function.callingConvention()));
    out.add(function.isDeclaration());
    out.add(Encodings.LINKAGES.encode(function.linkage()));
    out.add(writers.attributes.id(function.attributes()));
    addProperties(function);
    addZeros(2); // prologue, DLL storage class
    addComdat(function);
    addZeros(2); // prefix, personality
    out.emit(InModule.FUNCTION);
  }

  private void addProperties(GlobalValue global) {
    out.add(Encodings.encodeAlignment(global.alignment()));
    out.add(Objects.requireNonNull(sectionIds.get(global.section())));
    out.add(Encodings.VISIBILITIES.encode(global.visibility()));
    addZeros(1); // a variable's thread-local mode, or a function's garbage collector
    out.add(global.unnamedAddress() == UnnamedAddress.GLOBAL);
  }

  private void addComdat(GlobalValue global) {
    out.add(Objects.requireNonNull(comdatIds.get(global.comdat())));
  }

  private void addZeros(int count) {
    for (int i = 0; i < count; i++) {
      out.add(0);
    }
  }
}
