package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InMetadata;
import dev.dxilkit.ir.bitstream.Abbreviation;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers and writes the module's metadata, with equal nodes merged, and the kinds of attachment. */
final class MetadataWriter {
  /** The kinds that LLVM 3.7 gives fixed numbers. */
  private static final List<String> FIXED_KINDS = List.of("dbg", "tbaa", "prof", "fpmath", "range", "tbaa.struct",
      "invariant.load", "alias.scope", "noalias", "nontemporal", "llvm.mem.parallel_loop_access", "nonnull",
      "dereferenceable", "dereferenceable_or_null");
  private final TypeWriter types;
  private final ValueWriter values;
  private final MetadataNumbers numbers;
  private final Map<String, Integer> kindIds = new LinkedHashMap<>();

  MetadataWriter(TypeWriter types, ValueWriter values) {
    this.types = types;
    this.values = values;
    this.numbers = new MetadataNumbers(values);

  }

  /** The number after the module's last, where a function's own begin. */
  int count() {
    return numbers.entries().size();
  }

  /** The value of a call's argument that is a function's own value as metadata; null for any other operand. */
  static @Nullable Value localValue(Value operand) {
    return operand instanceof MetadataOperand argument && argument.metadata() instanceof MdValue wrapped
        && !(wrapped.value() instanceof Constant) ? wrapped.value() : null;
  }

  /** Numbers the metadata of an instruction's attachments and location. */
  void include(Instruction instruction) {
    if (!instruction.attachments().isEmpty()) {
      include(instruction.attachments());
    }
    MdNode location = instruction.debugLocation();
    if (location != null) {
      if (location.kind() != MdKind.LOCATION) {
        throw new UnwritableException("a !dbg attachment that is not a DILocation");
      }
      include(location.field("scope"));
      include(location.field("inlinedAt"));
    }

  }

  void include(Attachments attachments) {
    for (int i = 0; i < attachments.entries().size(); i++) {
      Attachments.Entry entry = attachments.entries().get(i);
      if (!kindIds.containsKey(entry.kind())) {
        int fixed = FIXED_KINDS.indexOf(entry.kind());
        kindIds.put(entry.kind(), fixed >= 0 ? fixed : FIXED_KINDS.size() + kindIds.size());
      }
      include(entry.node());
    }
  }

  void include(@Nullable Metadata root) {
    numbers.include(root);
  }

  int id(Metadata metadata) {
    return numbers.of(metadata);
  }

  /** A number plus 1, or 0 for null. */
  int reference(@Nullable Metadata metadata) {
    return metadata == null ? 0 : id(metadata) + 1;
  }

  /** Finishes a record with the pairs of kind and node. */
  void writeAttachments(BitstreamWriter out, Attachments attachments) {
    for (Attachments.Entry entry : attachments.entries()) {
      out.add(Objects.requireNonNull(kindIds.get(entry.kind())));
      out.add(id(entry.node()));
    }
    out.emit(InMetadata.ATTACHMENT);
  }

  void writeValue(BitstreamWriter out, Value value) {
    out.add(types.id(value.type()));
    out.add(values.id(value));
    out.emit(InMetadata.VALUE);
  }

  void writeBlocks(BitstreamWriter out, Map<String, List<MdNode>> named) {
    out.enterBlock(Codes.Block.METADATA, 3);
    for (Abbreviation abbreviation : Abbreviations.strings(InMetadata.STRING)) {
      out.define(abbreviation);
    }
    for (Object entry : numbers.entries()) {
      if (entry instanceof MetadataNumbers.Content node) {
        writeNode(out, node);
      } else if (entry instanceof MdValue value) {
        writeValue(out, value.value());
      } else {
        out.add(((MdString) entry).value());
        out.emit(InMetadata.STRING);
      }
    }
    for (Map.Entry<String, List<MdNode>> entry : named.entrySet()) {
      out.add(entry.getKey());
      out.emit(InMetadata.NAME);
      for (MdNode node : entry.getValue()) {
        out.add(id(node));
      }
      out.emit(InMetadata.NAMED_NODES);
    }
    out.exitBlock();
    if (!kindIds.isEmpty()) {
      writeKinds(out);
    }
  }

  private void writeKinds(BitstreamWriter out) {
    out.enterBlock(Codes.Block.METADATA, 3);
    out.define(Abbreviations.numberedName(InMetadata.KIND));
    for (Map.Entry<String, Integer> kind : kindIds.entrySet()) {
      out.add(kind.getValue());
      out.add(kind.getKey());
      out.emit(InMetadata.KIND);
    }
    out.exitBlock();
  }

  private void writeNode(BitstreamWriter out, MetadataNumbers.Content content) {
    MdNode node = content.node;
    MdKind kind = node.kind();
    if (kind != MdKind.TUPLE) {
      out.add(node.isDistinct());
    }
    for (int i = 0; i < node.size(); i++) {
      Metadata operand = node.operand(i);
      if (operand instanceof MdNumber number) {
        boolean signed = kind != MdKind.EXPRESSION && kind.fields().get(i).type() == MdKind.FieldType.SIGNED;
        out.add(signed ? (number.value() << 1) ^ (number.value() >> 63) : number.value());
      } else if (kind == MdKind.TUPLE || !Encodings.isRequired(kind, i)) {
        out.add(numbers.ofOperand(content, i) + 1);
      } else if (operand != null) {
        out.add(numbers.ofOperand(content, i));
      } else {
        throw new UnwritableException("a DILocation without a scope");
      }
    }
    out.emit(kind == MdKind.TUPLE && node.isDistinct() ? InMetadata.DISTINCT_TUPLE : kind.recordCode());
  }
}
