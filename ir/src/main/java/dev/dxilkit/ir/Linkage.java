package dev.dxilkit.ir;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a global is seen from other modules; {@code toString} is the keyword. */
public enum Linkage {
  EXTERNAL, INTERNAL, PRIVATE, AVAILABLE_EXTERNALLY, LINKONCE, LINKONCE_ODR, WEAK, WEAK_ODR, COMMON, APPENDING,
  EXTERN_WEAK;

  private final String keyword = name().toLowerCase(Locale.ROOT);

  /** The linkage with this keyword, or null. */
  public static @Nullable Linkage ofKeyword(String keyword) {
    return Keywords.find(values(), keyword);
  }

  /** Whether no other module can see the global. */
  public boolean isLocal() {
    return this == INTERNAL || this == PRIVATE;
  }

  @Override
  public String toString() {
    return keyword;
  }
}
