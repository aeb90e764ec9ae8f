package dev.dxilkit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One attribute of a function, result or parameter.
 *
 * @param name the keyword as text spells it, or the key of a string attribute
 * @param number the value of a NUMBER attribute, otherwise 0
 * @param type the type of a TYPE attribute, otherwise null
 * @param text the value of a STRING attribute, or what a RAW attribute has in parentheses; otherwise empty
 */
public record Attribute(Kind kind, String name, long number, @Nullable Type type, String text) {
  /** The forms of attribute. */
  public enum Kind {
    /** As {@code nounwind}. */
    KEYWORD,
    /** As {@code align 4} or {@code dereferenceable(16)}. */
    NUMBER,
    /** As {@code sret(%T)}. */
    TYPE,
    /** A modern attribute whose arguments are kept as text, as {@code memory(none)}. */
    RAW,
    /** As {@code "key"="value"}. */
    STRING
  }

  public static Attribute keyword(String name) {
    return new Attribute(Kind.KEYWORD, name, 0, null, "");
  }

  public static Attribute number(String name, long number) {
    return new Attribute(Kind.NUMBER, name, number, null, "");
  }

  public static Attribute typed(String name, Type type) {
    return new Attribute(Kind.TYPE, name, 0, type, "");
  }

  public static Attribute raw(String name, String arguments) {
    return new Attribute(Kind.RAW, name, 0, null, arguments);
  }

  /** A string attribute; an empty value is no value. */
  public static Attribute string(String key, String value) {
    return new Attribute(Kind.STRING, key, 0, null, value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute that && kind == that.kind && name.equals(that.name) && number == that.number
        && Objects.equals(type, that.type) && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return (name.hashCode() * 31 + text.hashCode()) * 31 + (int) number;
  }
}
