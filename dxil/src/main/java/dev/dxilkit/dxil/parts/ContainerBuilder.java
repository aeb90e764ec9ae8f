package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a module and the parts that restate it into a container. */
public final class ContainerBuilder {
  private ContainerBuilder() {}

  /**
   * Makes an unsigned container. One of a library lacks the RDAT part, so no validator accepts it.
   *
   * @param module a DXIL module, with its metadata in place
   * @param metadata what that metadata says
   * @param bitcode the module in LLVM 3.7's bitcode
   * @throws DiagnosticException if a signature is too large for the parts' format
   */
  public static Container build(IrModule module, ShaderMetadata metadata, byte[] bitcode,
      @Nullable RootSignature rootSignature) {
    ShaderModel model = metadata.model();
    Program.Header header = new Program.Header(model.stage().kind(), model.major(), model.minor(),
        model.dxilVersion().major(), model.dxilVersion().minor());
    Program program = new Program(header, bitcode);
    // The program comes first, as in LLVM's containers, where it is aligned even if old signature parts are not.
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(Part.PROGRAM, program.toBytes()));
    parts.addAll(ShaderParts.of(module, metadata));
    if (rootSignature != null) {
      parts.add(new Part(Part.ROOT_SIGNATURE, rootSignature.toBytes()));
    }
    if (metadata.validatorVersion().atLeast(1, 5)) {
      // The first word holds flags, and none says that the hash is of the program alone.
      parts.add(new Part(Part.HASH, new PartOutput().word(0).bytes(program.hash()).toBytes()));
    }
    return Container.of(parts);
  }
}
