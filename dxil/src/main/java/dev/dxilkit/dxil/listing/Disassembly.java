package dev.dxilkit.dxil.listing;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Stage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The listing of a container, with what was wrong in it. */
public final class Disassembly {
  private final StringBuilder text;
  private final Comments comments;
  private final OpTable table;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private boolean complete = true;

  private Disassembly(int inputSize, OpTable table) {
    this.table = table;
    text = new StringBuilder(Math.min(inputSize, 1 << 20) * 3);
    comments = new Comments(text);
  }

  /**
   * Lists a container, a PDB file, a program part on its own, or bare bitcode. Where a container has debug
   * information, that module
   * is the one listed. Of broken bitcode, all that can be read is listed, and the faults are marked.
   *
   * @throws DiagnosticException if the file is something else, or its container is damaged or holds no program
   */
  public static Disassembly of(byte[] file) {
    return of(file, DxilOp.table());
  }

  /** The same, naming the ops as this table does. */
  public static Disassembly of(byte[] file, OpTable table) {
    Disassembly disassembly = new Disassembly(file.length, table);
    switch (FileKind.of(file)) {
      case BITCODE -> disassembly.listModule(file, null);
      case PROGRAM -> disassembly.listModule(Program.read(file).bitcode(), null);
      default -> disassembly.listContainer(Pdb.containerIn(file));
    }
    return disassembly;
  }

  /** Returns the listing's bytes. Names in it are as the file has them, which is normally UTF-8. */
  public byte[] toBytes() {
    return text.toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Returns an error for each fault in the bitcode, and a warning for each thing that could not be described. */
  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** Tells whether the bitcode had no fault, so that the listing is the whole module. */
  public boolean isComplete() {
    return complete;
  }

  private void listContainer(Container container) {
    Program program = container.program(container.part(Part.DEBUG_PROGRAM) != null ? Part.DEBUG_PROGRAM : Part.PROGRAM);
    PartComments parts = new PartComments(comments, Stage.ofKind(program.header().kind()));
    for (String name : PartComments.described()) {
      Part part = container.part(name);
      try {
        if (part != null) {
          parts.describe(part);
        }
      } catch (DiagnosticException damage) {
        warn("the " + name + " part", damage);
      }
    }
    listModule(program.bitcode(), container);
  }

  private void listModule(byte[] bitcode, @Nullable Container container) {
    BitcodeReader.Recovery recovery = BitcodeReader.recover(bitcode);
    IrModule module = recovery.module();
    if (!module.namedMetadata("dx.version").isEmpty()) {
      try {
        describeShader(module, container);
      } catch (DiagnosticException malformed) {
        warn("the shader's metadata", malformed);
      }
    }
    if (container != null) {
      describeSubobjects(container.part(Part.RUNTIME_DATA));
      CarriedParts.writeRootSignature(comments, container);
    }
    complete = recovery.faults().isEmpty();
    for (Diagnostic fault : recovery.diagnostics()) {
      report("error: ", fault);
    }
    IrPrinter printer = new IrPrinter(module, Dialect.LLVM_3_7);
    printer.appendModule(text, new InstructionComments(printer, recovery.faults(), table));
    if (container != null) {
      CarriedParts.writeBytes(comments, container);
    }
  }

  private void describeShader(IrModule module, @Nullable Container container) {
    ShaderMetadata metadata = ShaderMetadata.read(module);
    new SignatureComments(comments, metadata).describeElements();
    IrModule described = module;
    ShaderMetadata descriptions = metadata;
    // DXC moves the resources' names and layouts into the STAT part, and for validator 1.0 the view-ID state too.
    boolean stripped = !metadata.resources().isEmpty() || !metadata.validatorVersion().atLeast(1, 1);
    if (stripped && container != null && container.part(Part.REFLECTION) != null) {
      try {
        IrModule reflection = container.module(Part.REFLECTION);
        descriptions = ShaderMetadata.read(reflection);
        described = reflection;
      } catch (DiagnosticException damage) {
        warn("the STAT part", damage);
      }
    }
    new ResourceComments(comments).describe(described, descriptions);
    new SignatureComments(comments, descriptions).describeViewIdState();
  }

  private void describeSubobjects(@Nullable Part runtimeData) {
    try {
      List<Subobject> subobjects = runtimeData == null ? List.of() : Subobject.allIn(runtimeData.data());
      if (!subobjects.isEmpty()) {
        comments.title(CarriedParts.SUBOBJECTS);
        for (Subobject subobject : subobjects) {
          comments.line(ByteStrings.encode(" " + subobject.declaration()));
        }
        comments.blank();
      }
    } catch (DiagnosticException damage) {
      warn("the RDAT part", damage);
    }
  }

  private void warn(String what, DiagnosticException cause) {
    report("warning: ",
        Diagnostic.warning(null, "cannot describe " + what + ": " + cause.diagnostics().getFirst().message()));
  }

  private void report(String prefix, Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
    comments.line(prefix + ByteStrings.encode(diagnostic.message()));
  }
}
