package dev.dxilkit.spec.load;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslOverload.Call;
import dev.dxilkit.spec.table.HlslOverload.Parameter;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.HlslValue.Passing;
import dev.dxilkit.spec.table.HlslValue.Shape;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import dev.dxilkit.tablegen.Records;
import dev.dxilkit.tablegen.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads and checks the records of the class {@code HlslFunction}. */
public final class HlslReader {
  private static final int LONGEST_SIDE = 4;

  private HlslReader() {}

  /**
   * The functions of some records, which are none if they declare only ops.
   *
   * @throws DiagnosticException with an error for each function that has a fault
   */
  public static HlslTable read(Records records, OpTable ops) {
    List<HlslOverload> overloads = new ArrayList<>();
    List<Diagnostic> errors = new ArrayList<>();
    Map<String, List<Integer>> expansions = new HashMap<>();
    for (Def def : all(records, "ExpandsTo")) {
      expansions.put(def.field("Name").asString(),
          def.field("Ops").asDefs().stream().map(op -> (int) op.field("OpCode").asInt()).toList());
    }
    for (Def def : all(records, "HlslFunction")) {
      try {
        overloads.add(overload(def, ops, expansions));
      } catch (DiagnosticException e) {
        errors.addAll(e.diagnostics());
      }
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    return HlslTable.of(overloads);
  }

  private static List<Def> all(Records records, String className) {
    return records.hasClass(className) ? records.derivedFrom(className) : List.of();
  }

  private static HlslOverload overload(Def def, OpTable ops, Map<String, List<Integer>> expansions) {
    List<String> objects = def.field("objects").asStrings();
    HlslValue result = value(def.field("Result").asDef());
    List<Parameter> parameters = parameters(def);
    List<Call> calls = new ArrayList<>();
    for (Value call : def.field("calls").asList()) {
      if (!(call instanceof Value.Dag dag && dag.operator() instanceof Def operator)) {
        throw def.error("a call is a dag whose operator is an op");
      }
      if (!operator.name().equals("Expanded")) {
        calls.add(new HlslCallReader(def, result, parameters, ops).read(operator, dag.arguments()));
      }
    }
    if (!calls.isEmpty() && calls.size() != 1 && calls.size() != 3) {
      throw def.error("a function has one call, or one each for floats, signed and unsigned integers");
    }
    if (objects.isEmpty() && (isOfObject(result) || parameters.stream().anyMatch(p -> isOfObject(p.type())))) {
      throw def.error("only a method has an Element");
    }
    String refusal = def.field("refusal").asString();
    String expansion = calls.isEmpty() && refusal.isEmpty() ? def.field("expansion").asString() : "";
    return new HlslOverload(def.field("Name").asString(), objects, result, parameters, List.copyOf(calls), expansion,
        expansions.getOrDefault(expansion, List.of()),
        def.field("folds").asBit(), def.field("seesActiveLanes").asBit(), refusal);
  }

  private static boolean isOfObject(HlslValue value) {
    return value.form() == Form.ELEMENT || value.form() == Form.ELEMENT_COMPONENT;
  }

  private static List<Parameter> parameters(Def function) {
    List<Parameter> parameters = new ArrayList<>();
    for (Value.Argument argument : function.field("Parameters").asDag().arguments()) {
      String name = argument.name();
      if (name == null || !(argument.value() instanceof Def type) || !type.isSubclassOf("HlslType")) {
        throw function.error("a parameter is an HlslType with a name, such as Float:$x");
      }
      HlslValue value = value(type);
      if (value.form() == Form.VOID) {
        throw function.error("the parameter '" + name + "' is void");
      }
      if (name.equals("this") || parameters.stream().anyMatch(other -> other.name().equals(name))) {
        throw function.error("the name '" + name + "' is taken");
      }
      if (!parameters.isEmpty() && parameters.getLast().type().passing().isOptional()
          && !value.passing().isOptional()) {
        throw function.error("'" + name + "' follows a parameter that may be left out");
      }
      parameters.add(new Parameter(name, value));
    }
    return List.copyOf(parameters);
  }

  private static HlslValue value(Def type) {
    Def of = type.field("Components").asDef();
    HlslValue.Components components = new HlslValue.Components(of.name(), named(Form.class, of.field("Form")),
        of.field("Members").asStrings(), of.field("Strict").asBit());
    if (components.form() == Form.NUMBER && components.members().isEmpty()) {
      throw of.error("the components of a number need at least one member");
    }
    return new HlslValue(components, named(Shape.class, type.field("Shape")), side(type.field("RowCount")),
        side(type.field("ColumnCount")), named(Passing.class, type.field("Passing")));
  }

  private static int side(Field field) {
    long length = field.asInt();
    if (length == 0 || length > LONGEST_SIDE || length < -HlslValue.OPEN_LENGTHS) {
      throw field.error("a length is from 1 to 4, or SomeRows, SomeColumns or SomeOthers");
    }
    return (int) length;
  }

  /** The constant that a field spells in small letters, with dashes between words. */
  static <E extends Enum<E>> E named(Class<E> type, Field field) {
    for (E constant : type.getEnumConstants()) {
      if (constant.name().toLowerCase(Locale.ROOT).replace('_', '-').equals(field.asString())) {
        return constant;
      }
    }
    throw field.error("unknown " + field.name() + " '" + field.asString() + "'");
  }
}
