package dev.dxilkit.dxil.parts;

/** Reads the names that a library gives its functions, which are mangled as by Microsoft's C++ compiler. */
public final class MangledNames {
  private static final String PREFIX = "\1?";

  private MangledNames() {}

  /** The function's own name, by which an application can ask for it. A name that is not mangled stays as it is. */
  public static String plain(String name) {
    int end = name.startsWith(PREFIX) ? name.indexOf('@') : -1;
    return end < 0 ? name : name.substring(PREFIX.length(), end);
  }

  /** The name without the byte that only tells LLVM to leave it alone. */
  public static String printable(String name) {
    return name.startsWith(PREFIX) ? name.substring(1) : name;
  }
}
