package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Packoffsets;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code target("dx....")} type says of a resource.
 *
 * @param element the type of one element; for a constant buffer, of all its content
 * @param signed whether the integers of a typed buffer or texture are signed
 */
public record HandleType(ResourceKind kind, Type element, boolean writable, boolean rasterizerOrdered, boolean signed) {
  /** Reads the type of a handle that {@code user} makes or takes. */
  public static HandleType of(Unit unit, TrackedValue user, Type type) {
    if (type instanceof TargetType target && target.name().equals("dx.Sampler")) {
      return new HandleType(ResourceKind.SAMPLER, Types.I32, false, false, false);
    }
    if (type instanceof TargetType target && target.types().size() == 1) {
      Type element = target.types().getFirst();
      ResourceKind kind = switch (target.name()) {
        case "dx.TypedBuffer" -> ResourceKind.TYPED_BUFFER;
        case "dx.RawBuffer" -> element.isInt(Byte.SIZE) ? ResourceKind.RAW_BUFFER : ResourceKind.STRUCTURED_BUFFER;
        case "dx.CBuffer" -> ResourceKind.CBUFFER;
        case "dx.Texture" -> textureKind(target);
        default -> null;
      };
      if (kind != null) {
        HandleType handle = new HandleType(kind, element, isSet(target, 0), isSet(target, 1), isSet(target, 2));
        if (kind.isTyped() && handle.componentType() == ComponentType.INVALID) {
          throw unit.error(user,
              "a typed buffer or texture holds up to four numbers of 16 bytes in all, not " + element);
        }
        return handle;
      }
    }
    throw unit.error(user, "resources of type " + type + " are not supported: only dx.TypedBuffer, dx.RawBuffer, "
        + "dx.CBuffer, dx.Texture and dx.Sampler are");
  }

  private static @Nullable ResourceKind textureKind(TargetType type) {
    ResourceKind kind = ResourceKind.of(type.ints().size() == 4 ? type.ints().getLast() : 0);
    return kind.isTexture() && !kind.isMultisampled() ? kind : null;
  }

  private static boolean isSet(TargetType type, int parameter) {
    return parameter < type.ints().size() && type.ints().get(parameter) != 0;
  }

  /** The rules by which the element's scalars are placed. */
  public Layouts.Rules rules(Unit unit) {
    if (kind != ResourceKind.CBUFFER) {
      return Layouts.Rules.PACKED;
    }
    if (Layouts.explicitStruct(element) != null) {
      return Layouts.Rules.ROWS;
    }
    return Packoffsets.areAbsentFrom(unit.module(), element) ? Layouts.Rules.REPACKED : Layouts.Rules.AS_WRITTEN;
  }

  ResourceClass resourceClass() {
    return switch (kind) {
      case CBUFFER -> ResourceClass.CBV;
      case SAMPLER -> ResourceClass.SAMPLER;
      default -> writable ? ResourceClass.UAV : ResourceClass.SRV;
    };
  }

  /** The type does not tell whether a buffer has a counter, nor in clang 23 whether a sampler compares. */
  ResourceProperties properties(Layout layout, boolean hasCounter, boolean compares) {
    ResourceProperties shape = switch (kind) {
      case RAW_BUFFER -> ResourceProperties.raw();
      case SAMPLER -> ResourceProperties.sampler(compares);
      case STRUCTURED_BUFFER -> ResourceProperties.structured((int) layout.size(),
          element instanceof StructType ? Integer.numberOfTrailingZeros(layout.alignment()) : 0);
      case CBUFFER -> ResourceProperties.constantBuffer((int) layout.size());
      default -> ResourceProperties.typed(kind, componentType(), element.lanes(), 0);
    };
    return resourceClass() == ResourceClass.UAV
        ? shape.asUav(new UavOptions(false, false, hasCounter, rasterizerOrdered, false))
        : shape;
  }

  private ComponentType componentType() {
    if (element.lanes() > 4 || element.bits() > Layouts.ROW * Byte.SIZE) {
      return ComponentType.INVALID;
    }
    boolean floating = element.scalar() instanceof FloatType;
    return switch (element.scalar().bits()) {
      case 16 -> floating ? ComponentType.F16 : signed ? ComponentType.I16 : ComponentType.U16;
      case 32 -> floating ? ComponentType.F32 : signed ? ComponentType.I32 : ComponentType.U32;
      case 64 -> floating ? ComponentType.F64 : signed ? ComponentType.I64 : ComponentType.U64;
      default -> ComponentType.INVALID;
    };
  }

  /** The struct that stands for the resource in metadata, named as DXC names it. */
  StructType symbolType(Layout layout) {
    String access = !writable ? "" : rasterizerOrdered ? "RasterizerOrdered" : "RW";
    String argument = element instanceof StructType struct && !struct.isLiteral() ? struct.name() : element.toString();
    return switch (kind) {
      case TYPED_BUFFER -> StructType.named("class." + access + "Buffer<" + argument + ">", List.of(element));
      case STRUCTURED_BUFFER -> StructType.named("class." + access + "StructuredBuffer<" + argument + ">",
          List.of(element));
      case CBUFFER -> {
        long rows = Math.ceilDiv(layout.size(), Layouts.ROW);
        yield StructType.named("cbuffer.rows." + rows, List.of(new ArrayType(new VectorType(Types.I32, 4), rows)));
      }
      case RAW_BUFFER -> StructType.named("struct." + access + "ByteAddressBuffer", List.of(Types.I32));
      case SAMPLER -> StructType.named("struct.SamplerState", List.of(Types.I32));
      default -> StructType.named("class." + access + kind + "<" + argument + ">", List.of(element));
    };
  }
}
