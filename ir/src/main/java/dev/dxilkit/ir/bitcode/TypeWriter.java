package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.bitcode.Codes.InTypes;
import dev.dxilkit.ir.bitstream.Abbreviation;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayDeque;
import java.util.List;

/** Numbers types as records mention them, and writes the type table. */
final class TypeWriter {
  private static final class Visit {
    final Type type;
    final List<Type> parts;
    int done;

    Visit(Type type) {
      this.type = type;
      this.parts = Types.parts(type);
    }
  }

  private final Numbering<Type> types = new Numbering<>();
  private final ArrayDeque<Visit> path = new ArrayDeque<>();
  private final Numbering<Type> enteredStructs = new Numbering<>();

  int id(Type type) {
    int id = types.find(type);
    return id >= 0 ? id : number(type);
  }

  /** Numbers a type after its parts, except where a named struct leads back to itself. */
  private int number(Type root) {
    enter(root);
    for (Visit visit = path.peek(); visit != null; visit = path.peek()) {
      if (visit.done == visit.parts.size()) {
        types.add(path.pop().type);
      } else if (types.find(visit.parts.get(visit.done++)) < 0) {
        enter(visit.parts.get(visit.done - 1));
      }
    }
    return types.find(root);
  }

  private void enter(Type type) {
    if (type instanceof TargetType || type == SimpleType.TOKEN
        || (type instanceof IntType && type.bits() > TypeReader.MAX_INTEGER_BITS)
        || (type instanceof PointerType pointer && pointer.pointee() == null)) {
      throw new UnwritableException("the type '" + type + "'");
    }
    boolean named = type instanceof StructType struct && !struct.isLiteral();
    int entered = enteredStructs.size();
    if (!named || enteredStructs.add(type) == entered) {
      path.push(new Visit(type));
    }
  }

  void writeBlock(BitstreamWriter out) {
    out.enterBlock(Codes.Block.TYPES, 3);
    for (Abbreviation abbreviation : Abbreviations.strings(InTypes.STRUCT_NAME)) {
      out.define(abbreviation);
    }
    out.add(types.size());
    out.emit(InTypes.COUNT);
    for (int i = 0; i < types.size(); i++) {
      out.emit(addOperands(out, types.get(i)));
    }
    out.exitBlock();
  }

  /** Returns the record's code. */
  private int addOperands(BitstreamWriter out, Type type) {
    if (type instanceof IntType) {
      out.add(type.bits());
      return InTypes.INTEGER;
    } else if (type instanceof FloatType) {
      return type == Types.HALF ? InTypes.HALF : type == Types.FLOAT ? InTypes.FLOAT : InTypes.DOUBLE;
    } else if (type instanceof SimpleType) {
      return type.isVoid() ? InTypes.VOID : type == Types.LABEL ? InTypes.LABEL : InTypes.METADATA;
    } else if (type instanceof PointerType pointer) {
      addParts(out, type);
      out.add(pointer.addressSpace());
      return InTypes.POINTER;
    } else if (type instanceof FunctionType function) {
      out.add(function.varArgs());
      addParts(out, type);
      return InTypes.FUNCTION;
    } else if (type instanceof StructType struct) {
      return addStruct(out, struct);
    }
    out.add(type.memberCount());
    addParts(out, type);
    return type instanceof ArrayType ? InTypes.ARRAY : InTypes.VECTOR;
  }

  private int addStruct(BitstreamWriter out, StructType struct) {
    if (!struct.isLiteral() && !struct.isNumbered()) {
      out.add(struct.name());
      out.emit(InTypes.STRUCT_NAME);
    }
    out.add(struct.isPacked());
    addParts(out, struct);
    if (struct.isLiteral()) {
      return InTypes.LITERAL_STRUCT;
    }
    return struct.isOpaque() ? InTypes.OPAQUE : InTypes.NAMED_STRUCT;
  }

  private void addParts(BitstreamWriter out, Type type) {
    List<Type> parts = Types.parts(type);
    for (int i = 0; i < parts.size(); i++) {
      out.add(id(parts.get(i)));
    }
  }
}
