package dev.dxilkit.ir.text;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads types, and shares equal ones so that comparing them is quick. */
final class TypeParser {
  private static final int MAX_INT_BITS = 1 << 16;
  private static final int MAX_VECTOR_LENGTH = 4096;
  private static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;

  private final Lexer lexer;
  private final IrModule module;
  private final Map<Type, Type> shared = new HashMap<>();
  /** Where each named struct was defined or, until then, first used. */
  private final Map<StructType, Integer> structOffsets = new LinkedHashMap<>();
  private final Set<StructType> defined = new HashSet<>();
  private final IdentityHashMap<Type, Integer> heights = new IdentityHashMap<>();
  /** How deep each shared type is spelled: named structs count as one level. */
  private final IdentityHashMap<Type, Integer> depths = new IdentityHashMap<>();
  private final Phrases<Type> phrases;
  private boolean structsComplete;

  TypeParser(Lexer lexer, IrModule module) {
    this.lexer = lexer;
    this.module = module;
    this.phrases = new Phrases<>(lexer);
  }

  /** Reads any type. */
  Type type() {
    Type type = base();
    while (true) {
      if (lexer.kind == '(') {
        type = signature(type);
      } else if (lexer.kind == '*' || lexer.is("addrspace")) {
        type = pointerTo(type);
      } else {
        return type;
      }
    }
  }

  private Type pointerTo(Type pointee) {
    int addressSpace = addressSpace();
    if (pointee instanceof SimpleType) {
      throw lexer.error("there are no pointers to " + pointee);
    }
    lexer.expect('*');
    return share(module.pointerTo(pointee, addressSpace));
  }

  /** Reads a type that data can have. */
  Type dataType() {
    int offset = lexer.start;
    Type type = type();
    if (type instanceof SimpleType || type instanceof FunctionType) {
      throw lexer.error(offset, "data cannot have the type " + type);
    }
    return type;
  }

  /** Reads {@code addrspace(N)} if it is there; otherwise the answer is 0. */
  int addressSpace() {
    if (!lexer.accept("addrspace")) {
      return 0;
    }
    lexer.expect('(');
    int space = (int) lexer.count("an address space", MAX_ADDRESS_SPACE);
    lexer.expect(')');
    return space;
  }

  private Type share(Type type) {
    Type known = shared.putIfAbsent(type, type);
    if (known != null) {
      return known;
    }
    int depth = 1;
    for (Type part : Types.parts(type)) {
      depth = Math.max(depth, 1 + depths.getOrDefault(part, 0));
    }
    if (depth > Lexer.MAX_NESTING) {
      throw lexer.tooDeep();
    }
    depths.put(type, depth);
    return type;
  }

  /** The type that a keyword spells or starts, or null. All target types start as {@link Types#LABEL}. */
  private @Nullable Type spelled(Word word) {
    if (word.type == null) {
      word.type = switch (word.text) {
        case "void" -> Types.VOID;
        case "half" -> Types.HALF;
        case "float" -> Types.FLOAT;
        case "double" -> Types.DOUBLE;
        case "ptr" -> Types.PTR;
        case "label", "target" -> Types.LABEL;
        case "metadata" -> Types.METADATA;
        case "token" -> SimpleType.TOKEN;
        case "bfloat", "fp128", "x86_fp80", "ppc_fp128", "x86_mmx", "x86_amx" ->
            throw lexer.error("the type " + word + " is not supported: DXIL has nothing like it");
        default -> integer(word.text);
      };
    }
    return word.type;
  }

  private @Nullable Type integer(String text) {
    if (text.length() < 2 || text.charAt(0) != 'i') {
      return null;
    }
    int bits = 0;
    for (int i = 1; i < text.length(); i++) {
      int digit = Character.digit(text.charAt(i), 10);
      if (digit < 0) {
        return null;
      }
      bits = Math.min(bits * 10 + digit, MAX_INT_BITS + 1);
    }
    if (bits == 0 || bits > MAX_INT_BITS) {
      throw lexer.error("an integer type has from 1 to " + MAX_INT_BITS + " bits");
    }
    return Types.integer(bits);
  }

  private Type base() {
    if (lexer.kind == Lexer.WORD && lexer.word.type != null && lexer.word.type.bits() > 0) {
      Type scalar = lexer.word.type;
      lexer.next();
      return scalar;
    }
    if (lexer.kind == Lexer.LOCAL) {
      return named();
    }
    if (lexer.kind == Lexer.WORD && !lexer.is("target")) {
      return keywordType();
    }
    int offset = lexer.start;
    Type known = phrases.recall();
    return known != null ? known : phrases.remember(offset, lexer.kind == Lexer.WORD ? keywordType() : bracketed());
  }

  private Type bracketed() {
    lexer.enter();
    Type type;
    if (lexer.accept('[')) {
      long length = lexer.count("a length", Long.MAX_VALUE);
      lexer.expect("x");
      type = new ArrayType(dataType(), length);
      lexer.expect(']');
    } else if (lexer.accept('<')) {
      type = lexer.kind == '{' ? StructType.literal(fields(), true) : vector();
      lexer.expect('>');
    } else if (lexer.kind == '{') {
      type = StructType.literal(fields(), false);
    } else {
      throw lexer.expected("a type");
    }
    lexer.leave();
    return share(type);
  }

  private Type keywordType() {
    Word word = lexer.word;
    Type type = spelled(word);
    if (type == null) {
      throw lexer.expected("a type");
    }
    boolean target = type == Types.LABEL && word.text.equals("target");
    if ((target || type instanceof PointerType) && module.hasTypedPointers()) {
      throw lexer.error("'" + word + "' is modern LLVM IR; a DXIL listing has typed pointers, such as i8*");
    }
    lexer.next();
    if (type instanceof PointerType) {
      return lexer.is("addrspace") ? share(new PointerType(null, addressSpace())) : type;
    }
    return target ? target() : type;
  }

  private Type vector() {
    int offset = lexer.start;
    int length = (int) lexer.count("a vector length", MAX_VECTOR_LENGTH);
    lexer.expect("x");
    Type element = type();
    if (length == 0
        || !(element instanceof IntType || element instanceof FloatType || element instanceof PointerType)) {
      throw lexer.error(offset, "a vector holds one or more integers, floats or pointers");
    }
    if ((long) length * element.bits() > Integer.MAX_VALUE) {
      throw lexer.error(offset, "the vector has too many bits");
    }
    return new VectorType(element, length);
  }

  private List<Type> fields() {
    lexer.expect('{');
    List<Type> fields = new ArrayList<>();
    if (!lexer.accept('}')) {
      do {
        fields.add(dataType());
      } while (lexer.accept(','));
      lexer.expect('}');
    }
    return fields;
  }

  private Type target() {
    lexer.enter();
    lexer.expect('(');
    String name = lexer.string();
    List<Type> types = new ArrayList<>(1);
    List<Integer> ints = new ArrayList<>(4);
    while (lexer.accept(',')) {
      if (lexer.kind == Lexer.INTEGER || !ints.isEmpty()) {
        ints.add((int) lexer.count("a number", 0xFFFF_FFFFL));
      } else {
        types.add(type());
      }
    }
    lexer.expect(')');
    lexer.leave();
    return share(new TargetType(name, types, ints));
  }

  private Type signature(Type result) {
    lexer.enter();
    lexer.expect('(');
    List<Type> parameters = new ArrayList<>();
    boolean varArgs = false;
    if (lexer.kind != ')') {
      do {
        varArgs = lexer.accept("...");
        if (!varArgs) {
          parameters.add(type());
        }
      } while (!varArgs && lexer.accept(','));
    }
    lexer.expect(')');
    lexer.leave();
    return share(new FunctionType(result, parameters, varArgs));
  }

  private StructType named() {
    int offset = lexer.start;
    Word name = lexer.localWord();
    if (lexer.number > Integer.MAX_VALUE) {
      throw lexer.error("the number " + name + " is too large");
    }
    if (name.struct == null) {
      if (structsComplete) {
        throw lexer.error(offset, "the type %" + name + " is not defined");
      }
      name.struct = name.numbered ? StructType.numbered((int) lexer.number) : StructType.opaque(name.text);
      if (name.struct.isLiteral()) {
        throw lexer.error(offset, "a type's name cannot be empty");
      }
      structOffsets.put(name.struct, offset);
    }
    lexer.next();
    return name.struct;
  }

  /** Reads {@code %name = type ...}. */
  void definition() {
    int offset = lexer.start;
    StructType struct = named();
    if (!defined.add(struct)) {
      throw lexer.error(offset, "the type " + struct + " is defined twice");
    }
    structOffsets.put(struct, offset);
    lexer.expect('=');
    lexer.expect("type");
    if (!lexer.accept("opaque")) {
      boolean packed = lexer.accept('<');
      struct.define(fields(), packed);
      if (packed) {
        lexer.expect('>');
      }
    }
  }

  /** Checks, after the last definition, that every named struct has one and is of a finite, limited depth. */
  void completeStructs() {
    structsComplete = true;
    for (Map.Entry<StructType, Integer> entry : structOffsets.entrySet()) {
      StructType struct = entry.getKey();
      if (!defined.contains(struct)) {
        throw lexer.error(entry.getValue(), "the type " + struct + " is not defined");
      }
      if (height(struct, 0) > Lexer.MAX_NESTING) {
        throw lexer.error(entry.getValue(),
            "the type " + struct + " contains itself, or nests deeper than the limit of "
                + Lexer.MAX_NESTING + " levels");
      }
    }
  }

  /** How many levels a type has by value; more than the limit as soon as that is certain. */
  private int height(Type type, int depth) {
    Integer known = heights.get(type);
    if (known != null || depth > Lexer.MAX_NESTING) {
      return known != null ? known : depth;
    }
    int height = 0;
    for (Type part : type instanceof PointerType ? List.<Type>of() : Types.parts(type)) {
      height = Math.max(height, 1 + height(part, depth + 1));
      if (height > Lexer.MAX_NESTING) {
        break;
      }
    }
    heights.put(type, height);
    return height;
  }
}
