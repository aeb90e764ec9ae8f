package dev.dxilkit.spec.table;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One DXIL operation. Its three lists of entries are in ascending order of version.
 *
 * @param opcode unsigned: the experimental ops start at 2^31
 * @param aliases its other names, such as LLVM's {@code Abs} for {@code FAbs}
 * @param operands the operands after the opcode
 * @param overloadEntries each holds one set a dimension; the newest entry not above the target applies
 * @param stageEntries the newest entry not above the target applies; one without stages removes the op
 * @param attributeEntries the entries not above the target add up
 * @param sinceWhenLinked where a linker can rewrite the op for targets before {@link #since()}, the first of those
 */
public record Op(
    int opcode,
    String name,
    List<String> aliases,
    OpClass opClass,
    String category,
    String summary,
    DeclaredType result,
    List<Operand> operands,
    List<Versioned<OverloadSet>> overloadEntries,
    List<Versioned<Stage>> stageEntries,
    List<Versioned<OpAttribute>> attributeEntries,
    @Nullable DxilVersion sinceWhenLinked,
    List<Lowering> lowerings) {

  public Op {
    aliases = List.copyOf(aliases);
    operands = List.copyOf(operands);
    overloadEntries = List.copyOf(overloadEntries);
    stageEntries = List.copyOf(stageEntries);
    attributeEntries = List.copyOf(attributeEntries);
    lowerings = List.copyOf(lowerings);
    if (stageEntries.isEmpty()) {
      throw new IllegalArgumentException(name + " has no stages");
    }
  }

  /** The same op, to which these intrinsics lower. */
  public Op withLowerings(List<Lowering> all) {
    return new Op(opcode, name, aliases, opClass, category, summary, result, operands, overloadEntries, stageEntries,
        attributeEntries, sinceWhenLinked, all);
  }

  /** Whether the op belongs to the experimental table, which only a preview shader model may use. */
  public boolean isExperimental() {
    return opcode < 0;
  }

  /** The opcode as a positive number. */
  public long unsignedOpcode() {
    return Integer.toUnsignedLong(opcode);
  }

  /** The first version that has the op. */
  public DxilVersion since() {
    return stageEntries.get(0).since();
  }

  /** The version from which the op is gone, or null. */
  public @Nullable DxilVersion removedIn() {
    Versioned<Stage> last = stageEntries.get(stageEntries.size() - 1);
    return last.values().isEmpty() ? last.since() : null;
  }

  /** The index of the operand with this name, not counting the opcode, or -1. */
  public int operandIndex(String operandName) {
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).name().equals(operandName)) {
        return i;
      }
    }
    return -1;
  }

  /** The stages that may use the op in a version: none before it appears or after its removal. */
  public List<Stage> stagesIn(DxilVersion version) {
    return newest(stageEntries, version);
  }

  /** The stages that may use the op in some version. */
  public Set<Stage> stages() {
    Set<Stage> all = EnumSet.noneOf(Stage.class);
    for (Versioned<Stage> entry : stageEntries) {
      all.addAll(entry.values());
    }
    return all;
  }

  /** How many overload types a call has: 0 for an op that is not overloaded. */
  public int dimensions() {
    int dimensions = 0;
    for (int i = 0; i < overloadEntries.size(); i++) {
      dimensions = Math.max(dimensions, overloadEntries.get(i).values().size());
    }
    return dimensions;
  }

  /** The types allowed in a version, one set a dimension; no sets where the version has no overloads. */
  public List<OverloadSet> overloadsIn(DxilVersion version) {
    return newest(overloadEntries, version);
  }

  /** The types allowed in some version, one set a dimension. */
  public List<OverloadSet> overloads() {
    List<OverloadSet> all = new ArrayList<>();
    for (Versioned<OverloadSet> entry : overloadEntries.reversed()) {
      for (int i = 0; i < entry.values().size(); i++) {
        if (i < all.size()) {
          all.set(i, all.get(i).union(entry.values().get(i)));
        } else {
          all.add(entry.values().get(i));
        }
      }
    }
    return all;
  }

  /** One of the op's types, as a scalar if it follows the overload and the op has only one. */
  public OpType narrowed(OpType type) {
    List<OverloadSet> all = overloads();
    return all.size() == 1 && all.get(0).isOneScalar() ? type.forOverload(all.get(0).scalars().get(0)) : type;
  }

  /** The function attributes in a version. */
  public Set<OpAttribute> attributesIn(DxilVersion version) {
    Set<OpAttribute> all = EnumSet.noneOf(OpAttribute.class);
    for (Versioned<OpAttribute> entry : attributeEntries) {
      if (version.atLeast(entry.since())) {
        all.addAll(entry.values());
      }
    }
    return all;
  }

  /** The function attributes in the newest version. */
  public Set<OpAttribute> attributes() {
    return attributesIn(attributeEntries.isEmpty() ? since() : attributeEntries.getLast().since());
  }

  /** Whether some stage may call the op, with some overload, in a version. */
  public boolean isAvailableIn(DxilVersion version) {
    return !stagesIn(version).isEmpty() && overloadsIn(version).size() == dimensions();
  }

  /** The versions, from {@link #since()} on, in which the op's overloads, stages or attributes may change. */
  public List<DxilVersion> milestones() {
    List<Versioned<?>> entries = new ArrayList<>(stageEntries);
    entries.addAll(overloadEntries);
    entries.addAll(attributeEntries);
    TreeSet<DxilVersion> versions = new TreeSet<>();
    for (Versioned<?> entry : entries) {
      versions.add(entry.since());
    }
    return List.copyOf(versions.tailSet(since()));
  }

  private static <T> List<T> newest(List<Versioned<T>> entries, DxilVersion version) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (version.atLeast(entries.get(i).since())) {
        return entries.get(i).values();
      }
    }
    return List.of();
  }

  @Override
  public String toString() {
    return name;
  }
}
