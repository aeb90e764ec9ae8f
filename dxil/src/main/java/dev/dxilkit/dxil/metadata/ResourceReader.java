package dev.dxilkit.dxil.metadata;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.SamplerKind;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.Constant;
import java.util.ArrayList;
import java.util.List;

/** Reads the four lists of resources. */
final class ResourceReader {
  private final List<String> unknownTags;

  ResourceReader(List<String> unknownTags) {
    this.unknownTags = unknownTags;
  }

  Resources read(Tuple entryPoint) {
    if (entryPoint.isNull(3)) {
      return Resources.NONE;
    }
    Tuple lists = entryPoint.tuple(3, "the tuple of resource lists").sized(4);
    return new Resources(list(lists, ResourceClass.SRV), list(lists, ResourceClass.UAV), list(lists, ResourceClass.CBV),
        list(lists, ResourceClass.SAMPLER));
  }

  private List<Resource> list(Tuple lists, ResourceClass resourceClass) {
    Tuple list = lists.tupleOrEmpty(resourceClass.ordinal(), "a list of resources");
    List<Resource> resources = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      resources.add(switch (resourceClass) {
        case SRV -> view(list.tuple(i, "an SRV").sized(9), resourceClass);
        case UAV -> view(list.tuple(i, "a UAV").sized(11), resourceClass);
        case CBV -> constantBuffer(list.tuple(i, "a constant buffer").sized(8));
        case SAMPLER -> sampler(list.tuple(i, "a sampler").sized(8));
      });
    }
    return resources;
  }

  private Resource view(Tuple tuple, ResourceClass resourceClass) {
    boolean isUav = resourceClass == ResourceClass.UAV;
    ResourceKind kind = ResourceKind.of(tuple.number(6, "the shape"));
    ComponentType componentType = ComponentType.INVALID;
    // DXC takes a structured buffer with no stride to hold single words.
    int stride = kind == ResourceKind.STRUCTURED_BUFFER ? Integer.BYTES : 0;
    int feedbackKind = 0;
    boolean atomic64 = false;
    boolean reorderCoherent = false;
    Tuple tags = properties(tuple);
    for (int i = 0; i < tags.size(); i += 2) {
      int tag = tags.number(i, "a tag");
      if (tag == Tags.COMPONENT_TYPE) {
        componentType = ComponentType.of(tags.number(i + 1, "the component type"));
      } else if (tag == Tags.STRIDE) {
        stride = tags.number(i + 1, "the stride");
      } else if (isUav && tag == Tags.FEEDBACK_KIND) {
        feedbackKind = tags.number(i + 1, "the kind of feedback");
      } else if (isUav && tag == Tags.ATOMIC64) {
        atomic64 = tags.flag(i + 1, "whether 64-bit atomics use it");
      } else if (isUav && tag == Tags.REORDER_COHERENT) {
        reorderCoherent = tags.flag(i + 1, "whether it is reorder-coherent");
      } else {
        unknownTags.add(Tags.unknown(tag, resourceClass + " " + binding(tuple, resourceClass)));
      }
    }
    UavOptions options = !isUav
        ? UavOptions.NONE
        : new UavOptions(tuple.flag(7, "whether it is globally coherent"), reorderCoherent,
            tuple.flag(8, "whether it has a counter"), tuple.flag(9, "whether it is rasterizer-ordered"), atomic64);
    return new Resource(id(tuple), symbol(tuple), name(tuple), binding(tuple, resourceClass), kind, componentType,
        stride, isUav ? 0 : tuple.number(7, "the sample count"), 0, SamplerKind.DEFAULT, feedbackKind, options);
  }

  private Resource constantBuffer(Tuple tuple) {
    Binding binding = binding(tuple, ResourceClass.CBV);
    ResourceKind kind = ResourceKind.CBUFFER;
    Tuple tags = properties(tuple);
    for (int i = 0; i < tags.size(); i += 2) {
      int tag = tags.number(i, "a tag");
      if (tag != Tags.IS_TBUFFER) {
        unknownTags.add(Tags.unknown(tag, "constant buffer " + binding));
      } else if (tags.flag(i + 1, "whether it is a texture buffer")) {
        kind = ResourceKind.TBUFFER;
      }
    }
    return new Resource(id(tuple), symbol(tuple), name(tuple), binding, kind, ComponentType.INVALID, 0, 0,
        tuple.number(6, "the size"), SamplerKind.DEFAULT, 0, UavOptions.NONE);
  }

  private static Resource sampler(Tuple tuple) {
    return new Resource(id(tuple), symbol(tuple), name(tuple), binding(tuple, ResourceClass.SAMPLER),
        ResourceKind.SAMPLER, ComponentType.INVALID, 0, 0, 0, SamplerKind.of(tuple.number(6, "the kind of sampler")), 0,
        UavOptions.NONE);
  }

  private static int id(Tuple resource) {
    return resource.number(0, "the ID");
  }

  private static Constant symbol(Tuple resource) {
    return resource.constant(1, "the symbol");
  }

  private static String name(Tuple resource) {
    return resource.string(2, "the name");
  }

  private static Binding binding(Tuple resource, ResourceClass resourceClass) {
    return new Binding(resourceClass, resource.number(3, "the space"), resource.number(4, "the first register"),
        resource.number(5, "the number of registers"));
  }

  private static Tuple properties(Tuple resource) {
    return resource.tupleOrEmpty(resource.size() - 1, "a resource's list of properties").paired();
  }
}
