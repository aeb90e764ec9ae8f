package dev.dxilkit.ir.text;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads IR text and checks its types. Modern IR is also checked to be in SSA form, since the compiler relies on that;
 * for DXIL that is the validator's job. Types, constants and metadata may nest 200 levels deep.
 */
public final class IrReader {
  private final Lexer lexer;
  private final IrModule module;
  private final TypeParser types;
  private final AttributeParser attributes;
  private final MetadataParser metadata;
  private final GlobalParser globals;
  private final CallParser calls;
  private final List<GlobalParser.Pending> pendingGlobals = new ArrayList<>();
  private final List<Integer> pendingMetadata = new ArrayList<>();

  private IrReader(Source source, Dialect dialect) {
    lexer = new Lexer(source);
    module = new IrModule(dialect == Dialect.LLVM_3_7);
    module.setSource(source);
    types = new TypeParser(lexer, module);
    attributes = new AttributeParser(lexer, types);
    ConstantParser constants = new ConstantParser(lexer, types, dialect);
    metadata = new MetadataParser(lexer, types, constants, module);
    OperandParser operands = new OperandParser(lexer, types, constants, metadata);
    calls = new CallParser(lexer, types, attributes, operands, module);
    InstructionParser instructions = new InstructionParser(lexer, types, attributes, metadata, operands, calls, module);
    BodyParser bodies = new BodyParser(lexer, operands, instructions, dialect);
    globals = new GlobalParser(lexer, types, constants, attributes, metadata, bodies, module);
  }

  /** Reads a module, or throws a {@link DiagnosticException} with the place of a fault. */
  public static IrModule read(Source source, Dialect dialect) {
    return new IrReader(source, dialect).read();
  }

  /** Declares everything first and reads contents second, so that only local names can be used ahead. */
  private IrModule read() {
    lexer.seek(0);
    while (lexer.kind != Lexer.END) {
      declaration();
    }
    types.completeStructs();
    for (int offset : pendingMetadata) {
      lexer.seek(offset);
      metadata.define();
    }
    for (GlobalParser.Pending pending : pendingGlobals) {
      globals.complete(pending);
    }
    calls.finish();
    for (Function function : module.functions()) {
      if (!module.hasTypedPointers() && BodyParser.isDebugIntrinsic(function) && !function.hasUses()) {
        module.remove(function);
      }
    }
    return module;
  }

  private void declaration() {
    int offset = lexer.start;
    if (lexer.kind == Lexer.METADATA) {
      if (metadata.declare()) {
        pendingMetadata.add(offset);
      }
    } else if (lexer.kind == Lexer.LOCAL) {
      types.definition();
    } else if (lexer.kind == Lexer.GLOBAL) {
      pendingGlobals.add(globals.declareVariable());
    } else if (lexer.is("define") || lexer.is("declare")) {
      boolean defined = lexer.is("define");
      lexer.next();
      pendingGlobals.add(globals.declareFunction(defined, offset));
    } else if (lexer.accept("attributes")) {
      attributes.group();
    } else if (lexer.accept("source_filename")) {
      module.setSourceFileName(assignedString());
    } else if (lexer.accept("target")) {
      target();
    } else if (lexer.kind == Lexer.WORD && lexer.word.text.startsWith("$")) {
      comdat();
    } else {
      throw lexer.expected("LLVM IR: a function, global, type, attribute group or metadata");
    }
  }

  private String assignedString() {
    lexer.expect('=');
    return lexer.string();
  }

  private void target() {
    if (lexer.accept("triple")) {
      module.setTriple(assignedString());
    } else {
      lexer.expect("datalayout");
      module.setDataLayout(assignedString());
    }
  }

  private void comdat() {
    lexer.next();
    lexer.accept(Lexer.STRING);
    lexer.expect('=');
    lexer.expect("comdat");
    lexer.take(Lexer.WORD, "a selection kind");
  }
}
