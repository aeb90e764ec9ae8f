package dev.dxilkit.hlsl.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A variable, a parameter or a field. Only its own declaration, or its function's body, sets its properties. */
public final class Variable implements Symbol {
  private final String name;
  private final int at;
  private final Scope scope;
  private final Storage storage;
  private final long modifiers;
  private final Annotations annotations;
  private final List<Attribute> attributes;
  private HlslType type;
  private @Nullable Expr initializer;
  private @Nullable Uses initializerUses;
  private @Nullable BufferBlock block;
  private List<BitField> bitFields = List.of();
  private int slot = -1;
  private boolean written;

  public Variable(String name, int at, Scope scope, HlslType type, Storage storage, long modifiers,
      Annotations annotations, List<Attribute> attributes) {
    this.name = name;
    this.at = at;
    this.scope = scope;
    this.type = type;
    this.storage = storage;
    this.modifiers = modifiers;
    this.annotations = annotations;
    this.attributes = attributes;
  }

  /** A variable that no text declares. */
  public static Variable implicit(String name, int at, Scope scope, HlslType type, Storage storage) {
    return new Variable(name, at, scope, type, storage, 0, Annotations.NONE, List.of());
  }

  public String name() {
    return name;
  }

  public int at() {
    return at;
  }

  public Scope scope() {
    return scope;
  }

  public HlslType type() {
    return type;
  }

  /** Gives an array the length that its initializer has. */
  public void setType(HlslType sized) {
    type = sized;
  }

  public Storage storage() {
    return storage;
  }

  public boolean has(Modifier modifier) {
    return modifier.isIn(modifiers);
  }

  /** Whether a parameter brings a value in. */
  public boolean isIn() {
    return !has(Modifier.OUT) || has(Modifier.IN) || has(Modifier.INOUT);
  }

  /** Whether a parameter takes a value out. */
  public boolean isOut() {
    return has(Modifier.OUT) || has(Modifier.INOUT);
  }

  /** Whether each call of its function has one of its own. */
  public boolean isLocal() {
    return storage == Storage.LOCAL || storage == Storage.PARAMETER;
  }

  public Annotations annotations() {
    return annotations;
  }

  public List<Attribute> attributes() {
    return attributes;
  }

  /** The first value, already converted, or a parameter's default. */
  public @Nullable Expr initializer() {
    return initializer;
  }

  /** What the initializer of a variable that is not local needs. */
  public @Nullable Uses initializerUses() {
    return initializerUses;
  }

  public void setInitializer(@Nullable Expr value, @Nullable Uses uses) {
    initializer = value;
    initializerUses = uses;
  }

  /** The {@code cbuffer} or {@code tbuffer} that a uniform variable is written in. */
  public @Nullable BufferBlock block() {
    return block;
  }

  public void setBlock(@Nullable BufferBlock enclosing) {
    block = enclosing;
  }

  /** The bit-fields that share this field; empty for an ordinary one. */
  public List<BitField> bitFields() {
    return bitFields;
  }

  public void addBitField(BitField bits) {
    bitFields = new ArrayList<>(bitFields);
    bitFields.add(bits);
  }

  /** The number of a local variable within its function. */
  public int slot() {
    return slot;
  }

  public void setSlot(int number) {
    slot = number;
  }

  /** Whether a local variable can change after its declaration. */
  public boolean isWritten() {
    return written;
  }

  public void markWritten() {
    written = true;
  }

  @Override
  public String toString() {
    return name;
  }
}
