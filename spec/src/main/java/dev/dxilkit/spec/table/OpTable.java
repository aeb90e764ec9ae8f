package dev.dxilkit.spec.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ops of a specification. A table never changes, may be shared between threads, and makes each op once. */
public final class OpTable {
  /** Where a table gets its ops, which it numbers from 0 in ascending order of unsigned opcode. */
  public interface Catalog {
    /** How many ops there are. */
    int size();

    /** Makes the op at an index. */
    Op create(int index);

    /** The index of the op with this opcode, or -1. */
    int indexOfOpcode(int opcode);

    /** The index of the op to which an intrinsic, named without type suffixes, lowers, or -1. */
    int indexOfIntrinsic(String intrinsic);
  }

  /** An op with the way in which one intrinsic lowers to it. */
  public record Mapping(Op op, Lowering lowering) {}

  private final Catalog catalog;
  private final HlslTable hlsl;
  private final @Nullable Op[] made;

  /** A table that asks the catalog for each op when it is first needed. */
  public OpTable(Catalog catalog) {
    this(catalog, HlslTable.of(List.of()));
  }

  /** The same, with the HLSL functions that reach the ops. */
  public OpTable(Catalog catalog, HlslTable hlsl) {
    this.hlsl = hlsl;
    this.catalog = catalog;
    this.made = new Op[catalog.size()];
  }

  /** A table of these ops. Where two have one opcode or one intrinsic, lookups find the first. */
  public static OpTable of(List<Op> ops) {
    return new OpTable(new ListCatalog(ops));
  }

  /** These ops with other HLSL functions. */
  public OpTable withHlsl(HlslTable functions) {
    return new OpTable(catalog, functions);
  }

  /** The HLSL functions that the specification declares, which may be none. */
  public HlslTable hlsl() {
    return hlsl;
  }

  /** All ops, in ascending order of unsigned opcode. */
  public List<Op> ops() {
    List<Op> all = new ArrayList<>(made.length);
    for (int i = 0; i < made.length; i++) {
      all.add(at(i));
    }
    return all;
  }

  /** The op with this opcode, or null. */
  public @Nullable Op byOpcode(int opcode) {
    int index = catalog.indexOfOpcode(opcode);
    return index < 0 ? null : at(index);
  }

  /** The op with this name or alias, or null. This looks through the whole table. */
  public @Nullable Op byName(String name) {
    for (Op op : ops()) {
      if (op.name().equals(name) || op.aliases().contains(name)) {
        return op;
      }
    }
    return null;
  }

  /** How a function such as {@code llvm.sin.f32} lowers, or null. The name may lack its type suffixes. */
  public @Nullable Mapping byIntrinsic(String functionName) {
    String name = functionName;
    int index = catalog.indexOfIntrinsic(name);
    while (index < 0) {
      int dot = name.lastIndexOf('.');
      if (dot < 0 || !isTypeSuffix(name, dot + 1)) {
        return null;
      }
      name = name.substring(0, dot);
      index = catalog.indexOfIntrinsic(name);
    }
    Op op = at(index);
    for (Lowering lowering : op.lowerings()) {
      if (lowering.intrinsic().equals(name)) {
        return new Mapping(op, lowering);
      }
    }
    throw new IllegalStateException("the catalog maps " + name + " to " + op + ", which does not list it");
  }

  /** Whether the rest of a name spells a scalar, vector or pointer type: {@code i32}, {@code v4f16}, {@code p0}. */
  private static boolean isTypeSuffix(String name, int start) {
    return start + 1 < name.length()
        && "ifvp".indexOf(name.charAt(start)) >= 0
        && Character.isDigit(name.charAt(start + 1))
        && Character.isDigit(name.charAt(name.length() - 1));
  }

  /** An op has only final fields, so reading the array without the lock is safe. */
  private Op at(int index) {
    Op op = made[index];
    return op != null ? op : make(index);
  }

  private synchronized Op make(int index) {
    Op op = made[index];
    if (op == null) {
      op = catalog.create(index);
      made[index] = op;
    }
    return op;
  }

  private static final class ListCatalog implements Catalog {
    private final List<Op> ops;
    private final Map<Integer, Integer> opcodes = new HashMap<>();
    private final Map<String, Integer> intrinsics = new HashMap<>();

    ListCatalog(List<Op> unsorted) {
      ops = new ArrayList<>(unsorted);
      ops.sort(Comparator.comparingLong(Op::unsignedOpcode));
      for (int i = 0; i < ops.size(); i++) {
        opcodes.putIfAbsent(ops.get(i).opcode(), i);
        for (Lowering lowering : ops.get(i).lowerings()) {
          intrinsics.putIfAbsent(lowering.intrinsic(), i);
        }
      }
    }

    @Override
    public int size() {
      return ops.size();
    }

    @Override
    public Op create(int index) {
      return ops.get(index);
    }

    @Override
    public int indexOfOpcode(int opcode) {
      return opcodes.getOrDefault(opcode, -1);
    }

    @Override
    public int indexOfIntrinsic(String intrinsic) {
      return intrinsics.getOrDefault(intrinsic, -1);
    }
  }
}
