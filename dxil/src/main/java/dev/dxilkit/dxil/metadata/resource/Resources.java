package dev.dxilkit.dxil.metadata.resource;

import java.util.ArrayList;
import java.util.List;

/** A module's resources, by class. In a valid module each one's ID is its place in its list. */
public record Resources(List<Resource> srvs, List<Resource> uavs, List<Resource> constantBuffers,
    List<Resource> samplers) {
  /** No resources. */
  public static final Resources NONE = new Resources(List.of(), List.of(), List.of(), List.of());

  /** Copies the lists. */
  public Resources {
    srvs = List.copyOf(srvs);
    uavs = List.copyOf(uavs);
    constantBuffers = List.copyOf(constantBuffers);
    samplers = List.copyOf(samplers);
  }

  /** Sorts resources into their classes, and keeps their order within each. */
  public static Resources of(List<Resource> resources) {
    return new Resources(only(resources, ResourceClass.SRV), only(resources, ResourceClass.UAV),
        only(resources, ResourceClass.CBV), only(resources, ResourceClass.SAMPLER));
  }

  /** Those of one class. */
  public List<Resource> of(ResourceClass resourceClass) {
    return switch (resourceClass) {
      case SRV -> srvs;
      case UAV -> uavs;
      case CBV -> constantBuffers;
      case SAMPLER -> samplers;
    };
  }

  /** All of them in the order of a PSV0 part and of a listing: constant buffers, samplers, SRVs, UAVs. */
  public List<Resource> all() {
    List<Resource> all = new ArrayList<>(constantBuffers);
    all.addAll(samplers);
    all.addAll(srvs);
    all.addAll(uavs);
    return all;
  }

  /** Whether there are none. */
  public boolean isEmpty() {
    return srvs.isEmpty() && uavs.isEmpty() && constantBuffers.isEmpty() && samplers.isEmpty();
  }

  private static List<Resource> only(List<Resource> resources, ResourceClass resourceClass) {
    List<Resource> some = new ArrayList<>();
    for (Resource resource : resources) {
      if (resource.resourceClass() == resourceClass) {
        some.add(resource);
      }
    }
    return some;
  }
}
