package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The module of a STAT part: a shader's metadata without its code, and with its resources' names and layouts. */
public final class ReflectionPart {
  /** "Not to be validated", under which all of the newest metadata counts. */
  private static final ValidatorVersion NO_VALIDATOR = new ValidatorVersion(0, 0);

  private ReflectionPart() {}

  /** A new module that restates a program, and has no layouts yet. */
  public static IrModule of(IrModule program, ShaderMetadata metadata) {
    IrModule module = new IrModule(true);
    module.setTriple(program.triple().text());
    module.setDataLayout(program.dataLayout().text());
    List<Resource> resources = new ArrayList<>();
    for (Resource resource : metadata.resources().all()) {
      resources.add(detached(resource));
    }
    restate(module, program, metadata, resources).writeTo(module);
    module.setNamedMetadata("llvm.ident", List.of(MdNode.tuple(new MdString("dxilkit"))));
    module.setNamedMetadata(InstructionCounts.METADATA, List.of(InstructionCounts.of(program)));
    return module;
  }

  /**
   * A STAT part's bitcode for a program that may have been edited since. Resources keep their names and layouts while
   * they keep their shapes, and either their IDs or, where some were added or removed, their registers.
   *
   * @throws DiagnosticException if the bitcode is damaged
   */
  public static byte[] updated(byte[] bitcode, IrModule program, ShaderMetadata metadata) {
    IrModule module = BitcodeReader.read(bitcode);
    ShaderMetadata old = ShaderMetadata.read(module);
    List<Resource> resources = new ArrayList<>();
    for (Resource resource : metadata.resources().all()) {
      Resource named = earlierSelf(resource, metadata.resources(), old.resources());
      boolean isSame = named != null && named.kind() == resource.kind() && named.stride() == resource.stride()
          && named.sizeInBytes() == resource.sizeInBytes() && named.binding().size() == resource.binding().size();
      resources.add(named != null && isSame
          ? resource.withSymbol(named.symbol(), resource.name().isEmpty() ? named.name() : resource.name())
          : detached(resource));
    }
    ShaderMetadata restated = restate(module, program, metadata, resources);
    if (restated.equals(old)) {
      return bitcode;
    }
    restated.writeTo(module);
    return BitcodeWriter.write(module);
  }

  private static @Nullable Resource earlierSelf(Resource resource, Resources now, Resources before) {
    List<Resource> ofClass = before.of(resource.resourceClass());
    if (ofClass.size() == now.of(resource.resourceClass()).size()) {
      return resource.id() >= 0 && resource.id() < ofClass.size() ? ofClass.get(resource.id()) : null;
    }
    for (Resource earlier : ofClass) {
      if (earlier.binding().equals(resource.binding())) {
        return earlier;
      }
    }
    return null;
  }

  private static Resource detached(Resource resource) {
    return resource.withSymbol(Constants.undef(resource.symbol().type()), resource.name());
  }

  private static ShaderMetadata restate(IrModule module, IrModule program, ShaderMetadata metadata,
      List<Resource> resources) {
    for (Function function : program.functions()) {
      if (!function.isDeclaration()) {
        declare(module, function);
      }
    }
    List<EntryPoint> entries = new ArrayList<>();
    for (EntryPoint entry : metadata.entryPoints()) {
      StageState state = entry.state() instanceof StageState.Hull hull
          ? new StageState.Hull(declare(module, hull.patchConstantFunction()), hull.inputControlPoints(),
              hull.outputControlPoints(), hull.domain(), hull.partitioning(), hull.output(), hull.maxTessFactor())
          : entry.state();
      entries.add(new EntryPoint(entry.function() instanceof Function function ? declare(module, function) : null,
          entry.name(), entry.stage(), entry.signatures(), entry.group(), state));
    }
    return new ShaderMetadata(metadata.model(), metadata.dxilVersion(), NO_VALIDATOR, metadata.flags(),
        Resources.of(resources), entries, metadata.viewIdState(), List.of());
  }

  private static Function declare(IrModule module, Function function) {
    return module.declare(function.name(), function.valueType(), AttributeList.EMPTY);
  }
}
