package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A field of a {@link Def}. Each {@code as} method throws a located {@link DiagnosticException} if the value is unset
 * or of another kind.
 */
public final class Field {
  private final Records owner;
  private final RecordNode record;
  private final int position;

  Field(Records owner, RecordNode record, int position) {
    this.owner = owner;
    this.record = record;
    this.position = position;
  }

  /** The field's name. */
  public String name() {
    return record.shape().slot(position).name().text;
  }

  /** The declared type as TableGen spells it, such as {@code list<int>}. */
  public String type() {
    return record.shape().slot(position).type().toString();
  }

  /** The last {@code let} that set it, or else its declaration. */
  public Place place() {
    return record.fieldPlaces()[position];
  }

  /** The value, of whatever kind. */
  public Value value() {
    return Values.of(owner, node());
  }

  /** Whether the value is {@code ?}. */
  public boolean isUnset() {
    return node().isUnset();
  }

  /** The value of an {@code int}, of a {@code bit}, or of {@code bits} that are all set. */
  public long asInt() {
    return number(node(), "an integer");
  }

  /** Whether a number is other than zero. */
  public boolean asBit() {
    return number(node(), "a bit") != 0;
  }

  /** The text of a {@code string} or {@code code}. */
  public String asString() {
    return as(Value.Str.class, value(), "a string").text();
  }

  /** The record that the field refers to. */
  public Def asDef() {
    return as(Def.class, value(), "a record");
  }

  /** The value of a {@code dag}. */
  public Value.Dag asDag() {
    return as(Value.Dag.class, value(), "a dag");
  }

  /** The elements of any list. */
  public List<Value> asList() {
    return as(Value.Sequence.class, value(), "a list").elements();
  }

  /** The elements of a list of numbers. */
  public List<Long> asInts() {
    if (!(node() instanceof ListNode list)) {
      throw mismatch("a list");
    }
    List<Long> numbers = new ArrayList<>();
    for (Node element : list.parts) {
      numbers.add(number(element, "a list of integers"));
    }
    return numbers;
  }

  /** The elements of a list of strings. */
  public List<String> asStrings() {
    List<String> strings = new ArrayList<>();
    for (Value element : asList()) {
      strings.add(as(Value.Str.class, element, "a list of strings").text());
    }
    return strings;
  }

  /** The elements of a list of records. */
  public List<Def> asDefs() {
    List<Def> defs = new ArrayList<>();
    for (Value element : asList()) {
      defs.add(as(Def.class, element, "a list of records"));
    }
    return defs;
  }

  /** An error at the record, with a note at this field, for a back end to throw. */
  public DiagnosticException error(String message) {
    return owner.error(new Rejection(record.place(), Text.encode(message))
        .note(place(), "field '" + name() + "' is here").in(record));
  }

  private Node node() {
    return record.values()[position];
  }

  private long number(Node node, String expected) {
    if (!node.isNumber()) {
      throw mismatch(expected);
    }
    return node.number();
  }

  private <T extends Value> T as(Class<T> kind, Value value, String expected) {
    if (!kind.isInstance(value)) {
      throw mismatch(expected);
    }
    return kind.cast(value);
  }

  private DiagnosticException mismatch(String expected) {
    return error(Text.decode("field '" + name() + "' of '" + record + "' must be " + expected + ", but is "
        + (isUnset() ? "not set" : node().brief())));
  }

  /** The value as {@code --print-records} spells it. */
  @Override
  public String toString() {
    return Text.decode(node().toString());
  }
}
