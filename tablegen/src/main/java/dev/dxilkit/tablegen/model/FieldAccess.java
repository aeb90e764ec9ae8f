package dev.dxilkit.tablegen.model;

/** {@code record.name}, where the record or the field's value is not yet known. */
public final class FieldAccess extends Composite {
  public final Symbol name;

  public FieldAccess(Node record, Symbol name, Type type) {
    super(type, Mask.SYMBOLIC, new Node[] {record});
    this.name = name;
  }

  @Override
  boolean sameDetails(Composite other) {
    return name == ((FieldAccess) other).name;
  }

  @Override
  int detailHash() {
    return name.id;
  }

  @Override
  public void print(TextBuffer out) {
    parts[0].print(out);
    out.append('.').append(name.text);
  }
}
