package dev.dxilkit.tablegen.model;

import org.jspecify.annotations.Nullable;

/** A known string. */
public final class StringNode extends Node {
  public static final StringNode EMPTY = new StringNode("");

  public final String text;
  /** Whether it is written and printed as a code block. */
  public final boolean code;

  public StringNode(String text) {
    this(text, false);
  }

  public StringNode(String text, boolean code) {
    super(Type.STRING, 0);
    checkLength(text.length());
    this.text = text;
    this.code = code;
    weight += text.length() >> 2;
  }

  /** Refuses a string that is about to grow too long. */
  public static void checkLength(long length) {
    Limits.check(length, Limits.STRING_BYTES, "bytes in a string");
  }

  public StringNode concat(StringNode other) {
    if (other.text.isEmpty() && !other.code) {
      return this;
    }
    return new StringNode(text.concat(other.text), code || other.code);
  }

  @Override
  public void print(TextBuffer out) {
    if (code) {
      out.append("[{").append(text).append("}]");
    } else {
      out.append('"').append(text).append('"');
    }
  }

  @Override
  public String unquoted() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StringNode string && code == string.code && text.equals(string.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
