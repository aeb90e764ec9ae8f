package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.DeclaredType;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpClass;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OperandEnum;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Stage;
import dev.dxilkit.spec.table.Versioned;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import dev.dxilkit.tablegen.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reads one op. Fields that LLVM's schema lacks are optional. */
final class OpReader {
  private final TypeReader types;
  private final LoweringReader lowerings;

  OpReader(TypeReader types) {
    this.types = types;
    this.lowerings = new LoweringReader(types);
  }

  /** {@code further} are the intrinsics that name the op in their trait {@code LowersTo}. */
  LoadedOp read(Def def, List<Def> further) {
    long opcode = def.field("OpCode").asInt();
    if (opcode >>> Integer.SIZE != 0) {
      throw def.error("the opcode of " + def.name() + " must be from 0 to 2^32 - 1, not " + opcode);
    }
    boolean extended = def.hasField("operands");
    if (extended && def.field("operands").asDag().arguments().size() != def.field("arguments").asList().size()) {
      throw def.field("arguments").error(def.name() + " must set 'operands', from which 'arguments' is derived");
    }
    Op op = new Op(
        (int) opcode,
        def.name(),
        extended ? def.field("aliases").asStrings() : List.of(),
        opClass(Schema.opClass(def)),
        extended ? def.field("category").asString() : "",
        def.field("Doc").asString(),
        result(def),
        extended ? namedOperands(def.field("operands")) : plainOperands(def.field("arguments")),
        entries(def.field("overloads").asDefs(), entry -> overloads(entry, def.field("overloads"))),
        entries(Schema.stageEntries(def), entry -> stages(entry, def.field("stages"))),
        entries(def.field("attributes").asDefs(), entry -> attributes(entry, def.field("attributes"))),
        extended && !def.field("sinceWhenLinked").isUnset() ? version(def.field("sinceWhenLinked").asDef()) : null,
        List.of());
    List<Def> selects = new ArrayList<>(def.field("intrinsics").asDefs());
    selects.addAll(further);
    return lowerings.read(def, op, selects);
  }

  private static OpClass opClass(Def def) {
    String stem = def.name();
    String name = def.hasField("ClassName") ? def.field("ClassName").asString() : "";
    return new OpClass(name.isEmpty() ? Character.toUpperCase(stem.charAt(0)) + stem.substring(1) : name, stem);
  }

  /** LLVM writes a result such as ResRet as OverloadTy, with the structs in the overload list. */
  private DeclaredType result(Def def) {
    DeclaredType result = types.read(def.field("result").asDef());
    if (result.shape() instanceof OpType.Overload) {
      for (Def entry : def.field("overloads").asDefs()) {
        for (Def overload : entry.field("overload_types").asDefs()) {
          DeclaredType family = types.familyOf(overload);
          if (family != null) {
            return family;
          }
        }
      }
    }
    return result;
  }

  private List<Operand> plainOperands(Field arguments) {
    List<Operand> operands = new ArrayList<>();
    for (Def type : arguments.asDefs()) {
      operands.add(new Operand("arg" + operands.size(), types.read(type), false, null, null));
    }
    return operands;
  }

  private List<Operand> namedOperands(Field field) {
    List<Operand> operands = new ArrayList<>();
    for (Value.Argument argument : field.asDag().arguments()) {
      String name = argument.name();
      if (name == null || name.isEmpty() || !(argument.value() instanceof Def kind)) {
        throw field.error("operand " + operands.size() + " needs a type and a name, as in Int32Ty:$index");
      }
      operands.add(new Operand(
          name,
          types.read(kind.field("Type").asDef()),
          kind.isSubclassOf("Const") || kind.isSubclassOf("ConstOneOf"),
          kind.isSubclassOf("OneOf") ? enumeration(kind.field("Values").asDef())
              : kind.isSubclassOf("OperandEnum") ? enumeration(kind) : null,
          kind.isSubclassOf("AtMost") ? TypeReader.inRange(kind.field("Max"), 0, Integer.MAX_VALUE) : null));
    }
    return operands;
  }

  private static OperandEnum enumeration(Def def) {
    List<OperandEnum.Member> members = new ArrayList<>();
    boolean flags = def.hasField("AreFlags") && def.field("AreFlags").asBit();
    if (flags && def.field("Members").asList().size() > Integer.SIZE) {
      throw def.error(def.name() + " has more than " + Integer.SIZE + " flags");
    }
    for (String name : def.field("Members").asStrings()) {
      members.add(new OperandEnum.Member(name, flags ? 1 << members.size() : members.size()));
    }
    return new OperandEnum(def.name(), def.field("Doc").asString(), members, flags);
  }

  private static <T> List<Versioned<T>> entries(List<Def> defs, Function<Def, List<T>> values) {
    List<Versioned<T>> entries = new ArrayList<>();
    for (Def entry : defs) {
      entries.add(new Versioned<>(version(entry.field("dxil_version").asDef()), values.apply(entry)));
    }
    entries.sort(Comparator.comparing(Versioned::since));
    return entries;
  }

  private static DxilVersion version(Def def) {
    return new DxilVersion(
        TypeReader.inRange(def.field("Major"), 0, 999), TypeReader.inRange(def.field("Minor"), 0, 999));
  }

  private List<OverloadSet> overloads(Def entry, Field origin) {
    List<OverloadSet> dimensions = new ArrayList<>();
    dimensions.add(types.overloads(entry.field("overload_types").asDefs(), origin));
    if (entry.hasField("further_dimensions")) {
      for (Value dimension : entry.field("further_dimensions").asList()) {
        dimensions.add(types.overloads(defsOf(dimension, origin), origin));
      }
    }
    if (dimensions.size() == 1 && dimensions.get(0).isEmpty()) {
      return List.of();
    }
    if (dimensions.size() > TypeReader.MAX_DIMENSIONS || dimensions.stream().anyMatch(OverloadSet::isEmpty)) {
      throw origin.error("an op has at most " + TypeReader.MAX_DIMENSIONS + " overload dimensions, none of them empty");
    }
    return dimensions;
  }

  private static List<Def> defsOf(Value list, Field origin) {
    if (!(list instanceof Value.Sequence sequence) || !sequence.elements().stream().allMatch(Def.class::isInstance)) {
      throw origin.error("an overload dimension must be a list of types");
    }
    return sequence.elements().stream().map(Def.class::cast).toList();
  }

  private static List<Stage> stages(Def entry, Field origin) {
    Set<Stage> stages = EnumSet.noneOf(Stage.class);
    for (Def def : entry.field("shader_stages").asDefs()) {
      Stage stage = Stage.named(def.name());
      if (stage != null) {
        stages.add(stage);
      } else if (def.name().equals("all_stages")) {
        stages.addAll(EnumSet.allOf(Stage.class));
      } else if (!def.name().equals("removed")) {
        throw origin.error("unknown stage " + def.name());
      }
    }
    return List.copyOf(stages);
  }

  private static List<OpAttribute> attributes(Def entry, Field origin) {
    List<OpAttribute> attributes = new ArrayList<>();
    for (Def def : entry.field("fn_attrs").asDefs()) {
      attributes.add(EnumSet.allOf(OpAttribute.class).stream()
          .filter(attribute -> attribute.recordName().equals(def.name()))
          .findAny()
          .orElseThrow(() -> origin.error("unknown attribute " + def.name())));
    }
    return attributes;
  }
}
