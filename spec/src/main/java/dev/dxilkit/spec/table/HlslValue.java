package dev.dxilkit.spec.table;

import java.util.List;

/**
 * The type of a parameter or of the result of an HLSL function.
 *
 * @param rows a length, or below zero the number of a length that the arguments decide
 * @param columns likewise; a vector has one row
 */
public record HlslValue(Components components, Shape shape, int rows, int columns, Passing passing) {
  /** How many lengths the arguments can decide. */
  public static final int OPEN_LENGTHS = 3;

  /**
   * What a value consists of. The values of an overload whose components have one name get the same member.
   *
   * @param members the scalars, objects or structs that are allowed, as HLSL spells them; none for any
   * @param strict whether an argument of another scalar type is refused and not converted
   */
  public record Components(String name, Form form, List<String> members, boolean strict) {}

  /** Where the components come from. */
  public enum Form {
    VOID, NUMBER, OBJECT, STRUCT,
    /** What the method's object holds. */
    ELEMENT,
    /** One component of what it holds. */
    ELEMENT_COMPONENT,
    /** The call's template argument. */
    STATED
  }

  /** How the components are arranged. */
  public enum Shape {
    SCALAR, VECTOR, MATRIX,
    /** Any of those, worked on component by component. */
    EACH
  }

  /** How an argument reaches the function. */
  public enum Passing {
    IN, OUT, INOUT,
    /** As the memory that it names. */
    IN_PLACE,
    /** In, and undefined if it is left out. */
    OR_UNDEF,
    /** In, and zero if it is left out. */
    OR_ZERO,
    /** Out, with the status of a read, and may be left out. */
    STATUS;

    public boolean isOptional() {
      return this == OR_UNDEF || this == OR_ZERO || this == STATUS;
    }

    /** Whether the function may write to the argument. */
    public boolean writes() {
      return this == OUT || this == INOUT || this == IN_PLACE || this == STATUS;
    }
  }

  public Form form() {
    return components.form;
  }

  /** The type as a signature shows it, such as {@code float3} or {@code FloatLike<N>}. */
  @Override
  public String toString() {
    boolean single = components.members.size() == 1;
    String name = form() == Form.VOID ? "void" : single ? components.members.getFirst() : components.name;
    String sides = switch (shape) {
      case SCALAR, EACH -> "";
      case VECTOR -> side(columns);
      case MATRIX -> side(rows) + "x" + side(columns);
    };
    boolean plain = shape == Shape.SCALAR || (single && rows > 0 && columns > 0);
    return plain ? name + sides : name + "<" + sides + ">";
  }

  private static String side(int length) {
    return length > 0 ? Integer.toString(length) : "MNK".substring(-length - 1, -length);
  }
}
