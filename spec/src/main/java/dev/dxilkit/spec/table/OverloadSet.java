package dev.dxilkit.spec.table;

import java.util.ArrayList;
import java.util.List;

/**
 * The types that one overload dimension may take.
 *
 * @param vectorElements the element types of which vectors are allowed
 * @param userStruct whether a pointer to a struct of the shader's own is allowed
 * @param object whether a named struct, such as a resource or a matrix, is allowed by value
 */
public record OverloadSet(List<Scalar> scalars, List<Scalar> vectorElements, boolean userStruct, boolean object) {
  public OverloadSet {
    scalars = List.copyOf(scalars);
    vectorElements = List.copyOf(vectorElements);
  }

  /** Whether no type is allowed. */
  public boolean isEmpty() {
    return scalars.isEmpty() && vectorElements.isEmpty() && !userStruct && !object;
  }

  /** Whether exactly one type is allowed, a scalar. */
  public boolean isOneScalar() {
    return scalars.size() == 1 && vectorElements.isEmpty() && !userStruct && !object;
  }

  /** The sets of all dimensions in words. */
  public static String describe(List<OverloadSet> dimensions) {
    if (dimensions.size() == 1) {
      return dimensions.get(0).toString();
    }
    return String.join(" x ", dimensions.stream().map(set -> "(" + set + ")").toList());
  }

  /** The types of this set, and then those that only {@code other} has. */
  public OverloadSet union(OverloadSet other) {
    return new OverloadSet(merged(scalars, other.scalars), merged(vectorElements, other.vectorElements),
        userStruct || other.userStruct, object || other.object);
  }

  /** The types of this set that {@code other} has too. */
  public OverloadSet intersection(OverloadSet other) {
    return new OverloadSet(scalars.stream().filter(other.scalars::contains).toList(),
        vectorElements.stream().filter(other.vectorElements::contains).toList(),
        userStruct && other.userStruct, object && other.object);
  }

  private static List<Scalar> merged(List<Scalar> first, List<Scalar> second) {
    List<Scalar> all = new ArrayList<>(first);
    for (Scalar scalar : second) {
      if (!all.contains(scalar)) {
        all.add(scalar);
      }
    }
    return all;
  }

  /** The short form of the JSON table: a letter a type, with vector elements after {@code <}. */
  public String spelling() {
    StringBuilder text = new StringBuilder();
    for (Scalar scalar : scalars) {
      text.append(scalar.letter());
    }
    text.append(userStruct ? "u" : "").append(object ? "o" : "").append(vectorElements.isEmpty() ? "" : "<");
    for (Scalar element : vectorElements) {
      text.append(element.letter());
    }
    return text.toString();
  }

  /** The types in words, such as {@code half, float; vectors of half, float}. */
  @Override
  public String toString() {
    List<String> groups = new ArrayList<>();
    if (!scalars.isEmpty()) {
      groups.add(listed(scalars));
    }
    if (!vectorElements.isEmpty()) {
      groups.add(vectorElements.equals(scalars) ? "vectors of them" : "vectors of " + listed(vectorElements));
    }
    if (userStruct) {
      groups.add("a pointer to a struct");
    }
    if (object) {
      groups.add("an object");
    }
    return groups.isEmpty() ? "no type" : String.join("; ", groups);
  }

  private static String listed(List<Scalar> types) {
    return String.join(", ", types.stream().map(Scalar::toString).toList());
  }
}
