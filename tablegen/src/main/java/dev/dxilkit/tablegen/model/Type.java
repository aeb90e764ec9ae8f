package dev.dxilkit.tablegen.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A TableGen type. A record type is the set of classes that a value derives from. */
public final class Type {
  /** The families of types. {@code UNSET} is the type of {@code ?} alone. */
  public enum Kind {
    UNSET,
    BIT,
    BITS,
    INT,
    STRING,
    LIST,
    DAG,
    RECORD
  }

  private static final Template[] NO_CLASSES = {};

  public static final Type UNSET = simple(Kind.UNSET);
  public static final Type BIT = simple(Kind.BIT);
  public static final Type INT = simple(Kind.INT);
  public static final Type STRING = simple(Kind.STRING);
  public static final Type DAG = simple(Kind.DAG);
  public static final Type ANY_RECORD = simple(Kind.RECORD);
  public static final Type INT_LIST = INT.list();
  public static final Type STRING_LIST = STRING.list();

  private static final Type[] NARROW_BITS = new Type[Long.SIZE + 1];

  static {
    for (int width = 0; width < NARROW_BITS.length; width++) {
      NARROW_BITS[width] = new Type(Kind.BITS, width, null, NO_CLASSES);
    }
  }

  public final Kind kind;
  /** The number of bits, or how deeply lists are nested. */
  public final int width;

  private final @Nullable Type element;
  private final Template[] classes;
  private @Nullable String spelling;
  private @Nullable Type list;

  private Type(Kind kind, int width, @Nullable Type element, Template[] classes) {
    this.kind = kind;
    this.width = width;
    this.element = element;
    this.classes = classes;
  }

  private static Type simple(Kind kind) {
    return new Type(kind, 0, null, NO_CLASSES);
  }

  public static Type bits(long width) {
    Limits.check(width, Limits.BITS, "bits");
    return width < NARROW_BITS.length ? NARROW_BITS[(int) width] : new Type(Kind.BITS, (int) width, null, NO_CLASSES);
  }

  /** The type of the records that derive from all these classes. */
  static Type record(List<Template> classes) {
    Template[] sorted = classes.toArray(NO_CLASSES);
    Arrays.sort(sorted, Template.BY_NAME);
    return new Type(Kind.RECORD, 0, null, sorted);
  }

  public Type list() {
    Type known = list;
    if (known == null) {
      int depth = isList() ? width + 1 : 1;
      Limits.check(depth, Limits.DEPTH, "levels of nesting");
      known = new Type(Kind.LIST, depth, this, NO_CLASSES);
      list = known;
    }
    return known;
  }

  /** The element type of a list type. */
  public Type element() {
    return Objects.requireNonNull(element);
  }

  public boolean isList() {
    return kind == Kind.LIST;
  }

  public boolean isRecord() {
    return kind == Kind.RECORD;
  }

  public boolean isBits() {
    return kind == Kind.BITS;
  }

  /** Whether this is {@code bit}, {@code bits} or {@code int}. */
  public boolean isNumeric() {
    return this == INT || this == BIT || isBits();
  }

  /** Whether every value of this type is, as it stands, a value of the other. */
  public boolean isA(Type other) {
    if (this == other) {
      return true;
    }
    if (kind != other.kind) {
      return false;
    }
    if (isList()) {
      return element().isA(other.element());
    }
    for (Template wanted : other.classes) {
      if (!derivesFrom(wanted)) {
        return false;
      }
    }
    return width == other.width;
  }

  /** Whether some values of this type convert to the other. */
  public boolean convertsTo(Type other) {
    if (isNumeric() && other.isNumeric()) {
      return this == INT || other == INT || Math.max(width, this == BIT ? 1 : 0) == (other == BIT ? 1 : other.width);
    }
    return (isList() && other.isList()) ? element().convertsTo(other.element()) : isA(other);
  }

  /** The type to which both types convert, or null. Where each converts to the other, it is the other. */
  public @Nullable Type common(Type other) {
    if (same(other)) {
      return this;
    }
    if (isRecord() && other.isRecord()) {
      return commonClasses(other);
    }
    if (convertsTo(other)) {
      return other;
    }
    if (other.convertsTo(this)) {
      return this;
    }
    Type shared = isList() && other.isList() ? element().common(other.element()) : null;
    return shared == null ? null : shared.list();
  }

  private Type commonClasses(Type other) {
    List<Template> shared = new ArrayList<>();
    List<Template> pending = new ArrayList<>(Arrays.asList(classes));
    while (!pending.isEmpty()) {
      Template candidate = pending.removeLast();
      if (other.derivesFrom(candidate)) {
        shared.add(candidate);
      } else {
        pending.addAll(candidate.body.lineage().parents());
      }
    }
    return record(shared);
  }

  /** Whether one of this type's classes is the given class or derives from it. */
  public boolean derivesFrom(Template ancestor) {
    for (Template own : classes) {
      if (own == ancestor || own.derivesFrom(ancestor)) {
        return true;
      }
    }
    return false;
  }

  /** The classes of a record type, sorted by name. */
  public List<Template> classes() {
    return List.of(classes);
  }

  /** The field that every record of this type has under the name, or null. */
  @Nullable
  Slot field(Symbol name) {
    for (Template own : classes) {
      Slot slot = own.body.field(name);
      if (slot != null) {
        return slot;
      }
    }
    return null;
  }

  /** Whether the two are one type. Only the types without parameters are sure to be one object. */
  public boolean same(Type other) {
    return this == other || (kind == other.kind && width == other.width && Arrays.equals(classes, other.classes)
        && (!isList() || element().same(other.element())));
  }

  @Override
  public String toString() {
    String text = spelling;
    if (text == null) {
      text = spell();
      spelling = text;
    }
    return text;
  }

  private Type innermost() {
    Type type = this;
    while (type.isList()) {
      type = type.element();
    }
    return type;
  }

  private String spell() {
    return switch (kind) {
      case UNSET -> "?";
      case BIT -> "bit";
      case BITS -> "bits<" + width + ">";
      case INT -> "int";
      case STRING -> "string";
      case LIST -> "list<".repeat(width) + innermost() + ">".repeat(width);
      case DAG -> "dag";
      case RECORD -> classes.length == 1 ? classes[0].name : "{" + String.join(", ", Template.names(classes())) + "}";
    };
  }
}
