package dev.dxilkit.tablegen.model;

/** The name of a nameless record or defm. It is provisional, because a copy of the record takes a new number. */
public final class AnonymousName extends Node {
  public final StringNode spelling;

  AnonymousName(int number) {
    super(Type.STRING, Mask.SYMBOLIC | Mask.ANONYMOUS | Mask.FINAL);
    spelling = new StringNode("anonymous_".concat(Integer.toString(number)));
  }

  @Override
  public String unquoted() {
    return spelling.text;
  }

  @Override
  public void print(TextBuffer out) {
    out.append(spelling.text);
  }
}
