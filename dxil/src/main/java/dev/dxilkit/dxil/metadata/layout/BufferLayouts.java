package dev.dxilkit.dxil.metadata.layout;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The layouts of a module's buffers, from its {@code dx.typeAnnotations}. */
public final class BufferLayouts {
  /** The name of the metadata. */
  public static final String ANNOTATIONS = "dx.typeAnnotations";
  /** What starts the list of that metadata that describes structs. */
  public static final int STRUCT_ANNOTATIONS = 0;
  private static final int DEEPEST = 200;
  private static final int MOST_FIELDS = 1_000_000;
  private static final List<String> TYPE_PREFIXES = List.of("hostlayout.", "dx.alignment.legacy.", "struct.", "class.");

  /**
   * A buffer's content: a constant buffer's struct, or a structured buffer's element, named {@code $Element}.
   *
   * @param size in bytes
   */
  public record Layout(Field root, long size) {}

  private final Map<Type, Tuple> annotations = new HashMap<>();
  private final DataLayout dataLayout;
  private final boolean native16Bit;
  private int fieldsMade;

  /**
   * Indexes a module's annotations.
   *
   * @param native16Bit whether the shader's flags make 16-bit types exact, not minimum precisions
   * @throws DiagnosticException if the annotations are malformed
   */
  public BufferLayouts(IrModule module, boolean native16Bit) {
    this.dataLayout = module.dataLayout();
    this.native16Bit = native16Bit;
    for (Tuple list : Tuple.allNamed(module, ANNOTATIONS, "a list of type annotations")) {
      if (list.number(0, "the kind of annotations") == STRUCT_ANNOTATIONS) {
        for (int i = 1; i < list.size(); i += 2) {
          annotations.put(list.constant(i, "a struct").type(), list.tuple(i + 1, "a struct's annotation"));
        }
      }
    }
  }

  /**
   * The layout of a constant, texture or structured buffer; null for other resources, and where the module does not
   * describe the type.
   *
   * @throws DiagnosticException if the annotations are malformed, nest deeper than 200, or come to more than a million
   *     fields in all
   */
  public @Nullable Layout of(Resource resource) {
    StructType type = resource.hlslType();
    Tuple annotation = type == null ? null : annotations.get(type);
    if (type == null || annotation == null) {
      return null;
    }
    if (resource.kind() == ResourceKind.CBUFFER || resource.kind() == ResourceKind.TBUFFER) {
      FieldAnnotation whole =
          new FieldAnnotation(ByteStrings.decode(resource.name()), 0, ComponentType.INVALID, null, 0, false, List.of());
      return new Layout(field(whole, whole.name(), type, 0, true, 0),
          Integer.toUnsignedLong(packedSizeOf(type)));
    }
    if (resource.kind() == ResourceKind.STRUCTURED_BUFFER && type.memberCount() > 0) {
      FieldAnnotation element = FieldAnnotation.read(annotation.tuple(1, "a field's annotation"));
      return new Layout(field(element, "$Element", type.member(0), 0, false, 0),
          Integer.toUnsignedLong(resource.stride()));
    }
    return null;
  }

  /**
   * The annotation of each field of a struct; none if the module does not describe it.
   *
   * @throws DiagnosticException if the annotations are malformed
   */
  public List<FieldAnnotation> fieldsOf(StructType struct) {
    Tuple annotation = annotations.get(struct);
    List<FieldAnnotation> fields = new ArrayList<>();
    // DXC annotates an empty struct with its size alone, or not at all, though the IR may give it a byte.
    for (int i = 0; annotation != null && annotation.size() > 1 && i < struct.memberCount(); i++) {
      fields.add(FieldAnnotation.read(annotation.tuple(i + 1, "a field's annotation")));
    }
    return fields;
  }

  /** Whether the module has an annotation for a struct. */
  public boolean describes(StructType struct) {
    return annotations.containsKey(struct);
  }

  /** A struct's unsigned size by the packing rules of constant buffers; 0 if the module does not describe it. */
  public int packedSizeOf(StructType struct) {
    return annotations.get(struct) instanceof Tuple annotation ? annotation.number(0, "the size") : 0;
  }

  private Field field(FieldAnnotation note, String name, Type type, long offset, boolean inRows, int depth) {
    if (depth > DEEPEST || ++fieldsMade > MOST_FIELDS) {
      throw new DiagnosticException("the buffers' types are too large to describe: the limits are " + DEEPEST
          + " nested structs and " + MOST_FIELDS + " fields");
    }
    List<Long> dimensions = new ArrayList<>();
    Type element = type;
    while (element instanceof ArrayType array) {
      dimensions.add(array.length());
      element = array.element();
    }
    if (note.matrix() == null && element instanceof StructType struct) {
      return new Field(name, structName(struct), struct, List.copyOf(dimensions), offset,
          members(struct, offset, inRows, depth), List.of());
    }
    if (note.hasArrayOfVectors() && !(element instanceof StructType) && !dimensions.isEmpty()) {

      dimensions.removeLast();
    }
    List<Field.Bits> bitFields = new ArrayList<>();
    int firstBit = 0;
    for (FieldAnnotation.BitField bits : note.bitFields()) {
      fieldsMade++;
      bitFields.add(new Field.Bits(bits.name(), FieldAnnotation.scalarName(bits.componentType(), native16Bit), firstBit,
          bits.width()));
      firstBit += bits.width();
    }
    return new Field(name, note.typeName(element, native16Bit), element, List.copyOf(dimensions), offset, null,
        List.copyOf(bitFields));
  }

  /** A constant buffer packs fields into 16-byte rows, at the annotated offsets; other buffers follow the IR. */
  private List<Field> members(StructType struct, long start, boolean inRows, int depth) {
    List<FieldAnnotation> notes = fieldsOf(struct);
    List<Field> members = new ArrayList<>();
    for (int i = 0; i < notes.size(); i++) {
      FieldAnnotation note = notes.get(i);
      long offset = inRows ? Integer.toUnsignedLong(note.offset()) : dataLayout.offsetOf(struct, i);
      members.add(field(note, note.name(), struct.member(i), start + offset, inRows, depth + 1));
    }
    return List.copyOf(members);
  }

  private static String structName(StructType struct) {
    String name = ByteStrings.decode(struct.name());
    for (String prefix : TYPE_PREFIXES) {
      name = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }
    return name;
  }
}
