package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads metadata. In the modern dialect, debug-information nodes and all references to them are dropped. */
final class MetadataParser {
  private static final int MAX_ATTACHMENTS = 100;

  private final Lexer lexer;
  private final TypeParser types;
  private final ConstantParser constants;
  private final IrModule module;
  /** Stands for every dropped node. */
  private final MdNode dropped = MdNode.tuple();

  MetadataParser(Lexer lexer, TypeParser types, ConstantParser constants, IrModule module) {
    this.lexer = lexer;
    this.types = types;
    this.constants = constants;
    this.module = module;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isDropped(@Nullable Metadata metadata) {
    return metadata == dropped;
  }

  /** Passes over a definition and makes its node, still empty. Returns whether {@link #define} must follow. */
  boolean declare() {
    int offset = lexer.start;
    Word name = lexer.take(Lexer.METADATA, "metadata");
    if (name.node != null) {
      throw lexer.error(offset, "!" + name + " is defined twice");
    }
    lexer.expect('=');
    boolean kept = skipNode();
    if (name.numbered) {
      name.node = kept ? MdNode.tuple() : dropped;
    }
    return kept;
  }

  /** Moves past a node that is written out, and returns whether it is one to keep. */
  private boolean skipNode() {
    lexer.accept("distinct");
    boolean tuple = lexer.accept('!');
    if (!tuple) {
      lexer.take(Lexer.METADATA, "a metadata node");
    }
    lexer.skipBrackets();
    if (!tuple && !module.hasTypedPointers()) {
      module.setDroppedDebugInfo(true);
    }
    return tuple || module.hasTypedPointers();
  }

  /** Moves past a reference to a node, or a node, before all nodes are declared. */
  void skipReference() {
    if (lexer.kind == Lexer.METADATA && lexer.word.numbered) {
      lexer.next();
    } else {
      skipNode();
    }
  }

  /** Reads a definition that {@link #declare} has passed over. */
  void define() {
    int offset = lexer.start;
    Word name = lexer.take(Lexer.METADATA, "metadata");
    lexer.expect('=');
    if (name.node != null) {
      name.node.setOffset(offset);
      content(name.node, lexer.accept("distinct"));
      return;
    }
    lexer.expect('!');
    lexer.expect('{');
    List<MdNode> nodes = module.namedMetadata().computeIfAbsent(name.text, key -> new ArrayList<>());
    boolean empty = lexer.kind == '}';
    if (!empty) {
      do {
        MdNode node = node();
        if (!isDropped(node)) {
          nodes.add(node);
        }
      } while (lexer.accept(','));
    }
    lexer.expect('}');
    if (nodes.isEmpty() && !empty) {
      module.namedMetadata().remove(name.text);
    }
  }

  /** Reads a reference to a node, or a node written in place. */
  MdNode node() {
    if (lexer.kind == Lexer.METADATA && lexer.word.numbered) {
      MdNode node = lexer.word.node;
      if (node == null) {
        throw lexer.error("!" + lexer.word + " is not defined");
      }
      lexer.next();
      return node;
    }
    if (lexer.kind == Lexer.METADATA && !module.hasTypedPointers()) {
      skipNode();
      return dropped;
    }
    MdNode node = MdNode.tuple();
    node.setOffset(lexer.start);
    content(node, false);
    return node;
  }

  /** The attachments with one more, which has just been read. */
  Attachments attach(Attachments attachments, String kind, MdNode node) {
    if (attachments.entries().size() == MAX_ATTACHMENTS) {
      throw lexer.error(lexer.previousEnd, "there are more attachments than the limit of " + MAX_ATTACHMENTS);
    }
    return attachments.with(kind, node);
  }

  /** Whether metadata other than a value starts here. */
  boolean atNodeOrString() {
    return lexer.kind == Lexer.METADATA || lexer.kind == '!';
  }

  /** Reads a node, a string, a constant or {@code null}. */
  @Nullable
  Metadata operand() {
    if (!atNodeOrString()) {
      return lexer.accept("null") ? null : new MdValue(constants.constant(types.dataType()));
    }
    int offset = lexer.start;
    if (lexer.accept('!')) {
      if (lexer.kind == Lexer.STRING) {
        return new MdString(lexer.string());
      }
      lexer.seek(offset);
    }
    return node();
  }

  private void content(MdNode node, boolean distinct) {
    lexer.enter();
    if (lexer.accept('!')) {
      node.define(MdKind.TUPLE, distinct, tuple());
    } else {
      MdKind kind = kind();
      lexer.expect('(');
      node.define(kind, distinct, kind == MdKind.EXPRESSION ? expression() : fields(kind));
      lexer.expect(')');
    }
    lexer.leave();
  }

  private @Nullable Metadata[] tuple() {
    lexer.expect('{');
    List<@Nullable Metadata> operands = new ArrayList<>();
    if (lexer.kind != '}') {
      do {
        Metadata operand = operand();
        if (!isDropped(operand)) {
          operands.add(operand);
        }
      } while (lexer.accept(','));
    }
    lexer.expect('}');
    return operands.toArray(new Metadata[0]);
  }

  private MdKind kind() {
    for (MdKind kind : MdKind.values()) {
      if (lexer.kind == Lexer.METADATA && kind.keyword().equals(lexer.word.text)) {
        lexer.next();
        return kind;
      }
    }
    throw lexer.expected("a metadata node");
  }

  private @Nullable Metadata[] expression() {
    List<Metadata> operands = new ArrayList<>();
    if (lexer.kind != ')') {
      do {
        operands.add(number());
      } while (lexer.accept(','));
    }
    return operands.toArray(new Metadata[0]);
  }

  private @Nullable Metadata[] fields(MdKind kind) {
    @Nullable Metadata[] operands = new Metadata[kind.fields().size()];
    for (int i = 0; i < operands.length; i++) {
      MdKind.Field field = kind.fields().get(i);
      if (field.type() == MdKind.FieldType.NUMBER || field.type() == MdKind.FieldType.SIGNED) {
        operands[i] = new MdNumber(DebugSyntax.defaultValue(kind, field.name()));
      }
    }
    if (lexer.kind == ')') {
      return operands;
    }
    do {
      int index = lexer.kind == Lexer.LABEL ? kind.indexOf(lexer.word.text) : -1;
      if (index < 0) {
        throw lexer.expected("a field of " + kind.keyword());
      }
      lexer.next();
      operands[index] = switch (kind.fields().get(index).type()) {
        case NUMBER, SIGNED -> number();
        case STRING -> string();
        case REFERENCE -> operand();
      };
    } while (lexer.accept(','));
    return operands;
  }

  private @Nullable MdString string() {
    String text = lexer.string();
    return text.isEmpty() ? null : new MdString(text);
  }

  private MdNumber number() {
    long value = 0;
    do {
      if (lexer.kind == Lexer.WORD) {
        value |= namedNumber();
      } else {
        value |= lexer.kind == Lexer.INTEGER ? lexer.number : constants.bigInteger().longValue();
      }
      lexer.next();
    } while (lexer.accept('|'));
    return new MdNumber(value);
  }

  private long namedNumber() {
    Long value = DebugSyntax.value(lexer.word.text);
    if (value == null) {
      throw lexer.expected("a number or a DWARF constant");
    }
    return value;
  }
}
