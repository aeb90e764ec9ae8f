package dev.dxilkit.hlsl.model;

import java.util.ArrayList;
import java.util.List;

/** A {@code cbuffer} or {@code tbuffer}, with the uniform variables in it, resources too. */
public final class BufferBlock {
  private final String name;
  private final int at;
  private final boolean texture;
  private final Annotations annotations;
  private final List<Variable> variables = new ArrayList<>();

  public BufferBlock(String name, int at, boolean texture, Annotations annotations) {
    this.name = name;
    this.at = at;
    this.texture = texture;
    this.annotations = annotations;
  }

  public String name() {
    return name;
  }

  public int at() {
    return at;
  }

  /** Whether this is a {@code tbuffer}. */
  public boolean isTexture() {
    return texture;
  }

  public Annotations annotations() {
    return annotations;
  }

  public List<Variable> variables() {
    return variables;
  }
}
