package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the parts of a container: a module, and those that restate it. */
public final class ContainerBuilder {
  private final IrModule module;
  private final ShaderMetadata metadata;
  private @Nullable ShaderFlags flags;
  private @Nullable RootSignature rootSignature;
  private List<Subobject> subobjects = List.of();

  /** A builder for a DXIL module whose metadata is in place, and says this. */
  public ContainerBuilder(IrModule module, ShaderMetadata metadata) {
    this.module = module;
    this.metadata = metadata;
  }

  /**
   * Makes an unsigned container, with no subobjects.
   *
   * @param bitcode the module in LLVM 3.7's bitcode
   * @throws DiagnosticException if a signature is too large for the parts' format
   */
  public static Container build(IrModule module, ShaderMetadata metadata, byte[] bitcode,
      @Nullable RootSignature rootSignature) {
    return Container.of(new ContainerBuilder(module, metadata).rootSignature(rootSignature).parts(bitcode));
  }

  /** Sets the analysis of the module's flags, so that it need not be repeated. */
  public ContainerBuilder flags(ShaderFlags analysis) {
    flags = analysis;
    return this;
  }

  public ContainerBuilder rootSignature(@Nullable RootSignature signature) {
    rootSignature = signature;
    return this;
  }

  public ContainerBuilder subobjects(List<Subobject> ofLibrary) {
    subobjects = ofLibrary;
    return this;
  }

  /**
   * The program, the parts that restate it, the root signature and the hash, in a list that may be changed.
   *
   * @throws DiagnosticException if a signature is too large for the parts' format
   */
  public List<Part> parts(byte[] bitcode) {
    // The program comes first, as in LLVM's containers, where it is aligned even if old signature parts are not.
    List<Part> parts = new ArrayList<>();
    parts.add(programPart(Part.PROGRAM, bitcode));
    parts.addAll(ShaderParts.of(module, metadata));
    if (metadata.model().isLibrary()) {
      // DXC's tools stop looking for this part when they reach the program.
      parts.addFirst(runtimeData());
    }
    if (rootSignature != null) {
      parts.add(new Part(Part.ROOT_SIGNATURE, rootSignature.toBytes()));
    }
    if (metadata.validatorVersion().atLeast(1, 5)) {
      parts.add(hashPart(Program.hashOf(bitcode), false));
    }
    return parts;
  }

  /** A library's RDAT part. */
  public Part runtimeData() {
    ShaderFlags analysis =
        flags != null ? flags : ShaderFlags.analyze(module, metadata, FlagOptions.declaredIn(metadata));
    return new Part(Part.RUNTIME_DATA, new RuntimeDataWriter(module, metadata, analysis).write(subobjects));
  }

  /** A part that holds bitcode behind the header of this shader. */
  public Part programPart(String name, byte[] bitcode) {
    ShaderModel model = metadata.model();
    Program.Header header = new Program.Header(model.stage().kind(), model.major(), model.minor(),
        model.dxilVersion().major(), model.dxilVersion().minor());
    return new Part(name, new Program(header, bitcode).toBytes());
  }

  /** A HASH part, of the program's bitcode or of that with the sources. */
  public static Part hashPart(byte[] hash, boolean includesSource) {
    return new Part(Part.HASH, new PartOutput().word(includesSource ? 1 : 0).bytes(hash).toBytes());
  }
}
