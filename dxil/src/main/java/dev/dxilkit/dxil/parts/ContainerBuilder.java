package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.IrModule;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a module and the parts that restate it into a container. */
public final class ContainerBuilder {
  static final int HASH_SIZE = 16;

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
    // The program comes first, as in LLVM's containers, where it is aligned even if old signature parts are not.
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(Part.PROGRAM, new Program(header, bitcode).toBytes()));
    parts.addAll(ShaderParts.of(module, metadata));
    if (rootSignature != null) {
      parts.add(new Part(Part.ROOT_SIGNATURE, rootSignature.toBytes()));
    }
    if (metadata.validatorVersion().atLeast(1, 5)) {
      // The first word holds flags, and none says that the hash is of the program alone.
      parts.add(new Part(Part.HASH, new PartOutput().word(0).bytes(md5(bitcode)).toBytes()));
    }
    return Container.of(parts);
  }

  private static byte[] md5(byte[] bytes) {
    try {
      return MessageDigest.getInstance("MD5").digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
