package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.Codes.InMetadata;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads metadata blocks, and gives out their entries and the kinds of attachment by number. */
final class MetadataReader {
  private static final @Nullable MdKind[] KINDS_BY_CODE = new MdKind[32];

  static {
    for (MdKind kind : MdKind.values()) {
      KINDS_BY_CODE[kind.recordCode()] = kind;
    }
    KINDS_BY_CODE[InMetadata.DISTINCT_TUPLE] = MdKind.TUPLE;
  }

  /** A function's value as metadata. The record comes before the instructions, so the value may not exist yet. */
  record Local(long value, Type type) {}

  /** An operand that names a later entry. */
  private record Forward(MdNode user, int index, long id, long bit) {}

  private final BitstreamReader in;
  private final IrModule module;
  private final TypeReader types;
  private final ValueTable values;
  private final Faults faults;
  /** Each is a {@link Metadata} or a {@link Local}. */
  private final List<Object> entries = new ArrayList<>();
  private final List<Forward> forwards = new ArrayList<>();
  private final Map<Long, String> attachmentKinds = new HashMap<>();

  MetadataReader(BitstreamReader in, IrModule module, TypeReader types, ValueTable values, Faults faults) {
    this.in = in;
    this.module = module;
    this.types = types;
    this.values = values;
    this.faults = faults;
  }

  int size() {
    return entries.size();
  }

  /** Forgets a function's entries. */
  void truncate(int size) {
    entries.subList(size, entries.size()).clear();
  }

  /** The {@link Metadata} or {@link Local} with this number. */
  Object entry(long id) {
    return entry(id, in.position());
  }

  private Object entry(long id, long bit) {
    if (id < 0 || id >= entries.size()) {
      throw new BitstreamException(bit, "metadata " + Long.toUnsignedString(id) + " is used and not defined");
    }
    return entries.get((int) id);
  }

  MdNode node(long id) {
    if (entry(id) instanceof MdNode node) {
      return node;
    }
    throw in.fault("metadata " + id + " is used as a node, and is none");
  }

  /** The attachments that the current record lists from an operand on, as pairs of a kind and a node. */
  Attachments attachments(int from) {
    Map<String, Attachments.Entry> attached = new LinkedHashMap<>();
    for (int i = from; i < in.size(); i += 2) {
      String kind = attachmentKinds.get(in.operand(i));
      if (kind == null) {
        throw in.fault("the kind of attachment " + Long.toUnsignedString(in.operand(i)) + " is not defined");
      }
      attached.put(kind, new Attachments.Entry(kind, node(in.operand(i + 1))));
    }
    return new Attachments(List.copyOf(attached.values()));
  }

  void readBlock() {
    forwards.clear();
    while (in.nextRecord()) {
      switch (in.code()) {
        case InMetadata.STRING -> entries.add(new MdString(in.string(0)));
        case InMetadata.VALUE -> entries.add(readValue());
        case InMetadata.KIND -> readKind();
        case InMetadata.NAME -> readNamed();
        default -> entries.add(readNode());
      }
    }
    for (Forward forward : forwards) {
      setOperand(forward.user, forward.index, entry(forward.id, forward.bit), forward.bit);
    }
  }

  private void readKind() {
    if (attachmentKinds.put(in.operand(0), in.string(1)) != null) {
      throw in.fault("the kind of attachment " + Long.toUnsignedString(in.operand(0)) + " is defined twice");
    }
  }

  private Object readValue() {
    if (in.size() != 2) {
      throw in.fault("a VALUE record has " + in.size() + " operands; in LLVM 3.7 it has 2");
    }
    Type type = types.get(in.operand(0));
    Value value = values.get(in.operand(1));
    if (!(value instanceof Constant)) {
      return new Local(in.operand(1), type);
    }
    if (!value.type().equals(type)) {
      String name = value instanceof GlobalValue global ? "@" + global.name() : "value " + in.operand(1);
      faults.add(in.position(), Faults.mismatch("in a VALUE record, " + name, type, value.type()), value);
    }
    return new MdValue(value);
  }

  private void readNamed() {
    String name = in.string(0);
    if (!in.nextRecord() || in.code() != InMetadata.NAMED_NODES) {
      throw in.fault("the name '" + name + "' is not followed by its nodes");
    }
    List<MdNode> nodes = new ArrayList<>(in.size());
    for (int i = 0; i < in.size(); i++) {
      nodes.add(node(in.operand(i)));
    }
    if (module.namedMetadata().putIfAbsent(name, List.copyOf(nodes)) != null) {
      throw in.fault("the name '" + name + "' is defined twice");
    }
  }

  private MdNode readNode() {
    MdKind kind = in.code() < KINDS_BY_CODE.length ? KINDS_BY_CODE[in.code()] : null;
    if (kind == null) {
      throw in.fault("DXIL has no metadata with the record code " + in.code());
    }
    if (kind == MdKind.TUPLE) {
      MdNode tuple = new MdNode(kind, in.code() == InMetadata.DISTINCT_TUPLE, new Metadata[in.size()]);
      for (int i = 0; i < in.size(); i++) {
        refer(tuple, i, in.operand(i));
      }
      return tuple;
    }
    boolean distinct = in.operand(0) != 0;
    int count = kind == MdKind.EXPRESSION ? in.size() - 1 : kind.fields().size();
    if (in.size() != count + 1) {
      throw in
          .fault("a " + kind.keyword() + " record has " + in.size() + " operands; in LLVM 3.7 it has " + (count + 1));
    }
    MdNode node = new MdNode(kind, distinct, new Metadata[count]);
    for (int i = 0; i < count; i++) {
      long operand = in.operand(i + 1);
      switch (kind == MdKind.EXPRESSION ? MdKind.FieldType.NUMBER : kind.fields().get(i).type()) {
        case NUMBER -> node.setOperand(i, new MdNumber(operand));
        case SIGNED -> node.setOperand(i, new MdNumber((operand >>> 1) ^ -(operand & 1)));
        case STRING, REFERENCE -> refer(node, i, Encodings.isRequired(kind, i) ? operand + 1 : operand);
      }
    }
    return node;
  }

  /** Sets an operand from a reference, which is 0 for null and otherwise an entry's number plus 1. */
  private void refer(MdNode user, int index, long reference) {
    if (reference < 0 || reference > entries.size()) {
      forwards.add(new Forward(user, index, reference - 1, in.position()));
    } else if (reference != 0) {
      setOperand(user, index, entries.get((int) reference - 1), in.position());
    }
  }

  private static void setOperand(MdNode user, int index, Object entry, long bit) {
    if (entry instanceof Local local) {
      throw new BitstreamException(bit, "a node holds value " + Long.toUnsignedString(local.value) + " of type "
          + local.type + ", which is not a constant or a global");
    }
    MdKind kind = user.kind();
    if (kind != MdKind.TUPLE && kind.fields().get(index).type() == MdKind.FieldType.STRING
        && !(entry instanceof MdString)) {
      throw new BitstreamException(bit, "'" + kind.fields().get(index).name() + "' of a " + kind.keyword()
          + " is not a string");
    }
    user.setOperand(index, (Metadata) entry);
  }
}
