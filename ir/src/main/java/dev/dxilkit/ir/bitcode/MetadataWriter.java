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
import dev.dxilkit.ir.MetadataUniquer;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InMetadata;
import dev.dxilkit.ir.bitstream.Abbreviation;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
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
  /** The number of a node whose operands are still being numbered. */
  private static final int OPEN = -1;

  private static final class Visit {
    final MdNode node;
    int nextOperand;

    Visit(MdNode node) {
      this.node = node;
    }
  }

  private final TypeWriter types;
  private final ValueWriter values;
  private final MetadataUniquer uniquer = new MetadataUniquer();
  private final Map<Metadata, Integer> ids = new HashMap<>();
  private final List<Metadata> entries = new ArrayList<>();
  private final ArrayDeque<Visit> path = new ArrayDeque<>();
  private final Map<String, Integer> kindIds = new LinkedHashMap<>();

  MetadataWriter(TypeWriter types, ValueWriter values) {
    this.types = types;
    this.values = values;
    for (String kind : FIXED_KINDS) {
      kindIds.put(kind, kindIds.size());
    }
  }

  /** The number after the module's last, where a function's own begin. */
  int count() {
    return entries.size();
  }

  /** The value of a call's argument that is a function's own value as metadata; null for any other operand. */
  static @Nullable Value localValue(Value operand) {
    return operand instanceof MetadataOperand argument && argument.metadata() instanceof MdValue wrapped
        && !(wrapped.value() instanceof Constant) ? wrapped.value() : null;
  }

  /** Numbers all metadata that an instruction mentions, but for its function's own values. */
  void include(Instruction instruction) {
    include(instruction.attachments());
    MdNode location = instruction.debugLocation();
    if (location != null) {
      if (location.kind() != MdKind.LOCATION) {
        throw new UnwritableException("a !dbg attachment that is not a DILocation");
      }
      include(location.field("scope"));
      include(location.field("inlinedAt"));
    }
    for (int i = 0; instruction.opcode() == Opcode.CALL && i < instruction.operandCount(); i++) {
      if (instruction.operand(i) instanceof MetadataOperand operand && localValue(operand) == null) {
        include(operand.metadata());
      }
    }
  }

  void include(Attachments attachments) {
    for (int i = 0; i < attachments.entries().size(); i++) {
      Attachments.Entry entry = attachments.entries().get(i);
      kindIds.putIfAbsent(entry.kind(), kindIds.size());
      include(entry.node());
    }
  }

  /** Numbers metadata after its operands, as far as cycles allow. */
  void include(@Nullable Metadata root) {
    enter(root);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.nextOperand < visit.node.size()) {
        enter(visit.node.operand(visit.nextOperand++));
      } else {
        number(path.pop().node);
      }
    }
  }

  private void enter(@Nullable Metadata metadata) {
    if (metadata instanceof MdNode given) {
      MdNode node = uniquer.unique(given);
      if (ids.putIfAbsent(node, OPEN) == null) {
        path.push(new Visit(node));
      }
    } else if (metadata != null && !(metadata instanceof MdNumber) && !ids.containsKey(metadata)) {
      if (metadata instanceof MdValue value) {
        if (!(value.value() instanceof Constant constant)) {
          throw new UnwritableException("a function's own value inside a metadata node");
        }
        values.include(constant);
      }
      number(metadata);
    }
  }

  private void number(Metadata metadata) {
    ids.put(metadata, entries.size());
    entries.add(metadata);
  }

  int id(Metadata metadata) {
    return Objects.requireNonNull(ids.get(metadata instanceof MdNode node ? uniquer.unique(node) : metadata));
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
    for (Metadata entry : entries) {
      if (entry instanceof MdNode node) {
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
    writeKinds(out);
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

  private void writeNode(BitstreamWriter out, MdNode node) {
    MdKind kind = node.kind();
    if (kind != MdKind.TUPLE) {
      out.add(node.isDistinct());
    }
    for (int i = 0; i < node.size(); i++) {
      Metadata operand = node.operand(i);
      if (operand instanceof MdNumber number) {
        boolean signed = kind != MdKind.EXPRESSION && kind.fields().get(i).type() == MdKind.FieldType.SIGNED;
        out.add(signed ? (number.value() << 1) ^ (number.value() >> 63) : number.value());
      } else if (!Encodings.isRequired(kind, i)) {
        out.add(reference(operand));
      } else if (operand != null) {
        out.add(id(operand));
      } else {
        throw new UnwritableException("a DILocation without a scope");
      }
    }
    out.emit(kind == MdKind.TUPLE && node.isDistinct() ? InMetadata.DISTINCT_TUPLE : kind.recordCode());
  }
}
