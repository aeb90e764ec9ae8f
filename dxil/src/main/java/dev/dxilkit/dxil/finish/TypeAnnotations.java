package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.FieldAnnotation;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.StructType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes the names and layouts of what a draft's buffers hold, in the module of its STAT part. */
final class TypeAnnotations {
  private TypeAnnotations() {}

  static void addTo(IrModule module, ResourceBinder binder) {
    Map<@Nullable StructType, BitSet> read = new HashMap<>();
    for (UsedResource resource : binder.kept()) {
      read.put(resource.type, resource.membersRead);
    }
    List<Metadata> list = new ArrayList<>();
    list.add(MdValue.i32(BufferLayouts.STRUCT_ANNOTATIONS));
    for (Map.Entry<StructType, DataType.Struct> struct : binder.types().contents().entrySet()) {
      List<DataType.Member> members = struct.getValue().members();
      if (members.isEmpty()) {
        continue;
      }
      BitSet used = read.get(struct.getKey());
      Metadata[] fields = new Metadata[members.size() + 1];
      fields[0] = MdValue.i32(struct.getValue().size());
      for (int i = 0; i < members.size(); i++) {
        fields[i + 1] = annotation(members.get(i), used != null && used.get(i)).toNode();
      }
      list.add(new MdValue(Constants.undef(struct.getKey())));
      list.add(MdNode.tuple(fields));
    }
    if (list.size() > 1) {
      module.setNamedMetadata(BufferLayouts.ANNOTATIONS, List.of(MdNode.tuple(list)));
    }
  }

  private static FieldAnnotation annotation(DataType.Member member, boolean isRead) {
    DataType element = member.type();
    while (element instanceof DataType.Array array) {
      element = array.element();
    }
    ComponentType component = ComponentType.INVALID;
    FieldAnnotation.Matrix matrix = null;
    int vectorSize = 0;
    if (element instanceof DataType.Numeric numeric) {
      component = numeric.component();
      if (numeric.shape() == DataType.Shape.VECTOR) {
        vectorSize = numeric.columns();
      } else if (numeric.shape() != DataType.Shape.SCALAR) {
        matrix =
            new FieldAnnotation.Matrix(numeric.rows(), numeric.columns(), numeric.shape() == DataType.Shape.ROW_MAJOR);
      }
    }
    List<FieldAnnotation.BitField> bitFields = member.bitFields().isEmpty() ? List.of() : new ArrayList<>();
    for (DataType.BitField field : member.bitFields()) {
      bitFields.add(new FieldAnnotation.BitField(field.name(), field.component(), field.width()));
    }
    return new FieldAnnotation(member.name(), member.offset(), component, matrix, vectorSize, isRead, bitFields);
  }
}
