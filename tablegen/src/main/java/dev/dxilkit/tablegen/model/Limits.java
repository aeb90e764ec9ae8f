package dev.dxilkit.tablegen.model;

/** The sizes past which input is refused. docs/tablegen.md states them for users. */
public final class Limits {
  /** The width of a {@code bits} type or value. */
  public static final int BITS = 1 << 16;
  /** The elements of a list or range, and the arguments of a dag. */
  public static final int ELEMENTS = 1 << 20;
  /** The bytes of a string. */
  public static final int STRING_BYTES = 1 << 24;
  /** The parts of one value, counting a shared part each time that it occurs. */
  public static final int VALUE_PARTS = 1 << 24;
  /** The depth of a value, of nested syntax, and of {@code Class<args>} values made inside one another. */
  public static final int DEPTH = 5_000;
  /** The superclasses of a record, counting a shared base each time that it is reached. */
  public static final int SUPERCLASSES = 2_000;
  /** The depth of includes. */
  public static final int INCLUDE_DEPTH = 200;
  /** The includes of one parse. */
  public static final int INCLUDES = 20_000;
  /** The finished records of one parse. */
  public static final int RECORDS = 10_000_000;
  /** The statements that one multiclass or defm expands to. */
  public static final int STATEMENTS = 100_000;
  /** The warnings and the notes of {@code dump} in one parse. */
  public static final int REMARKS = 100_000;
  /** The work of one statement, such as loop iterations, operators and list elements. */
  public static final long STEPS = 100_000_000;

  private Limits() {}

  /** Refuses a count past its limit. {@code what} is a plural, such as "list elements". */
  public static void check(long count, long limit, String what) {
    if (count > limit || count < 0) {
      throw exceeded(limit, what);
    }
  }

  /** The error for too many of something. */
  public static Rejection exceeded(long limit, String what) {
    return new Rejection(Rejection.Cause.LIMIT, "too many " + what + ": the limit is " + limit);
  }
}
