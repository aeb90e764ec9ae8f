package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The IR types that stand for resources and for what they hold. They are those of the host's memory, in which a matrix
 * is an array of vectors and a minimum precision has 32 bits.
 */
final class ResourceTypes {
  /** DXC's mark of such types, which reflection leaves out. It also keeps them apart from the code's own structs. */
  private static final String HOST_LAYOUT = "hostlayout.";

  private final boolean native16BitTypes;
  private final IdentityHashMap<DataType.Struct, StructType> lowered = new IdentityHashMap<>();
  private final Map<String, StructType> byName = new HashMap<>();
  private final Map<StructType, DataType.Struct> contents = new LinkedHashMap<>();

  ResourceTypes(boolean native16BitTypes) {
    this.native16BitTypes = native16BitTypes;
  }

  /** The structs so far that hold variables, with those variables, each after the structs that it contains. */
  Map<StructType, DataType.Struct> contents() {
    return contents;
  }

  /** The struct that stands for one resource. */
  StructType of(UsedResource resource) {
    ResourceDeclaration declaration = resource.declaration;
    ResourceProperties properties = resource.properties;
    DataType element = declaration.element();
    String typeName = declaration.typeName().isEmpty() ? properties.kind().toString() : declaration.typeName();
    if (resource.holdsConstants() && element instanceof DataType.Struct variables) {
      return struct(HOST_LAYOUT + declaration.name(), variables, false);
    }
    if (properties.kind() == ResourceKind.STRUCTURED_BUFFER && element != null) {
      int size = element instanceof DataType.Struct struct ? struct.size() : properties.stride();
      return struct("class." + typeName,
          new DataType.Struct(typeName, List.of(new DataType.Member("h", element, 0)), size), true);
    }
    Type field = Types.I32;
    if (properties.kind().isTyped()) {
      // Validators count the components here.
      field = element instanceof DataType.Numeric numeric && numeric.rows() == 1
          ? vector(scalar(numeric.component(), true), numeric.columns(), numeric.shape() != DataType.Shape.SCALAR)
          : vector(scalar(properties.componentType(), true), properties.componentCount(), false);
    } else if (properties.stride() > Integer.BYTES) {
      field = new ArrayType(Types.I32, properties.stride() / Integer.BYTES);
    }
    return named((properties.kind().isTyped() || properties.stride() != 0 ? "class." : "struct.") + typeName,
        List.of(field), null, true);
  }

  private Type lower(DataType type) {
    if (type instanceof DataType.Array array) {
      return new ArrayType(lower(array.element()), array.length());
    }
    if (type instanceof DataType.Struct struct) {
      StructType known = lowered.get(struct);
      if (known == null) {
        known = struct(HOST_LAYOUT + "struct." + struct.name(), struct, true);
        lowered.put(struct, known);
      }
      return known;
    }
    DataType.Numeric numeric = (DataType.Numeric) type;
    boolean byColumns = numeric.shape() == DataType.Shape.COLUMN_MAJOR;
    int vectors = byColumns ? numeric.columns() : numeric.rows();
    Type vector = vector(scalar(numeric.component(), native16BitTypes), byColumns ? numeric.rows() : numeric.columns(),
        numeric.shape() != DataType.Shape.SCALAR);
    return vectors > 1 ? new ArrayType(vector, vectors) : vector;
  }

  private StructType struct(String name, DataType.Struct struct, boolean isShared) {
    List<Type> fields = new ArrayList<>(struct.members().size());
    for (DataType.Member member : struct.members()) {
      fields.add(lower(member.type()));
    }
    return named(name, fields, struct, isShared);
  }

  /** Two types of one name, as from two scopes or with two orders of matrices, are told apart by a number. */
  private StructType named(String name, List<Type> fields, DataType.@Nullable Struct content, boolean isShared) {
    String bytes = ByteStrings.encode(name);
    for (int suffix = 0;; suffix++) {
      String candidate = suffix == 0 ? bytes : bytes + "." + suffix;
      StructType known = byName.get(candidate);
      if (known == null) {
        StructType type = StructType.named(candidate, fields);
        byName.put(candidate, type);
        if (content != null) {
          contents.put(type, content);
        }
        return type;
      }
      if (isShared && known.fields().equals(fields) && Objects.equals(contents.get(known), content)) {
        return known;
      }
    }
  }

  private static Type vector(Type scalar, int length, boolean evenIfOne) {
    return length > 1 || evenIfOne ? new VectorType(scalar, length) : scalar;
  }

  private static Type scalar(ComponentType component, boolean keeps16Bits) {
    if (component.bits() == Long.SIZE) {
      return component.isFloat() ? Types.DOUBLE : Types.I64;
    }
    if (component.bits() == Short.SIZE && keeps16Bits) {
      return component.isFloat() ? Types.HALF : Types.I16;
    }
    return component.isFloat() ? Types.FLOAT : Types.I32;
  }
}
