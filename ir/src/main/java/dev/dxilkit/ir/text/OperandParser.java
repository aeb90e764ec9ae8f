package dev.dxilkit.ir.text;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.Placeholder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Reads the operands of instructions. */
final class OperandParser {
  private final Lexer lexer;
  private final TypeParser types;
  private final ConstantParser constants;
  private final MetadataParser metadata;
  final Locals locals;
  /** Metadata is no use of a value, so what it names ahead of the definition is filled in at the function's end. */
  private final List<LateMention> lateMentions = new ArrayList<>();

  private record LateMention(MetadataOperand operand, int name) {}

  OperandParser(Lexer lexer, TypeParser types, ConstantParser constants, MetadataParser metadata) {
    this.lexer = lexer;
    this.types = types;
    this.constants = constants;
    this.metadata = metadata;
    this.locals = new Locals(lexer);
  }

  /** Reads a value of a type that data can have. */
  Value value(Type type) {
    return lexer.kind == Lexer.LOCAL ? locals.use(type) : constants.constant(type);
  }

  Value typedValue() {
    return value(types.dataType());
  }

  /** Reads a comma and then a type and a value. */
  Value nextTypedValue() {
    lexer.expect(',');
    return typedValue();
  }

  /** Reads {@code label %name}. */
  BasicBlock label() {
    lexer.expect("label");
    return locals.useBlock();
  }

  /** Reads a call's argument, which may be a token or metadata as well. */
  Value argument(Type type) {
    if (type == Types.LABEL || type.isVoid() || type instanceof FunctionType) {
      throw lexer.error("an argument cannot have the type " + type);
    }
    if (type != Types.METADATA) {
      return value(type);
    }
    if (metadata.atNodeOrString()) {
      return new MetadataOperand(Objects.requireNonNull(metadata.operand()));
    }
    Type valueType = types.dataType();
    int name = lexer.kind == Lexer.LOCAL ? locals.key() : Locals.NEXT_NUMBER;
    Value value = value(valueType);
    MetadataOperand operand = new MetadataOperand(new MdValue(value));
    if (value instanceof Placeholder) {
      lateMentions.add(new LateMention(operand, name));
    }
    return operand;
  }

  void endFunction(Function function) {
    IdentityHashMap<Value, Value> resolved = new IdentityHashMap<>(lateMentions.size());
    for (LateMention mention : lateMentions) {
      resolved.put(mention.operand(), new MetadataOperand(new MdValue(locals.get(mention.name()))));
    }
    lateMentions.clear();
    locals.endFunction();
    if (resolved.isEmpty()) {
      return;
    }
    for (Instruction instruction : function.instructions()) {
      for (int i = 0; i < instruction.operandCount(); i++) {
        Value late = resolved.get(instruction.operand(i));
        if (late != null) {
          instruction.setOperand(i, late);
        }
      }
    }
  }
}
