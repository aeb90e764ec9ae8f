package dev.dxilkit.tablegen.model;

/**
 * The bits that summarise a node and everything below it. A resolver has a mask too, and skips a node that shares no
 * bit with it. Variables share bits, so a mask can claim a variable that is absent but never miss one.
 */
public final class Mask {
  /** Can change although no variable is substituted. */
  public static final long UNSETTLED = 1L;
  /** Looks records up or names one, so the last pass over a record must visit it. */
  public static final long FINAL = 1L << 1;
  /** Has work that was put off because it lay in an arm that might not be chosen. */
  public static final long DEFERRED = 1L << 2;
  /** Is not a finished value. No resolver has this bit. */
  public static final long SYMBOLIC = 1L << 3;
  /** Mentions the provisional name of a nameless record. */
  public static final long ANONYMOUS = 1L << 4;
  /** Mentions a field. */
  public static final long FIELD = 1L << 5;

  private static final int FIRST_LOCAL = 6;
  private static final int FIRST_ARGUMENT = 16;

  /** Mentions a template argument. */
  public static final long ARGUMENTS = -1L << FIRST_ARGUMENT;
  /** Mentions any variable. */
  public static final long VARIABLES = -ANONYMOUS;
  /** What every resolver visits. */
  public static final long ALWAYS = UNSETTLED | DEFERRED;

  private Mask() {}

  /** The bit of an iteration variable. */
  public static long local(Symbol name) {
    return 1L << (FIRST_LOCAL + name.id % (FIRST_ARGUMENT - FIRST_LOCAL));
  }

  /** The one bit of all template arguments of a class or multiclass, which are always bound together. */
  static long arguments(int templateNumber) {
    return 1L << (FIRST_ARGUMENT + templateNumber % (Long.SIZE - FIRST_ARGUMENT));
  }
}
