package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record: a def, the body of a class, or the pattern of a def inside a multiclass or loop. It changes until it is
 * finished. From then on it is also the value that refers to it.
 */
public final class RecordNode extends Node implements Statement {
  /** A place in a chain that copies of a record share: a defm that made it, or a {@code let} of one field. */
  private record Mark(Place place, int field, @Nullable Mark earlier) {}

  private static final int NO_FIELD = -1;
  private static final Node[] NO_VALUES = {};

  public final boolean anonymous;

  private Node name;
  private Place place;
  private @Nullable Mark marks;
  private Shape shape;
  private Lineage lineage;
  private Node[] values = NO_VALUES;
  private List<Check> checks = List.of();

  RecordNode(Node name, Place place, boolean anonymous, Shape shape, Lineage lineage) {
    super(lineage.type(), 0);
    this.name = name;
    this.place = place;
    this.anonymous = anonymous;
    this.shape = shape;
    this.lineage = lineage;
  }

  /** A copy to instantiate, which remembers the defm that asked for it, if any. */
  public RecordNode copy(@Nullable Place defm) {
    RecordNode copy = new RecordNode(name, place, anonymous, shape, lineage);
    copy.marks = defm == null ? marks : new Mark(defm, NO_FIELD, marks);
    copy.values = Node.copy(values, shape.size());
    copy.checks = checks.isEmpty() ? checks : new ArrayList<>(checks);
    return copy;
  }

  public Node name() {
    return name;
  }

  public void rename(Node newName) {
    name = newName;
  }

  /** Whether this record has the name, or will if it keeps its number. */
  public boolean isNamed(String text) {
    return (name instanceof StringNode || name instanceof AnonymousName) && name.unquoted().equals(text);
  }

  public Place place() {
    return place;
  }

  /** Moves a class that was declared ahead to its definition. */
  public void moveTo(Place definition) {
    place = definition;
  }

  /** Where the record is written, then each defm that instantiated it, innermost first. */
  public List<Place> places() {
    List<Place> places = new ArrayList<>();
    for (Mark mark = marks; mark != null; mark = mark.earlier) {
      if (mark.field == NO_FIELD) {
        places.add(mark.place);
      }
    }
    places.add(place);
    Collections.reverse(places);
    return places;
  }

  public Shape shape() {
    return shape;
  }

  public Lineage lineage() {
    return lineage;
  }

  /** The values by position, for reading and writing. The array can be longer than the shape. */
  public Node[] values() {
    return values;
  }

  @Override
  public @Nullable Slot field(Symbol fieldName) {
    int position = shape.find(fieldName);
    return position < 0 ? null : shape.slot(position);
  }

  /** Adds a field at the end. */
  public void declare(Slot slot, Node value) {
    int position = shape.size();
    if (position == values.length) {
      values = Node.copy(values, position + 4 + position / 8);
    }
    values[position] = value;
    shape = shape.with(slot);
  }

  /** Replaces all fields. */
  public void reshape(Shape newShape, Node[] newValues) {
    shape = newShape;
    values = newValues;
  }

  public void addParent(Template parent) {
    lineage = lineage.with(parent);
    type = lineage.type();
  }

  /** Notes that a {@code let} at this place set a field. */
  public void markLet(int position, Place let) {
    marks = new Mark(let, position, marks);
  }

  /** For each field, its last {@code let}, or else its declaration. */
  public Place[] fieldPlaces() {
    Place[] places = new Place[shape.size()];
    for (Mark mark = marks; mark != null; mark = mark.earlier) {
      if (mark.field != NO_FIELD && places[mark.field] == null) {
        places[mark.field] = mark.place;
      }
    }
    for (int i = 0; i < places.length; i++) {
      if (places[i] == null) {
        places[i] = shape.slot(i).place();
      }
    }
    return places;
  }

  /** Moves the places of a finished class's {@code let}s into its shape, where heirs find them. */
  public void sealPlaces() {
    if (marks != null) {
      shape = shape.relocated(fieldPlaces());
      marks = null;
    }
  }

  /** The assertions and dumps. */
  public List<Check> checks() {
    return checks;
  }

  public void addCheck(Check check) {
    if (checks.isEmpty()) {
      checks = new ArrayList<>();
    }
    checks.add(check);
  }

  /** Lets go of the assertions and dumps once they have run. */
  public void clearChecks() {
    checks = List.of();
  }

  @Override
  public void print(TextBuffer out) {
    out.append(name.unquoted());
  }
}
