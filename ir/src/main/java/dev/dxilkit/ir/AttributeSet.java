package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of one function, result or parameter, immutable and in the order in which they are written. */
public record AttributeSet(List<Attribute> attributes) {
  public static final AttributeSet EMPTY = new AttributeSet(List.of());

  public AttributeSet {
    attributes = List.copyOf(attributes);
  }

  /** A set of keyword attributes. */
  public static AttributeSet of(String... keywords) {
    List<Attribute> attributes = new ArrayList<>(keywords.length);
    for (String keyword : keywords) {
      attributes.add(Attribute.keyword(keyword));
    }
    return new AttributeSet(attributes);
  }

  public boolean isEmpty() {
    return attributes.isEmpty();
  }

  /** The attribute with this keyword or key, or null. */
  public @Nullable Attribute get(String name) {
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).name().equals(name)) {
        return attributes.get(i);
      }
    }
    return null;
  }

  public boolean has(String name) {
    return get(name) != null;
  }

  /** The value of a string attribute, or null if it is absent. */
  public @Nullable String string(String key) {
    Attribute attribute = get(key);
    return attribute == null ? null : attribute.text();
  }

  /** This set with {@code attribute} at the end, in place of any of the same name. */
  public AttributeSet with(Attribute attribute) {
    List<Attribute> changed = new ArrayList<>(without(attribute.name()).attributes);
    changed.add(attribute);
    return new AttributeSet(changed);
  }

  public AttributeSet without(String name) {
    List<Attribute> changed = new ArrayList<>(attributes);
    return changed.remove(get(name)) ? new AttributeSet(changed) : this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof AttributeSet that && attributes.equals(that.attributes));
  }

  @Override
  public int hashCode() {
    return attributes.hashCode();
  }
}
