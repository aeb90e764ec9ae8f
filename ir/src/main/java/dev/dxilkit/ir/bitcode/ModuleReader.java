package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalValue.UnnamedAddress;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InModule;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import dev.dxilkit.ir.bitstream.BitstreamReader.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Reads the module block: its globals here, and each inner block through the reader of its kind. */
final class ModuleReader {
  private record Initializer(GlobalVariable variable, long value, long bit) {}

  private final Tables tables;
  private final BitstreamReader in;
  private final IrModule module;
  private final Faults faults;
  private final List<String> sections = new ArrayList<>();
  private final List<String> comdats = new ArrayList<>();
  private final List<Initializer> initializers = new ArrayList<>();
  private final ArrayDeque<Function> awaitingBodies = new ArrayDeque<>();
  private long version;

  ModuleReader(Tables tables) {
    this.tables = tables;
    this.in = tables.in;
    this.module = tables.module;
    this.faults = tables.faults;
  }

  /** Reads the block that the stream has just found, as far as its faults allow. */
  void readBlock() {
    try {
      in.enterBlock();
      if (readEntries() && !awaitingBodies.isEmpty()) {
        throw in.fault("function '" + awaitingBodies.element().name() + "' is defined, but has no body");
      }
      setInitializers(true);
    } catch (BitstreamException failure) {
      faults.add(failure);
      setInitializers(false);
    }
  }

  /** Returns whether the end of the module was reached. */
  private boolean readEntries() {
    for (Entry entry = in.next(); entry != Entry.END; entry = in.next()) {
      if (entry == Entry.RECORD) {
        readRecord();
      } else if (in.code() != Block.FUNCTION) {
        faults.inBlock(in.code());
        readInnerBlock(in.code());
      } else if (!readBody()) {
        return false;
      }
      faults.inBlock(Block.MODULE);
    }
    return true;
  }

  private void readInnerBlock(int id) {
    switch (id) {
      case Block.ATTRIBUTE_GROUPS, Block.ATTRIBUTE_LISTS -> {
        in.enterBlock();
        tables.attributes.readBlock();
      }
      case Block.TYPES -> {
        in.enterBlock();
        tables.types.readBlock();
      }
      case Block.CONSTANTS -> {
        in.enterBlock();
        tables.constants.readBlock();
      }
      case Block.METADATA -> {
        in.enterBlock();
        tables.metadata.readBlock();
      }
      case Block.SYMBOLS -> {
        in.enterBlock();
        readNames();
      }
      default -> in.skipBlock();
    }
  }

  /** Returns whether reading can go on: a broken body is skipped by the length of its block. */
  private boolean readBody() {
    Function function = awaitingBodies.poll();
    if (function == null) {
      throw in.fault("there are more bodies than defined functions");
    }
    if (version != 1) {
      throw in.fault("the module has version " + Long.toUnsignedString(version) + "; LLVM 3.7 writes 1");
    }
    in.enterBlock();
    faults.inFunction(function);
    try {
      new FunctionReader(tables, function).readBlock();
      return true;
    } catch (BitstreamException failure) {
      faults.add(failure);
      return !faults.isFull() && in.abandonBlocks(1);
    } finally {
      faults.inFunction(null);
    }
  }

  private void readNames() {
    while (in.nextRecord()) {
      if (!(tables.values.get(in.operand(0)) instanceof GlobalValue global)) {
        throw in.fault("the name '" + in.string(1) + "' is for value " + Long.toUnsignedString(in.operand(0))
            + ", which is not a global");
      }
      global.setName(in.string(1));
    }
  }

  private void readRecord() {
    switch (in.code()) {
      case InModule.VERSION -> version = in.operand(0);
      case InModule.TRIPLE -> module.setTriple(in.string(0));
      case InModule.DATA_LAYOUT -> module.setDataLayout(in.string(0));
      case InModule.SECTION -> sections.add(in.string(0));
      case InModule.VARIABLE -> readVariable();
      case InModule.FUNCTION -> readFunction();
      case InModule.ASSEMBLY -> throw unsupported("inline assembly");
      case InModule.ALIAS -> throw unsupported("an alias");
      case InModule.COLLECTOR -> throw unsupported("a garbage collector");
      case InModule.COMDAT -> readComdat();
      default -> {
        // LLVM passes over the module records that it does not know.
      }
    }
  }

  private void readComdat() {
    if (in.operand(0) != InModule.COMDAT_ANY) {
      throw unsupported("a comdat whose selection is not 'any'");
    }
    if (in.operand(1) != in.size() - 2) {
      throw in
          .fault("a comdat's name has " + (in.size() - 2) + " characters, not " + Long.toUnsignedString(in.operand(1)));
    }
    comdats.add(in.string(2));
  }

  private void readVariable() {
    Type stated = tables.types.get(in.operand(0));
    long bits = in.operand(1);
    boolean explicit = (bits & InModule.EXPLICIT_TYPE) != 0;
    Type type = explicit ? stated : TypeChecks.pointee(stated, in.position());
    if (!TypeReader.isData(type)) {
      throw in.fault("a global variable cannot have the type " + type);
    }
    int space = explicit ? (int) (bits >> 2) & TypeReader.MAX_ADDRESS_SPACE : ((PointerType) stated).addressSpace();
    GlobalVariable variable = module.addVariable("", type, space);
    tables.values.add(variable);
    variable.setConstant((bits & 1) != 0);
    if (in.operand(2) != 0) {
      initializers.add(new Initializer(variable, in.operand(2) - 1, in.position()));
    }
    readProperties(variable, 4, optional(8));
    variable.setComdat(name(comdats, "comdat", optional(11)));
    variable.setExternallyInitialized(optional(9) != 0);
    if ((optional(7) | optional(10)) != 0) {
      throw unsupported("a variable that is thread_local, dllimport or dllexport");
    }
  }

  private void readFunction() {
    Type stated = tables.types.get(in.operand(0));
    if (!((stated instanceof PointerType pointer ? pointer.pointee() : stated) instanceof FunctionType type)) {
      throw in.fault(Faults.mismatch("a function", "a function type", stated));
    }
    tables.attributes.countParameters(type.parameters().size());
    Function function = module.addFunction("", type);
    tables.values.add(function);
    function.setCallingConvention((int) in.operand(1) & Encodings.MAX_CONVENTION);
    if (in.operand(2) == 0) {
      awaitingBodies.add(function);
    }
    function.setAttributes(tables.attributes.get(in.operand(4)));
    readProperties(function, 5, optional(9));
    function.setComdat(name(comdats, "comdat", optional(12)));
    if ((optional(8) | optional(10) | optional(11) | optional(13) | optional(14)) != 0) {
      throw unsupported("a function with a garbage collector, prologue, prefix, personality or DLL storage class");
    }
  }

  /** Reads what both kinds of global have. The section and the visibility follow the alignment. */
  private void readProperties(GlobalValue global, int alignment, long unnamedAddress) {
    global.setLinkage(Encodings.LINKAGES.decode(in.operand(3), in.position()));
    global.setAlignment(Encodings.decodeAlignment(in.operand(alignment), in.position()));
    global.setSection(name(sections, "section", in.operand(alignment + 1)));
    if (!global.linkage().isLocal()) {
      global.setVisibility(Encodings.VISIBILITIES.decode(optional(alignment + 2), in.position()));
    }
    global.setUnnamedAddress(unnamedAddress == 0 ? UnnamedAddress.NONE : UnnamedAddress.GLOBAL);
  }

  /** Sections and comdats count from 1, and 0 is none. */
  private String name(List<String> names, String noun, long number) {
    if (number < 0 || number > names.size()) {
      throw in.fault(noun + " " + Long.toUnsignedString(number) + " is not defined");
    }
    return number == 0 ? "" : names.get((int) number - 1);
  }

  private long optional(int index) {
    return index < in.size() ? in.operand(index) : 0;
  }

  private BitstreamException unsupported(String what) {
    return in.fault("the module has " + what + ", which dxilkit does not support");
  }

  private void setInitializers(boolean complete) {
    faults.inBlock(Block.MODULE);
    for (Initializer initializer : initializers) {
      GlobalVariable variable = initializer.variable;
      Constant value = tables.values.get(initializer.value) instanceof Constant constant ? constant : null;
      variable.setInitializer(value != null ? value : Constants.undef(variable.valueType()));
      if (value != null && !value.type().equals(variable.valueType())) {
        faults.add(initializer.bit,
            Faults.mismatch("the initializer of @" + variable.name(), variable.valueType(), value.type()), variable);
      } else if (value == null && complete) {
        faults.add(initializer.bit, "the initializer of @" + variable.name() + " is not defined", variable);
      }
    }
  }
}
