package dev.dxilkit.dxil.metadata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.spec.table.DxilVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a module says of itself in its {@code dx.*} metadata. As in the IR, names are {@link ByteStrings}.
 *
 * @param flags the shader flags that the module declares
 * @param entryPoints one, or for a library any number; the nameless entry that leads a library's list is left out
 * @param viewIdState the words of {@code dx.viewIdState}, which {@link ViewIdState} decodes
 * @param unknownTags a phrase for each tagged property that reading passed over, which the validator refuses
 */
public record ShaderMetadata(ShaderModel model, DxilVersion dxilVersion, ValidatorVersion validatorVersion, long flags,
    Resources resources, List<EntryPoint> entryPoints, List<Integer> viewIdState, List<String> unknownTags) {

  /** The address space of group-shared variables. */
  public static final int GROUP_SHARED_SPACE = 3;

  /** Copies the lists, and refuses a shader without exactly one entry point. */
  public ShaderMetadata {
    if (!model.isLibrary() && entryPoints.size() != 1) {
      throw new IllegalArgumentException(model + " with " + entryPoints.size() + " entry points");
    }
    entryPoints = List.copyOf(entryPoints);
    viewIdState = List.copyOf(viewIdState);
    unknownTags = List.copyOf(unknownTags);
  }

  /** The metadata of a new module, with no flags yet. */
  public static ShaderMetadata of(ShaderModel model, ValidatorVersion validatorVersion, Resources resources,
      List<EntryPoint> entryPoints) {
    return new ShaderMetadata(model, model.dxilVersion(), validatorVersion, 0, resources, entryPoints, List.of(),
        List.of());
  }

  /**
   * Reads a module's metadata. A number that names no value of its enumeration reads as that enumeration's invalid or
   * undefined value.
   *
   * @throws dev.dxilkit.diagnostics.DiagnosticException if a tuple is missing or has the wrong shape
   */
  public static ShaderMetadata read(IrModule module) {
    return new MetadataReader(module).read();
  }

  /** The bytes of a module's group-shared variables. */
  public static long groupSharedBytes(IrModule module) {
    long bytes = 0;
    for (GlobalVariable variable : module.variables()) {
      if (variable.addressSpace() == GROUP_SHARED_SPACE) {
        bytes += Math.min(module.dataLayout().sizeOf(variable.valueType()), Long.MAX_VALUE - bytes);
      }
    }
    return bytes;
  }

  /** Replaces the versions, resources, entry points and view-ID state in a module. */
  public void writeTo(IrModule module) {
    new MetadataWriter(this).writeTo(module);
  }

  /** The entry point of a module that is no library. */
  public EntryPoint entryPoint() {
    if (model.isLibrary()) {
      throw new IllegalStateException("a library has no single entry point");
    }
    return entryPoints.getFirst();
  }

  /** The same with other shader flags. */
  public ShaderMetadata withFlags(long newFlags) {
    return new ShaderMetadata(model, dxilVersion, validatorVersion, newFlags, resources, entryPoints, viewIdState,
        unknownTags);
  }

  /** The same with other resources. */
  public ShaderMetadata withResources(Resources newResources) {
    return new ShaderMetadata(model, dxilVersion, validatorVersion, flags, newResources, entryPoints, viewIdState,
        unknownTags);
  }

  /** The same with another view-ID state. */
  public ShaderMetadata withViewIdState(List<Integer> words) {
    return new ShaderMetadata(model, dxilVersion, validatorVersion, flags, resources, entryPoints, words, unknownTags);
  }

  /** The node that {@link #writeTo} made for a resource. */
  public static MdNode nodeOf(IrModule module, ResourceClass resourceClass, int id) {
    MdNode list = Objects.requireNonNull(module.namedMetadata(Tags.RESOURCES).getFirst().node(resourceClass.ordinal()));
    return Objects.requireNonNull(list.node(id));
  }

  /** Adds a serialized root signature to the properties, as written, of a library's entry point. */
  public static void attachRootSignature(IrModule module, String entryName, byte[] bytes) {
    for (MdNode entry : module.namedMetadata(Tags.ENTRY_POINTS)) {
      if (entryName.equals(entry.string(1)) && entry.node(entry.size() - 1) instanceof MdNode properties) {
        List<@Nullable Metadata> tags = new ArrayList<>();
        for (int i = 0; i < properties.size(); i++) {
          tags.add(properties.operand(i));
        }
        tags.add(MdValue.i32(Tags.ROOT_SIGNATURE));
        tags.add(MdNode.tuple(new MdValue(Constants.string(new String(bytes, ISO_8859_1)))));
        entry.setOperand(entry.size() - 1, MdNode.tuple(tags));
      }
    }
  }

  /** Writes, for each field of some ray payloads, the mask of the stages that may read and write it. */
  public static void annotatePayloads(IrModule module, Map<StructType, List<Integer>> accessMasks) {
    List<Metadata> list = new ArrayList<>(List.of(MdValue.i32(0)));
    for (Map.Entry<StructType, List<Integer>> payload : accessMasks.entrySet()) {
      list.add(new MdValue(Constants.undef(payload.getKey())));
      list.add(MdNode.tuple(payload.getValue().stream().map(mask -> MetadataWriter.numbers(0, mask)).toList()));
    }
    module.setNamedMetadata("dx.dxrPayloadAnnotations", List.of(MdNode.tuple(list)));
  }
}
