package dev.dxilkit.spec.table;

/**
 * A group of ops that share a {@code dx.op} function and differ in their opcode.
 *
 * @param name the class's name in DXC, such as {@code CBufferLoad}
 * @param stem its part of the function name, such as {@code cbufferLoad}
 */
public record OpClass(String name, String stem) {
  /** How the name of every op function starts. */
  public static final String FUNCTION_PREFIX = "dx.op.";

  /** The function's name without overload suffixes. */
  public String functionName() {
    return FUNCTION_PREFIX + stem;
  }
}
