package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Text;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finished record. Two are equal if they stand for the same record of the same parse. */
public final class Def implements Value {
  private final Records owner;
  private final RecordNode record;

  Def(Records owner, RecordNode record) {
    this.owner = owner;
    this.record = record;
  }

  /** The name, which is {@code anonymous_N} for a record written without one. */
  public String name() {
    return Text.decode(record.name().unquoted());
  }

  /** Whether it was written without a name. */
  public boolean isAnonymous() {
    return record.anonymous;
  }

  /** Where it is written. */
  public Place place() {
    return record.place();
  }

  /** Where it is written, then each {@code defm} that instantiated it, innermost first. */
  public List<Place> places() {
    return record.places();
  }

  /** The names of all its superclasses, each after its own superclasses. */
  public List<String> superclasses() {
    return Template.names(new LinkedHashSet<>(record.lineage().superclasses()));
  }

  /** Whether it derives from the class, directly or not. */
  public boolean isSubclassOf(String className) {
    Template ancestor = owner.database().classes.get(className);
    return ancestor != null && record.type().derivesFrom(ancestor);
  }

  /** Whether it has a field of this name, set or not. */
  public boolean hasField(String name) {
    return position(name) >= 0;
  }

  /**
   * The field with this name.
   *
   * @throws DiagnosticException if there is none
   */
  public Field field(String name) {
    int position = position(name);
    if (position < 0) {
      throw owner.error(Mistakes.noField(record, Text.encode(name)).in(record));
    }
    return new Field(owner, record, position);
  }

  /** All fields, in the order of their declarations. */
  public List<Field> fields() {
    Field[] fields = new Field[record.shape().size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new Field(owner, record, i);
    }
    return List.of(fields);
  }

  /** An error at this record, with its chain of {@code defm}s and includes, for a back end to throw. */
  public DiagnosticException error(String message) {
    return owner.error(new Rejection(Text.encode(message)).in(record));
  }

  private int position(String name) {
    Symbol symbol = owner.database().symbols.find(name);
    return symbol == null ? -1 : record.shape().find(symbol);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Def def && record == def.record;
  }

  @Override
  public int hashCode() {
    return record.name().hashCode();
  }

  /** The name. */
  @Override
  public String toString() {
    return name();
  }
}
