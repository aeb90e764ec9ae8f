package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds the named structs that a module uses, in the order in which LLVM lists them. */
final class StructFinder {
  private final List<StructType> structs = new ArrayList<>();
  private final Set<Type> seenTypes = new HashSet<>();
  private final Set<Object> seenOthers = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ArrayDeque<Type> typeWork = new ArrayDeque<>();

  private StructFinder() {}

  static List<StructType> find(IrModule module) {
    StructFinder finder = new StructFinder();
    for (GlobalVariable variable : module.variables()) {
      finder.type(variable.valueType());
      if (variable.initializer() != null) {
        finder.value(variable.initializer());
      }
      finder.attachments(variable.attachments());
    }
    for (Function function : module.functions()) {
      finder.type(function.valueType());
      finder.attributes(function.attributes());
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
          finder.instruction(instruction);
        }
      }
      finder.attachments(function.attachments());
    }
    for (List<MdNode> nodes : module.namedMetadata().values()) {
      for (MdNode node : nodes) {
        finder.metadata(node);
      }
    }
    return finder.structs;
  }

  private void instruction(Instruction instruction) {
    type(instruction.type());
    for (int i = 0; i < instruction.operandCount(); i++) {
      value(instruction.operand(i));
    }
    if (instruction.opcode() == Opcode.ALLOCA || instruction.opcode() == Opcode.GETELEMENTPTR) {
      type(instruction.sourceType());
    } else if (instruction.opcode() == Opcode.CALL) {
      attributes(instruction.callSite().attributes());
    }
    attachments(instruction.attachments());
  }

  private void attributes(AttributeList list) {
    for (AttributeSet set : list.parameters()) {
      for (Attribute attribute : set.attributes()) {
        if (attribute.type() != null) {
          type(attribute.type());
        }
      }
    }
  }

  private void attachments(Attachments attachments) {
    for (int i = 0; i < attachments.entries().size(); i++) {
      metadata(attachments.entries().get(i).node());
    }
  }

  private void type(Type root) {
    if (root == Types.VOID || root.bits() > 0 || !seenTypes.add(root)) {
      return;
    }
    typeWork.push(root);
    while (!typeWork.isEmpty()) {
      Type type = typeWork.pop();
      if (type instanceof StructType struct && !struct.isLiteral()) {
        structs.add(struct);
      }
      for (Type part : Types.parts(type).reversed()) {
        if (seenTypes.add(part)) {
          typeWork.push(part);
        }
      }
    }
  }

  private void value(Value value) {
    if (value instanceof TrackedValue || value instanceof ConstantInt || value instanceof ConstantFloat) {
      return;
    }
    if (value instanceof MetadataOperand operand) {
      metadata(operand.metadata());
    } else if (value instanceof Constant constant) {
      type(constant.type());
      List<Constant> parts = Constants.parts(constant);
      if (parts.isEmpty() || !seenOthers.add(constant)) {
        return;
      }
      if (constant instanceof ConstantExpr expression && expression.sourceType() != null) {
        type(expression.sourceType());
      }
      for (Constant part : parts) {
        value(part);
      }
    }
  }

  private void metadata(Metadata root) {
    ArrayDeque<Metadata> work = new ArrayDeque<>();
    work.push(root);
    while (!work.isEmpty()) {
      Metadata metadata = work.pop();
      if (metadata instanceof MdValue wrapped) {
        value(wrapped.value());
      } else if (metadata instanceof MdNode node && seenOthers.add(node)) {
        for (int i = node.size() - 1; i >= 0; i--) {
          Metadata operand = node.operand(i);
          if (operand != null) {
            work.push(operand);
          }
        }
      }
    }
  }
}
