package dev.dxilkit.hlsl.model;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A struct, class or interface. It is incomplete until {@link #complete}. */
public final class Struct implements HlslType {
  private static final int LONGEST_ARGUMENTS = 1000;

  private final boolean isClass;
  private final Scope scope;
  private final List<Variable> fields = new ArrayList<>();
  private List<Attribute> attributes = List.of();
  private @Nullable Template template;
  private List<TemplateArgument> arguments = List.of();
  private String spelledArguments = "";
  private boolean complete;
  private long leafCount;
  private boolean hasArray;
  private boolean hasObject;
  private boolean hasPreciseField;

  /** The name is empty for a struct that has none. */
  public Struct(String name, Scope enclosing, boolean isClass) {
    this.isClass = isClass;
    this.scope = new Scope(enclosing, name, this);
  }

  /** The name without any scope or template arguments. */
  public String name() {
    return scope.name();
  }

  /** Gives a struct without a name that of its first alias. */
  public void nameIfUnnamed(String alias) {
    if (name().isEmpty()) {
      scope.setName(alias);
    }
  }

  /** Whether it was declared as a {@code class}, which only its mangled name shows. */
  public boolean isClass() {
    return isClass;
  }

  /** The members, of every sort. */
  public Scope scope() {
    return scope;
  }

  /** What takes room: the bases first, then the fields. Bit-fields that share a word are one field. */
  public List<Variable> fields() {
    return fields;
  }

  public List<Attribute> attributes() {
    return attributes;
  }

  public void setAttributes(List<Attribute> all) {
    attributes = all;
  }

  /** The template that this is an instance of, if any. */
  public @Nullable Template template() {
    return template;
  }

  public List<TemplateArgument> templateArguments() {
    return arguments;
  }

  public void setInstanceOf(Template source, List<TemplateArgument> given) {
    template = source;
    arguments = given;
    StringJoiner text = new StringJoiner(", ", "<", ">");
    given.forEach(argument -> text.add(argument.toString()));
    // Nested arguments can double in length at each level.
    spelledArguments = text.length() > LONGEST_ARGUMENTS ? "<#" + text.toString().hashCode() + ">" : text.toString();
  }

  public boolean isComplete() {
    return complete;
  }

  /** Says that all the fields are there. */
  public void complete() {
    complete = true;
    for (Variable field : fields) {
      leafCount += field.bitFields().isEmpty() ? field.type().leafCount() : field.bitFields().size();
      hasArray |= field.type().hasArray();
      hasObject |= field.type().hasObject();
      hasPreciseField |= field.has(Modifier.PRECISE)
          || (field.type().innermost() instanceof Struct inner && inner.hasPreciseField);
    }
  }

  /** Whether a field at any depth is {@code precise}. */
  public boolean hasPreciseField() {
    return hasPreciseField;
  }

  /** The indices of the fields that lead to a base; empty for this struct itself, and null if it is no base. */
  public @Nullable List<Integer> pathToBase(Struct base) {
    if (base == this) {
      return new ArrayList<>();
    }
    for (int i = 0; i < fields.size() && !scope.opened().isEmpty(); i++) {
      boolean embedded = fields.get(i).storage() == Storage.BASE || fields.get(i).name().isEmpty();
      List<Integer> path = embedded && part(i) instanceof Struct inner ? inner.pathToBase(base) : null;
      if (path != null) {
        path.addFirst(i);
        return path;
      }
    }
    return null;
  }

  @Override
  public boolean isAggregate() {
    return true;
  }

  @Override
  public int partCount() {
    return fields.size();
  }

  @Override
  public HlslType part(int index) {
    return fields.get(index).type();
  }

  @Override
  public long leafCount() {
    return leafCount;
  }

  @Override
  public boolean hasArray() {
    return hasArray;
  }

  @Override
  public boolean hasObject() {
    return hasObject;
  }

  /** The name with its scopes and template arguments. */
  @Override
  public String toString() {
    String qualified = name().isEmpty() ? "(unnamed struct)" : scope.qualifiedName();
    if (template == null) {
      return qualified;
    }
    return qualified + spelledArguments;
  }
}
