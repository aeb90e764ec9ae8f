package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.IrModule;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a ray-tracing state object that a library declares. Numbers are unsigned, and flags are Direct3D's. */
public sealed interface Subobject {
  /** The name of the metadata that lists subobjects. */
  String METADATA = "dx.subobjects";

  /** The name of the HLSL variable. */
  String name();

  /** Options of the state object as a whole. */
  record StateObjectConfig(String name, int flags) implements Subobject {}

  /** A global or local root signature, in the form of {@link RootSignature#toBytes}. */
  record RootSignatureBytes(String name, boolean local, ByteBuffer bytes) implements Subobject {
    /** The subobject that holds a root signature. */
    public static RootSignatureBytes of(String name, boolean local, RootSignature signature) {
      return new RootSignatureBytes(name, local, ByteBuffer.wrap(signature.toBytes()).asReadOnlyBuffer());
    }

    /** The number of bytes. */
    public int size() {
      return bytes.limit();
    }
  }

  /** Applies another subobject to some of the library's exports. */
  record Association(String name, String subobject, List<String> exports) implements Subobject {}

  /** The greatest sizes, in bytes, of a ray's payload and of a hit's attributes. */
  record ShaderConfig(String name, int payloadSize, int attributeSize) implements Subobject {}

  /** How deep rays may be traced. Only the later form has flags. */
  record PipelineConfig(String name, int recursionDepth, @Nullable Integer flags) implements Subobject {}

  /** The shaders that run for a hit. A name is empty where there is none. */
  record HitGroup(String name, boolean procedural, String anyHit, String closestHit, String intersection)
      implements
        Subobject {}

  /**
   * The subobjects in an RDAT part.
   *
   * @throws DiagnosticException if the part is damaged
   */
  static List<Subobject> allIn(byte[] part) {
    return SubobjectRecords.read(new RuntimeDataReader(new PartInput(part)));
  }

  /**
   * The subobjects in the metadata of a module that DXC has yet to put in a container.
   *
   * @throws DiagnosticException if that is malformed
   */
  static List<Subobject> allIn(IrModule module) {
    return Tuple.allNamed(module, METADATA, "a subobject").stream().map(SubobjectRecords::read).toList();
  }

  /** The HLSL that would declare it, but for a root signature's text. */
  default String declaration() {
    return SubobjectText.of(this);
  }
}
