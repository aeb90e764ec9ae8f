package dev.dxilkit.dxil.listing;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a listing holds.
 *
 * @param carriedParts the parts in its comments, such as the root signature
 */
public record Listing(IrModule module, List<Part> carriedParts) {
  private static final String EMBEDDED_ROOT_SIGNATURE = "dx.rootSignature";

  /** Copies the list. */
  public Listing {
    carriedParts = List.copyOf(carriedParts);
  }

  /**
   * Reads one of our listings, or one of DXC's.
   *
   * @throws DiagnosticException at the first mistake in the text, or if the file is not text
   */
  public static Listing read(Source source) {
    FileKind kind = FileKind.of(source.bytes());
    if (kind != FileKind.TEXT) {
      throw new DiagnosticException(
          Diagnostic.error(source.name(), "not a listing: the file is " + kind.description()));
    }
    return of(IrReader.read(source, Dialect.LLVM_3_7), CarriedParts.read(source));
  }

  /** Takes a module that was read some other way. A root signature in its metadata moves to the carried parts. */
  public static Listing of(IrModule module) {
    return of(module, List.of());
  }

  private static Listing of(IrModule module, List<Part> inComments) {
    List<Part> parts = new ArrayList<>(inComments);
    // Before DXC makes a container, its modules hold the root signature's bytes as metadata.
    List<MdNode> embedded = module.namedMetadata(EMBEDDED_ROOT_SIGNATURE);
    if (embedded.size() == 1 && embedded.getFirst().value(0) instanceof ConstantAggregate array
        && array.asString() instanceof String bytes) {
      parts.add(new Part(Part.ROOT_SIGNATURE, bytes.getBytes(StandardCharsets.ISO_8859_1)));
      module.namedMetadata().remove(EMBEDDED_ROOT_SIGNATURE);
    }
    return new Listing(module, parts);
  }

  /**
   * Returns the root signature among the carried parts, or null if there is none.
   *
   * @throws DiagnosticException if it is carried as bytes that are damaged, or of an unknown version
   */
  public @Nullable RootSignature rootSignature() {
    for (Part part : carriedParts) {
      if (part.name().equals(Part.ROOT_SIGNATURE)) {
        return RootSignature.read(part.data());
      }
    }
    return null;
  }

  /**
   * Makes an unsigned container, and does not validate it. Debug information goes to an ILDB part. A library's
   * container lacks the RDAT part.
   *
   * @throws DiagnosticException if the module's {@code dx.*} metadata is missing or malformed
   */
  public Container assemble() {
    byte[] bitcode = BitcodeWriter.write(module);
    if (!DebugInformation.isIn(module)) {
      return build(module, bitcode);
    }
    IrModule stripped = BitcodeReader.read(bitcode);
    DebugInformation.removeFrom(stripped);
    Container container = build(stripped, BitcodeWriter.write(stripped));
    Program debugProgram = new Program(container.program(Part.PROGRAM).header(), bitcode);
    return container.with(new Part(Part.DEBUG_PROGRAM, debugProgram.toBytes()));
  }

  private Container build(IrModule program, byte[] bitcode) {
    List<Part> parts =
        new ArrayList<>(ContainerBuilder.build(program, ShaderMetadata.read(program), bitcode, null).parts());
    parts.addAll(carriedParts);
    return Container.of(parts);
  }
}
