package dev.dxilkit.spec.load;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.spec.table.DeclaredType;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import dev.dxilkit.tablegen.Records;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads type records. Those of LLVM's schema are bare names, and mean what {@code types.td} says of that name. */
final class TypeReader {
  /** DXC's limit too. */
  static final int MAX_DIMENSIONS = 4;

  private static final int MAX_NESTING = 16;
  private static final int MAX_PARTS = 4096;
  private static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;

  private final Map<Def, DeclaredType> known = new HashMap<>();
  private final List<Diagnostic> unknownTypes = new ArrayList<>();
  private @Nullable Records bundled;
  private int parts;

  List<Diagnostic> unknownTypes() {
    return unknownTypes;
  }

  /** The type of an operand or a result. */
  DeclaredType read(Def written) {
    DeclaredType type = known.get(written);
    if (type == null) {
      Def def = described(written);
      parts = 0;
      type = new DeclaredType(def.hasField("Spelling") ? def.field("Spelling").asString() : def.name(), shape(def, 0));
      known.put(written, type);
    }
    return type;
  }

  /** The struct family that an entry of an overload list in LLVM's style, such as ResRetHalfTy, belongs to. */
  @Nullable
  DeclaredType familyOf(Def overload) {
    Def def = described(overload);
    return def.isSubclassOf("FamilyOverload") ? read(def.field("Family").asDef()) : null;
  }

  /** One dimension's overloads. An error points to {@code origin}. */
  OverloadSet overloads(List<Def> entries, Field origin) {
    List<Scalar> scalars = new ArrayList<>();
    List<Scalar> elements = new ArrayList<>();
    boolean userStruct = false;
    boolean object = false;
    for (Def entry : entries) {
      Def def = described(entry);
      boolean vector = def.isSubclassOf("AnyVectorOf");
      Scalar scalar = scalarOf(vector || def.isSubclassOf("FamilyOverload") ? def.field("Element").asDef() : def);
      if (scalar != null) {
        List<Scalar> list = vector ? elements : scalars;
        if (!list.contains(scalar)) {
          list.add(scalar);
        }
      } else if (def.name().equals("UserStructTy")) {
        userStruct = true;
      } else if (def.name().equals("ObjectTy")) {
        object = true;
      } else {
        throw origin.error("unknown overload type " + entry.name());
      }
    }
    return new OverloadSet(scalars, elements, userStruct, object);
  }

  private Def described(Def def) {
    if (def.hasField("Spelling")) {
      return def;
    }
    if (bundled == null) {
      bundled = BundledFiles.types();
    }
    return bundled.def(def.name()).orElse(def);
  }

  private OpType shape(Def def, int depth) {
    if (depth > MAX_NESTING || ++parts > MAX_PARTS) {
      throw def.error(def.name() + " is in a type of more than " + MAX_NESTING + " levels or " + MAX_PARTS + " parts");
    }
    if (def.isSubclassOf("ScalarType")) {
      return def.field("IRName").asString().equals("void") ? new OpType.None() : scalar(def);
    } else if (def.isSubclassOf("OverloadType")) {
      return new OpType.Overload(inRange(def.field("Dimension"), 0, MAX_DIMENSIONS - 1));
    } else if (def.isSubclassOf("PointerType")) {
      int addressSpace = inRange(def.field("AddressSpace"), 0, MAX_ADDRESS_SPACE);
      return new OpType.Pointer(part(def.field("Pointee").asDef(), def, depth), addressSpace);
    } else if (def.isSubclassOf("VectorType")) {
      return new OpType.Vector(part(def.field("Element").asDef(), def, depth), inRange(def.field("Length"), 1, 1024));
    } else if (def.isSubclassOf("ShapedLikeOverload")) {
      return new OpType.ShapedLikeOverload(scalar(def.field("Element").asDef()));
    } else if (def.isSubclassOf("OverloadElementType")) {
      return new OpType.OverloadElement();
    } else if (def.isSubclassOf("StructType")) {
      return struct(def, depth);
    } else if (def.isSubclassOf("StructFamily")) {
      return family(def, depth);
    }
    unknownTypes.add(Diagnostic.error(def.place(), def.name() + " has no layout as an operand or a result"));
    return new OpType.Struct(def.name(), List.of());
  }

  private OpType part(Def part, Def whole, int depth) {
    OpType shape = shape(part, depth + 1);
    if (shape instanceof OpType.None) {
      throw whole.error("void cannot be a part of " + whole.name());
    }
    return shape;
  }

  private OpType.Struct struct(Def def, int depth) {
    List<OpType> fields = new ArrayList<>();
    for (Def field : def.field("Fields").asDefs()) {
      fields.add(part(field, def, depth));
    }
    String name = def.field("StructName").asString();
    if (name.isEmpty()) {
      throw def.error("a struct needs a name");
    }
    return new OpType.Struct(name, fields);
  }

  private OpType family(Def def, int depth) {
    List<OpType.Variant> variants = new ArrayList<>();
    for (Def variant : def.field("Variants").asDefs()) {
      OverloadSet overloads = overloads(variant.field("Types").asDefs(), def.field("Variants"));
      variants.add(new OpType.Variant(overloads, variant.field("NativeLowPrecision").asBit(), struct(variant, depth)));
    }
    if (variants.isEmpty()) {
      throw def.error(def.name() + " has no variants");
    }
    return new OpType.StructFamily(variants);
  }

  private static Scalar scalar(Def def) {
    Scalar scalar = scalarOf(def);
    if (scalar == null) {
      throw def.error(def.name() + " is not one of DXIL's scalar types");
    }
    return scalar;
  }

  private static @Nullable Scalar scalarOf(Def def) {
    String name = def.isSubclassOf("ScalarType") ? def.field("IRName").asString() : "";
    for (Scalar scalar : Scalar.values()) {
      if (scalar.toString().equals(name)) {
        return scalar;
      }
    }
    return null;
  }

  static int inRange(Field field, int least, int most) {
    long value = field.asInt();
    if (value < least || value > most) {
      throw field.error(field.name() + " must be from " + least + " to " + most + ", not " + value);
    }
    return (int) value;
  }
}
