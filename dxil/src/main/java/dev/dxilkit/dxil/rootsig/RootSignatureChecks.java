package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/** Finds what Microsoft's validator refuses in a root signature. Each fault is a sentence that names its place. */
public final class RootSignatureChecks {
  private static final long ADDRESSABLE = 1L << 32;

  private RootSignatureChecks() {}

  /** Lists illegal values, malformed tables and overlapping registers. */
  public static List<String> check(RootSignature signature) {
    List<String> faults = checkValuesAndTables(signature);
    RegisterMap.of(signature, faults);
    return faults;
  }

  /** Lists the signature's own faults, or if it has none, those of {@link #checkBindings}. */
  public static List<String> check(RootSignature signature, Stage stage, Resources resources) {
    List<String> faults = checkValuesAndTables(signature);
    RegisterMap registers = RegisterMap.of(signature, faults);
    return faults.isEmpty() ? checkBindings(signature, registers, stage, resources) : faults;
  }

  private static List<String> checkValuesAndTables(RootSignature signature) {
    List<String> faults = ValueChecks.check(signature, false);
    for (int i = 0; i < signature.parameters().size(); i++) {
      if (signature.parameters().get(i) instanceof RootParameter.Table table) {
        checkTable(table, "root parameter " + i + " of the root signature", faults);
      }
    }
    return faults;
  }

  /** Lists the resources of a shader that the root signature does not bind, or binds in a way that cannot work. */
  public static List<String> checkBindings(RootSignature signature, Stage stage, Resources resources) {
    return checkBindings(signature, RegisterMap.of(signature, new ArrayList<>()), stage, resources);
  }

  private static List<String> checkBindings(RootSignature signature, RegisterMap registers, Stage stage,
      Resources resources) {
    List<String> faults = new ArrayList<>();
    List<Resource> all = resources.all();
    for (Resource resource : all) {
      RegisterMap.Slot slot = registers.covering(resource.binding(), visibility(stage));
      if (slot == null) {
        faults.add(resource.describe() + " is not fully bound in the root signature"
            + (visibility(stage) == RegisterMap.ALL_STAGES ? "" : " for " + stage + " shaders"));
      } else if (slot.isRootDescriptor() && !fitsRootDescriptor(resource)) {
        faults.add(resource.describe() + " is bound by " + slot.owner() + ", a root descriptor, which can hold no "
            + "texture, typed buffer or counter: put it in a descriptor table");
      }
    }
    if (!all.isEmpty() && (signature.flags() & denyFlag(stage)) != 0) {
      faults.add("the shader binds resources, but the root signature has the flag "
          + Vocabulary.ROOT_FLAGS.spell(denyFlag(stage)));
    }
    return faults;
  }

  private static void checkTable(RootParameter.Table table, String name, List<String> faults) {
    int samplerRanges = 0;
    long next = 0;
    for (int i = 0; i < table.ranges().size(); i++) {
      RootParameter.Range range = table.ranges().get(i);
      Binding binding = range.binding();
      samplerRanges += binding.resourceClass() == ResourceClass.SAMPLER ? 1 : 0;
      long start = range.offset() == RootParameter.Range.APPEND ? next : Integer.toUnsignedLong(range.offset());
      long size = Integer.toUnsignedLong(binding.size());
      boolean bounded = binding.size() != Binding.UNBOUNDED;
      if (start >= ADDRESSABLE) {
        faults.add("range " + i + " of " + name + " follows a range with no end, so it needs an offset");
      } else if (bounded && start + size > ADDRESSABLE) {
        faults.add("range " + i + " of " + name + " ends past the last offset of a table");
      }
      if (bounded && Integer.toUnsignedLong(binding.lowerBound()) + size > ADDRESSABLE) {
        faults.add("range " + i + " of " + name + " ends past the last register");
      }
      next = bounded ? start + size : ADDRESSABLE;
    }
    if (samplerRanges != 0 && samplerRanges != table.ranges().size()) {
      faults.add(name + " mixes samplers with other resources, which need separate tables");
    }
  }

  private static boolean fitsRootDescriptor(Resource resource) {
    return switch (resource.kind()) {
      case CBUFFER, RAW_BUFFER, ACCELERATION_STRUCTURE -> true;
      case STRUCTURED_BUFFER -> !resource.uav().hasCounter();
      default -> false;
    };
  }

  private static int visibility(Stage stage) {
    return switch (stage) {
      case VERTEX -> 1;
      case HULL -> 2;
      case DOMAIN -> 3;
      case GEOMETRY -> 4;
      case PIXEL -> 5;
      case AMPLIFICATION -> 6;
      case MESH -> 7;
      default -> RegisterMap.ALL_STAGES;
    };
  }

  private static int denyFlag(Stage stage) {
    return switch (stage) {
      case VERTEX, HULL, DOMAIN, GEOMETRY, PIXEL -> 1 << visibility(stage);
      case AMPLIFICATION -> 0x100;
      case MESH -> 0x200;
      default -> 0;
    };
  }
}
