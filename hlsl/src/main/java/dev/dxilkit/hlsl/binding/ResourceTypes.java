package dev.dxilkit.hlsl.binding;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.finish.DataType;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.BitField;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes the types of resources and of what they hold, as a container states them. */
public final class ResourceTypes {
  private final ConstantLayout layout;
  private final MemoryTypes memory;
  private final Map<Struct, DataType> structs = new HashMap<>();

  ResourceTypes(ConstantLayout layout, MemoryTypes memory) {
    this.layout = layout;
    this.memory = memory;
  }

  ResourceProperties properties(ObjectType type) {
    ResourceKind kind = type.kind().resourceKind();
    HlslType element = type.element();
    ResourceProperties shape = switch (kind) {
      case SAMPLER -> ResourceProperties.sampler(type.kind() == ObjectKind.COMPARISON_SAMPLER);
      case CBUFFER -> ResourceProperties.constantBuffer(layout.size(element));
      case TBUFFER -> ResourceProperties.textureBuffer(layout.size(element));
      case STRUCTURED_BUFFER -> ResourceProperties.structured(memory.size(element),
          element instanceof Struct || (element instanceof NumericType numeric && numeric.isMatrix())
              ? Integer.numberOfTrailingZeros(memory.alignment(element))
              : 0);
      default -> kind.isTyped()
          ? ResourceProperties.typed(kind, texelType(element), (int) element.leafCount(),
              kind.isMultisampled() ? type.count() : 0)
          : new ResourceProperties(kind.ordinal(), kind.isFeedback() ? type.count() : 0);
    };
    if (type.kind().resourceClass() != ResourceClass.UAV) {
      return shape;
    }
    return shape.asUav(new UavOptions(type.globallyCoherent(), type.reorderCoherent() && !type.globallyCoherent(),
        false, type.kind().isRasterizerOrdered(), false));
  }

  /** Formats have no bools and no 64-bit channels: those are read as words. */
  private static ComponentType texelType(HlslType element) {
    HlslType first = element;
    while (first.partCount() > 0) {
      first = first.part(0);
    }
    NumericType numeric = first.numeric();
    ComponentType type = numeric == null ? ComponentType.U32 : componentType(numeric);
    return type.bits() == 16 || type == ComponentType.I32 || (type.isFloat() && type.bits() == 32) ? type
        : ComponentType.U32;
  }

  /** The numeric type that a container states for a number or an enumerator; null for other types. */
  public static @Nullable NumericType stored(HlslType type) {
    return type instanceof EnumType enumeration ? enumeration.stored() : type.numeric();
  }

  /** What DXIL calls the components of a number. */
  public static ComponentType componentType(NumericType type) {
    return switch (type.kind()) {
      case BOOL -> ComponentType.I1;
      case MIN12INT, MIN16INT, INT16 -> ComponentType.I16;
      case MIN16UINT, UINT16 -> ComponentType.U16;
      case LITERAL_INT, INT -> ComponentType.I32;
      case UINT -> ComponentType.U32;
      case INT64 -> ComponentType.I64;
      case UINT64 -> ComponentType.U64;
      case PACKED_INT8 -> ComponentType.PACKED_S8X32;
      case PACKED_UINT8 -> ComponentType.PACKED_U8X32;
      case MIN10FLOAT, MIN16FLOAT, FLOAT16 ->
          byNorm(type, ComponentType.F16, ComponentType.SNORM_F16, ComponentType.UNORM_F16);
      case LITERAL_FLOAT, HALF, FLOAT ->
          byNorm(type, ComponentType.F32, ComponentType.SNORM_F32, ComponentType.UNORM_F32);
      case DOUBLE -> byNorm(type, ComponentType.F64, ComponentType.SNORM_F64, ComponentType.UNORM_F64);
    };
  }

  private static ComponentType byNorm(NumericType type, ComponentType plain, ComponentType snorm, ComponentType unorm) {
    return type.norm() == NumericType.Norm.NONE ? plain : type.norm() == NumericType.Norm.SNORM ? snorm : unorm;
  }

  /** Null for a type that holds no data, as a resource or a string. */
  @Nullable
  DataType data(HlslType type) {
    if (type instanceof ArrayOf array) {
      DataType element = data(array.element());
      return element == null ? null : new DataType.Array(element, array.partCount());
    }
    if (type instanceof Struct struct) {
      DataType known = structs.get(struct);
      if (known == null) {
        known = struct(name(struct), struct.fields(), layout.offsets(struct));
        structs.put(struct, known);
      }
      return known;
    }
    NumericType numeric = stored(type);
    if (numeric == null) {
      return null;
    }
    DataType.Shape shape = switch (numeric.shape()) {
      case SCALAR -> DataType.Shape.SCALAR;
      case VECTOR -> DataType.Shape.VECTOR;
      case MATRIX -> numeric.isColumnMajor() ? DataType.Shape.COLUMN_MAJOR : DataType.Shape.ROW_MAJOR;
    };
    return new DataType.Numeric(componentType(numeric), shape, numeric.rows(), numeric.columns());
  }

  /** The fields of a struct or the variables of a buffer. The size follows their offsets. */
  DataType struct(String name, List<Variable> variables, int[] offsets) {
    List<DataType.Member> members = new ArrayList<>(variables.size());
    for (int i = 0; i < variables.size(); i++) {
      Variable variable = variables.get(i);
      DataType type = data(variable.type());
      boolean base = variable.storage() == Storage.BASE;
      if (type != null && !(base && variable.type().leafCount() == 0)) {
        String member = base ? ((Struct) variable.type()).name()
            : memberName(variable);
        members.add(new DataType.Member(variable.bitFields().isEmpty() ? member : "", type, offsets[i],
            bitFields(variable)));
      }
    }
    return new DataType.Struct(name, members, offsets[variables.size()]);
  }

  /** Only the variables of {@code $Globals} keep their namespaces. */
  static String memberName(Variable variable) {
    return variable.storage() == Storage.UNIFORM && variable.block() == null ? variable.scope().qualify(variable.name())
        : variable.name();
  }

  private static List<DataType.BitField> bitFields(Variable word) {
    if (word.bitFields().isEmpty()) {
      return List.of();
    }
    List<DataType.BitField> fields = new ArrayList<>();
    for (BitField bits : word.bitFields()) {
      fields
          .add(new DataType.BitField(bits.name(), componentType(requireNonNull(bits.type().numeric())), bits.width()));
    }
    return fields;
  }

  /** A type as the names of IR structs spell it, such as {@code Texture2D<vector<float, 4> >}. */
  static String name(TemplateArgument type) {
    if (type instanceof NumericType numeric) {
      return numeric.isScalar() ? spelling(numeric.kind())
          : (numeric.isVector() ? "vector<" : "matrix<") + spelling(numeric.kind()) + ", "
              + (numeric.isVector() ? "" : numeric.rows() + ", ") + numeric.columns() + ">";
    }
    if (type instanceof Struct struct) {
      return struct.name().isEmpty() ? "anon" : instance(struct.scope().qualifiedName(), struct.templateArguments());
    }
    return type instanceof ObjectType object ? instance(object.kind().toString(), arguments(object)) : type.toString();
  }

  /** The arguments between an object's angle brackets. */
  public static List<TemplateArgument> arguments(ObjectType object) {
    ResourceKind kind = object.kind().resourceKind();
    TemplateArgument count = new TemplateArgument.Integral(object.count());
    if (kind.isFeedback()) {
      return List.of(count);
    }
    if (kind.isMultisampled() || object.kind().isPatch()) {
      return List.of(object.element(), count);
    }
    return object.element() == PlainType.VOID || kind == ResourceKind.RAW_BUFFER ? List.of()
        : List.of(object.element());
  }

  private static String instance(String template, List<TemplateArgument> arguments) {
    StringBuilder text = new StringBuilder(template);
    for (int i = 0; i < arguments.size(); i++) {
      text.append(i == 0 ? "<" : ", ").append(name(arguments.get(i)));
    }
    return arguments.isEmpty() ? template : text.append(text.charAt(text.length() - 1) == '>' ? " >" : ">").toString();
  }

  static String spelling(ScalarKind kind) {
    return switch (kind) {
      case UINT -> "unsigned int";
      case INT16 -> "short";
      case UINT16 -> "unsigned short";
      case INT64 -> "long long";
      case UINT64 -> "unsigned long long";
      default -> kind.toString();
    };
  }
}
