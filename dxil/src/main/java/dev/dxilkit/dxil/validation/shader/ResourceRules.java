package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.SamplerKind;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The resources that a module declares, and their registers. */
public final class ResourceRules {
  private static final int MOST_STRIDE = 2048;
  private static final int MOST_ELEMENT_BYTES = 16;

  private final ValidatedModule validated;
  private final Resource resource;
  private final int index;

  private ResourceRules(ValidatedModule validated, Resource resource, int index) {
    this.validated = validated;
    this.resource = resource;
    this.index = index;
  }

  /** Checks all resources. */
  public static void check(ValidatedModule validated) {
    for (ResourceClass resourceClass : ResourceClass.values()) {
      List<Resource> resources = validated.metadata().resources().of(resourceClass);
      TreeMap<Long, Resource> placed = new TreeMap<>();
      for (int i = 0; i < resources.size(); i++) {
        ResourceRules rules = new ResourceRules(validated, resources.get(i), i);
        rules.check();
        rules.checkOverlap(placed);
      }
    }
  }

  private void check() {
    if (resource.id() != index) {
      report(Rule.META_DENSE_RES_IDS, "has the id " + resource.id() + ", but its place in the list is " + index);
    }
    if (resource.samplerKind() == SamplerKind.INVALID) {
      report(Rule.META_VALID_SAMPLER_MODE, "needs the mode 0 (default), 1 (comparison) or 2 (mono)");
    }
    if (resource.resourceClass() == ResourceClass.UAV) {
      checkUav();
    }
    if (resource.resourceClass() == ResourceClass.UAV || resource.resourceClass() == ResourceClass.SRV) {
      checkShape();
      checkElement();
    }
  }

  private void checkUav() {
    UavOptions options = resource.uav();
    if (options.rasterizerOrdered() && !validated.isLibrary() && validated.metadata().model().stage() != Stage.PIXEL) {
      report(Rule.SM_ROV_ONLY_IN_PS, "is rasterizer-ordered, which only a pixel shader's can be");
    }
    if (resource.kind() == ResourceKind.TEXTURE_CUBE || resource.kind() == ResourceKind.TEXTURE_CUBE_ARRAY) {
      report(Rule.SM_INVALID_TEXTURE_KIND_ON_UAV, "is a cube, which cannot be written; use a Texture2DArray");
    }
    if (options.hasCounter() && resource.kind() != ResourceKind.STRUCTURED_BUFFER) {
      report(Rule.SM_COUNTER_ONLY_ON_STRUCT_BUF, "has a counter, which only a structured buffer can have");
    }
    if (options.hasCounter() && (options.globallyCoherent() || options.reorderCoherent())) {
      report(Rule.META_COHERENCE_NOT_ON_APPEND_CONSUME, "has a counter, so it cannot be coherent");
    }
    if (options.reorderCoherent() && !validated.hasModel(9)) {
      report(Rule.INSTR_REORDER_COHERENT_REQUIRES_SM69, "is reorder-coherent, which needs shader model 6.9");
    }
  }

  private void checkShape() {
    ResourceKind kind = resource.kind();
    if (kind == ResourceKind.INVALID || kind == ResourceKind.CBUFFER || kind == ResourceKind.SAMPLER) {
      report(Rule.SM_INVALID_RESOURCE_KIND, "has the kind " + kind + ", but must be a texture or a buffer");
    } else if (kind.isFeedback()) {
      validated.atResource(resource.resourceClass(), index).requireRange(Rule.SM_INVALID_SAMPLER_FEEDBACK_TYPE,
          "the type of a feedback texture",
          Integer.toUnsignedLong(resource.feedbackKind()), 0, 1);
    } else if (resource.sampleCount() != 0 && !kind.isMultisampled() && kind != ResourceKind.ACCELERATION_STRUCTURE) {
      report(Rule.SM_SAMPLE_COUNT_ONLY_ON_2DMS, "is a " + kind + ", so its sample count must be 0");
    }
  }

  private void checkElement() {
    ResourceKind kind = resource.kind();
    if (kind == ResourceKind.STRUCTURED_BUFFER) {
      long stride = Integer.toUnsignedLong(resource.stride());
      if (stride % 4 != 0 && validated.hasMinimumPrecision()) {
        report(Rule.META_STRUCT_BUF_ALIGNMENT, "has the stride " + stride + ", but needs a multiple of 4");
      }
      if (stride > MOST_STRIDE) {
        report(Rule.META_STRUCT_BUF_ALIGNMENT_OUT_OF_BOUND,
            "has the stride " + stride + ", but the most is " + MOST_STRIDE);
      }
    } else if (kind != ResourceKind.RAW_BUFFER && !kind.isFeedback()) {
      switch (resource.componentType()) {
        case I16, U16, I32, U32, I64, U64, F16, F32, F64, SNORM_F32, UNORM_F32 -> {
        }
        default -> report(Rule.SM_INVALID_RESOURCE_COMP_TYPE, "has components of type "
            + resource.componentType() + ", but needs numbers of 16 to 64 bits, normalized only if they are f32");
      }
    }
    if (!kind.isTyped()) {
      return;
    }
    StructType type = resource.hlslType();
    if (type == null || type.memberCount() == 0) {
      report(Rule.META_WELL_FORMED,
          "has the type " + resource.symbol().type() + ", but needs a struct whose first field is its element");
    } else if (validated.sizeOf(type.member(0)) > MOST_ELEMENT_BYTES) {
      report(Rule.META_TEXTURE_TYPE,
          "has elements of type " + type.member(0) + ", but they may take at most " + MOST_ELEMENT_BYTES + " bytes");
    }
  }

  /** The map goes by space and first register. Its ranges are disjoint, so only the one before can overlap. */
  private void checkOverlap(NavigableMap<Long, Resource> placed) {
    Binding binding = resource.binding();
    // To dxv, a size of 0 at the first register takes the whole space.
    boolean isEmpty = binding.size() == 0 && binding.lowerBound() != 0;
    if (isEmpty || (validated.isLibrary() && binding.lowerBound() == Binding.UNBOUNDED)) {
      return;
    }
    long first = key(binding, binding.lowerBound());
    Map.Entry<Long, Resource> before = placed.floorEntry(last(binding));
    if (before != null && last(before.getValue().binding()) >= first) {
      report(Rule.SM_RESOURCE_RANGE_OVERLAP, "shares a register with " + before.getValue().describe());
    } else {
      placed.put(first, resource);
    }
  }

  private static long last(Binding binding) {
    boolean wraps = Integer.compareUnsigned(binding.upperBound(), binding.lowerBound()) < 0;
    return key(binding, wraps ? Binding.UNBOUNDED : binding.upperBound());
  }

  private static long key(Binding binding, int register) {
    return (long) binding.space() << Integer.SIZE | Integer.toUnsignedLong(register);
  }

  private void report(Rule rule, String predicate) {
    validated.atResource(resource.resourceClass(), index).error(rule, resource.describe() + " " + predicate);
  }
}
