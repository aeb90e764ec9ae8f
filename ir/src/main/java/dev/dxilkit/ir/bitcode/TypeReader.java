package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.ir.bitcode.Codes.InTypes;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the type table, and gives out its types by number. */
final class TypeReader {
  /** How deep types may nest, and constants too. */
  static final int MAX_DEPTH = 256;
  /** Types share their parts, so a few records could stand for a spelling too long to print or compare. */
  private static final int MAX_SPELLED_PARTS = 1 << 16;
  static final int MAX_INTEGER_BITS = 1024;
  private static final int MAX_VECTOR_LENGTH = 1 << 16;
  static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;

  /** A record. All are read before any is built, because a named struct can be used before its own. */
  private static final class Entry {
    final int code;
    final long[] operands;
    final long bit;
    final List<Entry> parts = new ArrayList<>(2);
    @Nullable Type type;
    int spelledParts = 1;
    int spelledDepth;
    int depth;

    Entry(BitstreamReader in) {
      code = in.code();
      operands = in.operands();
      bit = in.position();
    }

    boolean isNamed() {
      return code == InTypes.NAMED_STRUCT || code == InTypes.OPAQUE;
    }

    long operand(int index) {
      if (index >= operands.length) {
        throw fault("a type's record has too few operands");
      }
      return operands[index];
    }

    int number(int index, String what, int least, int most) {
      if (operand(index) < least || operand(index) > most) {
        throw fault(what + " is " + Long.toUnsignedString(operand(index)) + ", not " + least + " to " + most);
      }
      return (int) operand(index);
    }

    BitstreamException fault(String message) {
      return new BitstreamException(bit, message);
    }
  }

  private final BitstreamReader in;
  private final Faults faults;
  private final List<Entry> entries = new ArrayList<>();
  private Type[] types = {};

  TypeReader(BitstreamReader in, Faults faults) {
    this.in = in;
    this.faults = faults;
  }

  Type get(long id) {
    if (id < 0 || id >= types.length) {
      throw in.fault("type " + Long.toUnsignedString(id) + " is used, but the table has " + types.length + " types");
    }
    return types[(int) id];
  }

  void readBlock() {
    if (!entries.isEmpty()) {
      throw in.fault("the module has two type tables");
    }
    readEntries();
    Type[] built = new Type[entries.size()];
    for (int i = 0; i < built.length; i++) {
      Entry entry = entries.get(i);
      built[i] = build(entry, i);
      entry.type = built[i];
    }
    for (Entry entry : entries) {
      measureDepth(entry, 1);
    }
    types = built;
  }

  private void readEntries() {
    Set<String> names = new HashSet<>();
    String name = "";
    int unnamed = 0;
    long count = 0;
    while (in.nextRecord()) {
      if (in.code() == InTypes.COUNT) {
        count = in.operand(0);
      } else if (in.code() == InTypes.STRUCT_NAME) {
        if (!name.isEmpty()) {
          throw in.fault("the name '" + name + "' is followed by another, and by no struct");
        }
        name = in.string(0);
      } else {
        Entry entry = new Entry(in);
        if (entry.isNamed()) {
          while (!name.isEmpty() && !names.add(name)) {
            name += "." + entries.size();
          }
          entry.type = name.isEmpty() ? StructType.numbered(unnamed++) : StructType.opaque(name);
          name = "";
        }
        entries.add(entry);
      }
    }
    if (count != entries.size()) {
      throw in.fault("the table announces " + Long.toUnsignedString(count) + " types and has " + entries.size());
    }
  }

  private Type build(Entry entry, int id) {
    return switch (entry.code) {
      case InTypes.VOID -> Types.VOID;
      case InTypes.LABEL -> Types.LABEL;
      case InTypes.METADATA -> Types.METADATA;
      case InTypes.HALF -> Types.HALF;
      case InTypes.FLOAT -> Types.FLOAT;
      case InTypes.DOUBLE -> Types.DOUBLE;
      case InTypes.INTEGER -> Types.integer(entry.number(0, "an integer's width", 1, MAX_INTEGER_BITS));
      case InTypes.POINTER -> pointer(entry);
      case InTypes.ARRAY -> array(entry);
      case InTypes.VECTOR -> vector(entry);
      case InTypes.FUNCTION -> function(entry);
      case InTypes.LITERAL_STRUCT -> StructType.literal(fields(entry), entry.operand(0) != 0);
      case InTypes.NAMED_STRUCT ->
          ((StructType) Objects.requireNonNull(entry.type)).define(fields(entry), entry.operand(0) != 0);
      case InTypes.OPAQUE -> Objects.requireNonNull(entry.type);
      default -> unknown(entry, id);
    };
  }

  /** Reports a record that is no type of DXIL's, and returns a stand-in so that the rest can be read. */
  private Type unknown(Entry entry, int id) {
    String hint = switch (entry.code) {
      case 0 -> ": LLVM's DirectX back end writes that for a target(...) type left in the module";
      case InTypes.OPAQUE_POINTER -> ": it is a later LLVM's opaque pointer, and DXIL's pointers are typed";
      default -> "";
    };
    faults.add(entry.bit, "type " + id + " has the record code " + entry.code + ", which DXIL lacks" + hint, null);
    return StructType.opaque("unknown.type." + id);
  }

  private Type pointer(Entry entry) {
    Type pointee = part(entry, 0);
    require(entry, !(pointee instanceof SimpleType), "a pointer cannot point to ", pointee);
    int space = entry.operands.length > 1 ? entry.number(1, "an address space", 0, MAX_ADDRESS_SPACE) : 0;
    return new PointerType(pointee, space);
  }

  private Type array(Entry entry) {
    if (entry.operand(0) < 0) {
      throw entry.fault("an array has " + Long.toUnsignedString(entry.operand(0)) + " elements");
    }
    return new ArrayType(member(entry, 1), entry.operand(0));
  }

  private Type vector(Entry entry) {
    Type element = member(entry, 1);
    require(entry, !element.isAggregate() && !(element instanceof VectorType), "a vector cannot hold ", element);
    return new VectorType(element, entry.number(0, "a vector's length", 1, MAX_VECTOR_LENGTH));
  }

  private Type function(Entry entry) {
    Type result = part(entry, 1);
    require(entry, result.isVoid() || isData(result), "a function cannot return ", result);
    List<Type> parameters = new ArrayList<>();
    for (int i = 2; i < entry.operands.length; i++) {
      Type parameter = part(entry, i);
      require(entry, parameter == Types.METADATA || isData(parameter), "a function cannot take ", parameter);
      parameters.add(parameter);
    }
    return new FunctionType(result, parameters, entry.operand(0) != 0);
  }

  private List<Type> fields(Entry entry) {
    List<Type> fields = new ArrayList<>();
    for (int i = 1; i < entry.operands.length; i++) {
      fields.add(member(entry, i));
    }
    return fields;
  }

  private Type member(Entry entry, int index) {
    Type member = part(entry, index);
    require(entry, isData(member), "an aggregate cannot hold ", member);
    return member;
  }

  /** Whether a constant, a variable or an instruction's result can have this type. */
  static boolean isData(Type type) {
    return !(type instanceof SimpleType || type instanceof FunctionType);
  }

  private Type part(Entry entry, int index) {
    Entry part = entries.get(entry.number(index, "the number of a type's part", 0, entries.size() - 1));
    if (part.type == null) {
      throw entry
          .fault("type " + entry.operand(index) + " is used before its record, which only a named struct may be");
    }
    if (entry.code != InTypes.POINTER || !part.isNamed()) {
      entry.parts.add(part);
    }
    if (!entry.isNamed()) {
      entry.spelledParts += part.spelledParts;
      if (entry.spelledParts > MAX_SPELLED_PARTS) {
        throw entry.fault("a type is spelled with more than the limit of " + MAX_SPELLED_PARTS + " parts");
      }
      // Early, so that nothing hashes or prints a chain that is too long. Named structs are measured at the end.
      entry.spelledDepth = Math.max(entry.spelledDepth, part.spelledDepth + 1);
      checkDepth(entry, entry.spelledDepth);
    }
    return part.type;
  }

  private static int measureDepth(Entry entry, int level) {
    if (entry.depth == 0) {
      checkDepth(entry, level);
      int deepest = 0;
      for (Entry part : entry.parts) {
        deepest = Math.max(deepest, measureDepth(part, level + 1));
      }
      entry.depth = deepest + 1;
      checkDepth(entry, entry.depth);
    }
    return entry.depth;
  }

  private static void checkDepth(Entry entry, int depth) {
    if (depth > MAX_DEPTH) {
      throw entry.fault("a type contains itself, or is nested deeper than the limit of " + MAX_DEPTH);
    }
  }

  private static void require(Entry entry, boolean holds, String problem, Type part) {
    if (!holds) {
      throw entry.fault(problem + part);
    }
  }
}
