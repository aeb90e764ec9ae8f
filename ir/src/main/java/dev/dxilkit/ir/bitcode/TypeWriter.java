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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers types as records mention them, and writes the type table. */
final class TypeWriter {
  private record Visit(Type type, Iterator<Type> parts) {}

  private final Map<Type, Integer> ids = new HashMap<>();
  private final List<Type> types = new ArrayList<>();

  int id(Type type) {
    Integer id = ids.get(type);
    return id != null ? id : number(type);
  }

  /** Numbers a type after its parts, except where a named struct leads back to itself. */
  private int number(Type root) {
    Set<Type> openStructs = new HashSet<>();
    ArrayDeque<Visit> path = new ArrayDeque<>();
    enter(root, path, openStructs);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.parts.hasNext()) {
        enter(visit.parts.next(), path, openStructs);
      } else if (ids.putIfAbsent(path.pop().type, types.size()) == null) {
        types.add(visit.type);
      }
    }
    return id(root);
  }

  private void enter(Type type, ArrayDeque<Visit> path, Set<Type> openStructs) {
    if (type instanceof TargetType || type == SimpleType.TOKEN
        || (type instanceof IntType && type.bits() > TypeReader.MAX_INTEGER_BITS)
        || (type instanceof PointerType pointer && pointer.pointee() == null)) {
      throw new UnwritableException("the type '" + type + "'");
    }
    boolean named = type instanceof StructType struct && !struct.isLiteral();
    if (!ids.containsKey(type) && (!named || openStructs.add(type))) {
      path.push(new Visit(type, Types.parts(type).iterator()));
    }
  }

  void writeBlock(BitstreamWriter out) {
    out.enterBlock(Codes.Block.TYPES, 3);
    for (Abbreviation abbreviation : Abbreviations.strings(InTypes.STRUCT_NAME)) {
      out.define(abbreviation);
    }
    out.add(types.size());
    out.emit(InTypes.COUNT);
    for (Type type : types) {
      out.emit(addOperands(out, type));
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
    for (Type part : Types.parts(type)) {
      out.add(id(part));
    }
  }
}
