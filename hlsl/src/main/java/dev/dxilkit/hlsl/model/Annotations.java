package dev.dxilkit.hlsl.model;

import java.util.List;

/**
 * What follows a declarator after colons.
 *
 * @param semantic as it is written, with its index; empty if there is none
 * @param packOffset in bytes, or -1
 * @param at where the first of them is
 */
public record Annotations(String semantic, List<Register> registers, int packOffset, List<PayloadAccess> accesses,
    int at) {
  public static final Annotations NONE = new Annotations("", List.of(), -1, List.of(), 0);

  /**
   * A {@code register(...)}.
   *
   * @param profile the stage or profile that it is for, such as {@code ps_5_0}; empty for all
   * @param letter in small letters; 0 if only a space is given
   * @param number -1 if only a space is given
   * @param space -1 if none is given
   */
  public record Register(String profile, char letter, int number, int space, int at) {}

  /** A {@code read(...)} or {@code write(...)} on a field of a ray's payload. */
  public record PayloadAccess(boolean write, List<String> stages, int at) {}
}
