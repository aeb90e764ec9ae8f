package dev.dxilkit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All attributes of a function or call. {@code parameters} ends with the last one that has any. */
public record AttributeList(AttributeSet function, AttributeSet result, List<AttributeSet> parameters) {
  public static final AttributeList EMPTY = new AttributeList(AttributeSet.EMPTY, AttributeSet.EMPTY, List.of());

  public AttributeList {
    int count = parameters.size();
    while (count > 0 && parameters.get(count - 1).isEmpty()) {
      count--;
    }
    parameters = count == 0 ? List.of() : List.copyOf(parameters.subList(0, count));
  }

  /** A list with only keyword attributes of the function, such as {@code nounwind}. */
  public static AttributeList of(String... keywords) {
    return EMPTY.withFunction(AttributeSet.of(keywords));
  }

  /** The attributes of any parameter. */
  public AttributeSet parameter(int index) {
    return index < parameters.size() ? parameters.get(index) : AttributeSet.EMPTY;
  }

  public AttributeList withFunction(AttributeSet attributes) {
    return new AttributeList(attributes, result, parameters);
  }

  public boolean isEmpty() {
    return function.isEmpty() && result.isEmpty() && parameters.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof AttributeList that && function.equals(that.function)
        && result.equals(that.result) && parameters.equals(that.parameters));
  }

  @Override
  public int hashCode() {
    return (function.hashCode() * 31 + result.hashCode()) * 31 + parameters.hashCode();
  }
}
