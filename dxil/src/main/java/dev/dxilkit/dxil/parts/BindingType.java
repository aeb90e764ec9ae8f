package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;

/** How a PSV0 part classes a resource. The ordinal is the number that it stores. */
enum BindingType {
  INVALID("Invalid"),
  SAMPLER("Sampler"),
  CBV("CBV"),
  SRV_TYPED("SRVTyped"),
  SRV_RAW("SRVRaw"),
  SRV_STRUCTURED("SRVStructured"),
  UAV_TYPED("UAVTyped"),
  UAV_RAW("UAVRaw"),
  UAV_STRUCTURED("UAVStructured"),
  UAV_STRUCTURED_WITH_COUNTER("UAVStructuredWithCounter");

  private final String label;

  BindingType(String label) {
    this.label = label;
  }

  static BindingType of(Resource resource) {
    boolean isUav = resource.resourceClass() == ResourceClass.UAV;
    return switch (resource.kind()) {
      case SAMPLER -> SAMPLER;
      case CBUFFER -> CBV;
      case ACCELERATION_STRUCTURE -> SRV_RAW;
      case RAW_BUFFER -> isUav ? UAV_RAW : SRV_RAW;
      case STRUCTURED_BUFFER ->
          resource.uav().hasCounter() ? UAV_STRUCTURED_WITH_COUNTER : isUav ? UAV_STRUCTURED : SRV_STRUCTURED;
      default -> isUav ? UAV_TYPED : SRV_TYPED;
    };
  }

  static String nameOf(int code) {
    BindingType[] all = values();
    return (code >= 0 && code < all.length ? all[code] : INVALID).label;
  }
}
