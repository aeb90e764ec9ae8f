package dev.dxilkit.dxil.metadata.resource;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A resource, or an array of them, that a module declares. A number that does not apply to its kind is 0.
 *
 * @param id its place among those of its class, by which {@code createHandle} names it
 * @param symbol a global variable, a cast of one, or an undefined pointer: what it points to is the HLSL type
 * @param name a {@link ByteStrings byte string}; DXC leaves it empty in the DXIL part, and keeps it in the STAT part
 * @param componentType of a texture or typed buffer
 * @param stride of a structured buffer
 * @param sizeInBytes of a constant buffer
 * @param feedbackKind of a feedback map: 0 the least mip level, 1 the regions used
 */
public record Resource(int id, Constant symbol, String name, Binding binding, ResourceKind kind,
    ComponentType componentType, int stride, int sampleCount, int sizeInBytes, SamplerKind samplerKind,
    int feedbackKind, UavOptions uav) {

  /** DXC counts components in one byte. */
  private static final int MOST_COMPONENTS = 255;

  /**
   * Declares a resource with the given properties. For a texture or typed buffer, the symbol must point to a struct
   * whose first field is the element, since validators count the components there.
   */
  public static Resource of(int id, Constant symbol, String name, int space, int lowerBound, int size,
      ResourceProperties properties) {
    // The validator wants a component type even of an acceleration structure.
    ComponentType components =
        properties.kind() == ResourceKind.ACCELERATION_STRUCTURE ? ComponentType.I32 : properties.componentType();
    return new Resource(id, symbol, name, new Binding(properties.resourceClass(), space, lowerBound, size),
        properties.kind(), components, properties.stride(), properties.sampleCount(),
        properties.sizeInBytes(), properties.isComparisonSampler() ? SamplerKind.COMPARISON : SamplerKind.DEFAULT,
        properties.feedbackKind(), properties.uavOptions());
  }

  /** The registers that it is bound to. */
  public ResourceClass resourceClass() {
    return binding.resourceClass();
  }

  /** The words that would annotate its handle. The metadata does not give a structured buffer's alignment. */
  public ResourceProperties properties() {
    ResourceProperties shape = switch (kind) {
      case CBUFFER, TBUFFER -> new ResourceProperties(kind.ordinal(), sizeInBytes);
      case SAMPLER -> ResourceProperties.sampler(samplerKind == SamplerKind.COMPARISON);
      case STRUCTURED_BUFFER -> ResourceProperties.structured(stride, 0);
      default -> kind.isTyped()
          ? ResourceProperties.typed(kind, componentType, componentCount(), sampleCount)
          : new ResourceProperties(kind.ordinal(), feedbackKind);
    };
    return resourceClass() == ResourceClass.UAV ? shape.asUav(uav) : shape;
  }

  /** The global variable that a library loads the resource from, if it has one. */
  public @Nullable GlobalVariable variable() {
    Constant uncast = symbol instanceof ConstantExpr cast && cast.opcode() == Opcode.BITCAST
        ? cast.operands().getFirst()
        : symbol;
    return uncast instanceof GlobalVariable variable ? variable : null;
  }

  /** The struct that stands for the HLSL type of one resource, such as {@code RWBuffer<float4>}, if there is one. */
  public @Nullable StructType hlslType() {
    Type type = symbol instanceof GlobalVariable variable
        ? variable.valueType()
        : symbol.type() instanceof PointerType pointer ? pointer.pointee() : null;
    while (type instanceof ArrayType array) {
      type = array.element();
    }
    return type instanceof StructType struct ? struct : null;
  }

  /** How many scalars the element of a texture or typed buffer has, as its HLSL type tells; 0 if it does not. */
  public int componentCount() {
    StructType type = hlslType();
    return type == null || type.memberCount() == 0 ? 0 : scalarsIn(type.member(0));
  }

  /** The same with other options. */
  public Resource withUav(UavOptions options) {
    return new Resource(id, symbol, name, binding, kind, componentType, stride, sampleCount, sizeInBytes, samplerKind,
        feedbackKind, options);
  }

  /** The same with another symbol and name. */
  public Resource withSymbol(Constant newSymbol, String newName) {
    return new Resource(id, newSymbol, newName, binding, kind, componentType, stride, sampleCount, sizeInBytes,
        samplerKind, feedbackKind, uav);
  }

  /** The words for a message, such as {@code UAV 'Out' (u0, space1)}. */
  public String describe() {
    String noun = switch (resourceClass()) {
      case SRV, UAV -> resourceClass().name();
      case CBV -> "constant buffer";
      case SAMPLER -> "sampler";
    };
    return noun + (name.isEmpty() ? "" : " '" + ByteStrings.decode(name) + "'") + " (" + binding + ")";
  }

  /** Gives up after so many steps, since a struct can hold the same type over and over. */
  private static int scalarsIn(Type element) {
    if (!element.isAggregate()) {
      return Math.min(element.lanes(), MOST_COMPONENTS);
    }
    Deque<Type> pending = new ArrayDeque<>();
    pending.add(element);
    int scalars = 0;
    for (int steps = 0; steps < MOST_COMPONENTS && !pending.isEmpty(); steps++) {
      Type type = pending.remove();
      scalars += type.isAggregate() ? 0 : type.lanes();
      for (int i = 0; type.isAggregate() && i < type.memberCount() && pending.size() < MOST_COMPONENTS; i++) {
        pending.add(type.member(i));
      }
    }
    return Math.min(scalars, MOST_COMPONENTS);
  }
}
