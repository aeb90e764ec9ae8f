package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Pdb;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.parts.DebugName;
import dev.dxilkit.dxil.parts.ReflectionPart;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a draft's finished module into its container, and its debug information into a PDB file. */
final class Packaging {
  private final Draft draft;
  private final ShaderMetadata metadata;
  private final ResourceBinder binder;
  private final ContainerBuilder builder;
  private final byte[] bitcode;
  private final List<Part> parts;
  private Finished.@Nullable DebugFile debugFile;

  Packaging(Draft draft, ShaderMetadata metadata, ShaderFlags flags, ResourceBinder binder) {
    this.draft = draft;
    this.metadata = metadata;
    this.binder = binder;
    this.builder = new ContainerBuilder(draft.module(), metadata).flags(flags).rootSignature(draft.rootSignature)
        .subobjects(draft.subobjects);
    this.bitcode = BitcodeWriter.write(draft.module());
    this.parts = builder.parts(bitcode);
  }

  /** The unsigned container. */
  Container container() {
    Part reflection = draft.options().reflection() ? reflection() : null;
    if (reflection != null) {
      parts.add(reflection);
    }
    if (draft.options().debugInformation() != DraftOptions.DebugInformation.NONE) {
      addDebugInformation(reflection != null ? reflection : reflection());
    }
    return Container.of(parts);
  }

  /** What {@link #container} made of the debug information. */
  Finished.@Nullable DebugFile debugFile() {
    return debugFile;
  }

  private Part reflection() {
    IrModule module = ReflectionPart.of(draft.module(), metadata);
    TypeAnnotations.addTo(module, binder);
    return builder.programPart(Part.REFLECTION, BitcodeWriter.write(module));
  }

  /** The program is written by now, so it is the same with debug information and without. */
  private void addDebugInformation(Part reflection) {
    DraftOptions options = draft.options();
    metadata.writeTo(draft.module());
    new SourceLines(draft.module(), draft.debugSources).add();
    byte[] withSources = BitcodeWriter.write(draft.module());
    byte[] hash = Program.hashOf(options.hashIncludesSource() ? withSources : bitcode);
    Part hashPart = ContainerBuilder.hashPart(hash, options.hashIncludesSource());
    parts.replaceAll(part -> part.name().equals(Part.HASH) ? hashPart : part);
    String name = options.debugName().isEmpty() ? HexFormat.of().formatHex(hash) + ".pdb" : options.debugName();
    Part namePart = DebugName.part(name);
    Part program = builder.programPart(Part.DEBUG_PROGRAM, withSources);
    parts.add(namePart);
    if (options.debugInformation() == DraftOptions.DebugInformation.EMBEDDED) {
      parts.add(program);
    }
    debugFile =
        new Finished.DebugFile(name, Pdb.write(Container.of(List.of(namePart, hashPart, reflection, program)), hash));
  }
}
