package dev.dxilkit.dxil.listing;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.parts.ReflectionPart;
import dev.dxilkit.dxil.parts.Subobject;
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
 * @param subobjects those of a library, from its metadata or from a carried RDAT part
 * @param lostSubobjects where the text only describes subobjects, as DXC's listings do, so that assembling omits them
 */
public record Listing(IrModule module, List<Part> carriedParts, List<Subobject> subobjects,
    @Nullable Place lostSubobjects) {
  private static final String EMBEDDED_ROOT_SIGNATURE = "dx.rootSignature";

  /** Copies the lists. */
  public Listing {
    carriedParts = List.copyOf(carriedParts);
    subobjects = List.copyOf(subobjects);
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
    Listing listing = of(IrReader.read(source, Dialect.LLVM_3_7), CarriedParts.read(source));
    return listing.subobjects.isEmpty()
        ? new Listing(listing.module, listing.carriedParts, List.of(), CarriedParts.subobjectComments(source))
        : listing;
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
    List<Subobject> subobjects = Subobject.allIn(module);
    for (Part part : inComments) {
      if (part.name().equals(Part.RUNTIME_DATA)) {
        subobjects = subobjects.isEmpty() ? Subobject.allIn(part.data()) : subobjects;
        parts.remove(part);
      }
    }
    return new Listing(module, parts, subobjects, null);
  }

  /**
   * Reads a listing, bare bitcode, or a program part on its own.
   *
   * @throws DiagnosticException if the file is none of these, or has a mistake
   */
  public static Listing read(String name, byte[] bytes) {
    return switch (FileKind.of(bytes)) {
      case BITCODE -> of(BitcodeReader.read(bytes));
      case PROGRAM -> of(BitcodeReader.read(Program.read(bytes).bitcode()));
      default -> read(Source.of(name, bytes));
    };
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
   * Makes an unsigned container, and does not validate it. Debug information goes to an ILDB part. A STAT part
   * follows the module's metadata where that was edited.
   *
   * @throws DiagnosticException if the module's {@code dx.*} metadata is missing or malformed
   */
  public Container assemble() {
    byte[] whole = BitcodeWriter.write(module);
    boolean hasDebugInformation = DebugInformation.isIn(module);
    IrModule program = module;
    byte[] bitcode = whole;
    if (hasDebugInformation || !module.namedMetadata(Subobject.METADATA).isEmpty()) {
      program = BitcodeReader.read(whole);
      DebugInformation.removeFrom(program);
      program.namedMetadata().remove(Subobject.METADATA);
      bitcode = BitcodeWriter.write(program);
    }
    ShaderMetadata metadata = ShaderMetadata.read(program);
    ContainerBuilder builder = new ContainerBuilder(program, metadata).subobjects(subobjects);
    List<Part> parts = builder.parts(bitcode);
    if (hasDebugInformation) {
      parts.add(builder.programPart(Part.DEBUG_PROGRAM, whole));
    }
    for (Part part : carriedParts) {
      parts.add(part.name().equals(Part.REFLECTION)
          ? builder.programPart(Part.REFLECTION,
              ReflectionPart.updated(Program.read(part.data()).bitcode(), program, metadata))
          : part);
    }
    return Container.of(parts);
  }
}
