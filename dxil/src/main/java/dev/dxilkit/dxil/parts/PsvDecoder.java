package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Names the fields of a PSV0 part. Offsets into its tables give way to what they point at. */
final class PsvDecoder {
  private final PartInput in;
  private final @Nullable Stage stage;
  private final BitSet usedStrings = new BitSet();
  private final BitSet usedIndices = new BitSet();
  private ByteBuffer strings = ByteBuffer.allocate(0);
  private ByteBuffer indices = ByteBuffer.allocate(0);

  PsvDecoder(PartInput in, @Nullable Stage stage) {
    this.in = in;
    this.stage = stage;
  }

  void decode() {
    RuntimeRecord record = runtimeRecord();
    bindings();
    if (record.version() > 0) {
      strings = in.take(in.word("the string table's size"), 1, "the string table");
      if (strings.limit() % Integer.BYTES != 0) {
        throw new DiagnosticException("the string table has " + strings.limit() + " bytes, which is no multiple of 4");
      }
      indices = in.take(in.word("the index table's size"), Integer.BYTES, "the table of semantic indices");
      if (record.has(RuntimeField.ENTRY_NAME)) {
        in.field(RuntimeField.ENTRY_NAME.label(),
            string(record.get(RuntimeField.ENTRY_NAME), "the entry point's name"));
      }
      elements(record);
      for (RuntimeRecord.MaskTable table : record.maskTables()) {
        masks(table);
      }
      unusedEntries();
    }
    in.expectEnd();
  }

  private RuntimeRecord runtimeRecord() {
    int size = in.word("the runtime record's size");
    in.field("RuntimeInfoSize", size);
    RuntimeRecord record = RuntimeRecord.read(in, size, stage);
    in.field("RuntimeInfoVersion", record.version());
    RuntimeRecord rest = record.copy();
    for (RuntimeField field : RuntimeField.values()) {
      if (record.has(field) && field != RuntimeField.ENTRY_NAME) {
        runtimeField(field, record.get(field));
      }
      rest.set(field, 0);
    }
    if (!Arrays.equals(rest.bytes(), new byte[size])) {
      in.field("RuntimeInfoOtherBytes", HexFormat.of().formatHex(rest.bytes()));
    }
    return record;
  }

  private void runtimeField(RuntimeField field, int value) {
    switch (field) {
      case STAGE -> in.field(field.label(), value, Stage.ofKind(value));
      case TESSELLATOR_DOMAIN -> in.field(field.label(), value, TessellatorDomain.of(value));
      case TESSELLATOR_OUTPUT -> in.field(field.label(), value, TessellatorOutput.of(value));
      case INPUT_PRIMITIVE -> in.field(field.label(), value, new InputPrimitive(value));
      case OUTPUT_TOPOLOGY -> in.field(field.label(), value, PrimitiveTopology.of(value));
      case MESH_TOPOLOGY -> in.field(field.label(), value, MeshTopology.of(value));
      default -> in.field(field.label(), value);
    }
  }

  private void bindings() {
    int count = in.word("the number of resources");
    in.field("ResourceCount", count);
    if (count == 0) {
      return;
    }
    int size = itemSize("ResourceBindInfoSize", PsvWriter.SHORT_BINDING_SIZE);
    for (int i = 0; i != count; i++) {
      String prefix = "Resources[" + i + "].";
      ByteBuffer binding = in.take(1, size, "a resource");
      int type = binding.getInt();
      in.field(prefix + "ResType", type, BindingType.nameOf(type));
      in.field(prefix + "Space", binding.getInt());
      in.field(prefix + "LowerBound", binding.getInt());
      in.field(prefix + "UpperBound", binding.getInt());
      if (size >= PsvWriter.LONG_BINDING_SIZE) {
        int kind = binding.getInt();
        in.field(prefix + "ResKind", kind, ResourceKind.of(kind));
        int flags = binding.getInt();
        in.field(prefix + "ResFlags", flags, flags == 0 ? "none" : flags == 1 ? "UsedByAtomic64" : null);
      }
    }
  }

  private void elements(RuntimeRecord record) {
    int size = 0;
    for (RuntimeField signature : List.of(RuntimeField.INPUT_ELEMENTS, RuntimeField.OUTPUT_ELEMENTS,
        RuntimeField.PATCH_ELEMENTS)) {
      for (int i = 0; i < record.get(signature); i++) {
        size = size != 0 ? size : itemSize("SignatureElementSize", PsvWriter.ELEMENT_SIZE);
        element(signature.label() + "[" + i + "].", in.take(1, size, "a signature element"));
      }
    }
  }

  private void element(String prefix, ByteBuffer element) {
    String name = string(element.getInt(), "a semantic name");
    int firstIndex = element.getInt();
    int rows = element.get() & 0xff;
    int startRow = element.get() & 0xff;
    int columns = element.get() & 0xff;
    int kind = element.get() & 0xff;
    int type = element.get() & 0xff;
    int interpolation = element.get() & 0xff;
    int maskAndStream = element.get() & 0xff;
    if (kind == SemanticKind.ARBITRARY.ordinal()) {
      in.field(prefix + "SemanticName", name);
    }
    in.field(prefix + "SemanticKind", kind, SemanticKind.of(kind));
    in.field(prefix + "SemanticIndexes", indexList(firstIndex, rows));
    in.field(prefix + "Rows", rows);
    in.field(prefix + "Cols", columns & 0xf);
    in.field(prefix + "Allocated", columns / PsvWriter.ALLOCATED);
    in.field(prefix + "StartRow", startRow);
    in.field(prefix + "StartCol", columns >> 4 & 3);
    in.field(prefix + "ComponentType", type, RegisterType.nameOf(type));
    in.field(prefix + "InterpolationMode", interpolation, InterpolationMode.of(interpolation));
    SignaturePart.maskField(in, prefix + "DynamicIndexMask", maskAndStream & 0xf);
    in.field(prefix + "OutputStream", maskAndStream >> 4);
    int reserved = element.get() & 0xff;
    if (reserved != 0) {
      in.field(prefix + "Reserved", reserved);
    }
  }

  /** A mask with no bits, which is the usual one, gets no field. */
  private void masks(RuntimeRecord.MaskTable table) {
    String outputs = table.flow() == ViewIdState.Flow.INPUT_TO_PATCH_OR_PRIMITIVE
        ? "PatchConstOrPrimOutputs"
        : table.stream() == 0 ? "Outputs" : "Stream" + table.stream() + "Outputs";
    String source = table.flow() == ViewIdState.Flow.PATCH_TO_OUTPUT ? "PatchConstant" : "Input";
    for (int row = 0; row < table.rows(); row++) {
      BitSet mask = BitSet.valueOf(in.take(table.rowWords(), Integer.BYTES, "a mask of dependent outputs"));
      if (!mask.isEmpty()) {
        in.field(outputs + "DependentOn" + (table.ofViewId() ? "ViewID" : source + "[" + row + "]"), mask.toString());
      }
    }
  }

  /** Microsoft's validator refuses a table with an entry that nothing points at. */
  private void unusedEntries() {
    for (int at = 0; at < strings.limit(); at++) {
      if (strings.get(at) != 0 && (at == 0 || strings.get(at - 1) == 0) && !usedStrings.get(at)) {
        in.field("UnusedString[" + at + "]", in.stringAt(strings, at, "a string"));
      }
    }
    for (int at = 0; at < indices.limit() / Integer.BYTES; at++) {
      if (!usedIndices.get(at)) {
        in.field("UnusedSemanticIndex[" + at + "]", indices.getInt(at * Integer.BYTES));
      }
    }
  }

  private int itemSize(String name, int least) {
    int size = in.word(name);
    in.field(name, size);
    if (Integer.compareUnsigned(size, least) < 0) {
      throw new DiagnosticException(name + " is " + size + ", but must be at least " + least);
    }
    return size;
  }

  private String string(int offset, String what) {
    String text = in.stringAt(strings, offset, what);
    usedStrings.set(offset);
    return text;
  }

  private String indexList(int first, int count) {
    int available = indices.limit() / Integer.BYTES;
    if (Integer.toUnsignedLong(first) + count > available) {
      throw new DiagnosticException("an element has " + count + " semantic indices from position "
          + Integer.toUnsignedString(first) + ", but the table holds " + available);
    }
    usedIndices.set(first, first + count);
    StringJoiner list = new StringJoiner(", ");
    for (int i = first; i < first + count; i++) {
      list.add(Integer.toUnsignedString(indices.getInt(i * Integer.BYTES)));
    }
    return list.toString();
  }
}
