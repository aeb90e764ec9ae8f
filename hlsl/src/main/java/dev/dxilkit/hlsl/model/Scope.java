package dev.dxilkit.hlsl.model;

import dev.dxilkit.hlsl.text.Token;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place where names are declared. Those of a namespace are not kept here but by whoever checks the program, since a
 * namespace can be reopened after a header that other compilations share.
 */
public final class Scope implements Symbol {
  private final @Nullable Scope parent;
  private String name;
  private final @Nullable HlslType owner;
  private final boolean namespace;
  private boolean withinInstance;
  private @Nullable IdentityHashMap<Token, Symbol> symbols;
  private List<Scope> opened = List.of();

  private Scope(@Nullable Scope parent, String name, @Nullable HlslType owner, boolean namespace) {
    this.parent = parent;
    this.name = name;
    this.owner = owner;
    this.namespace = namespace;
    this.withinInstance = parent != null && parent.withinInstance;
  }

  Scope(Scope parent, String name, HlslType owner) {
    this(parent, name, owner, false);
  }

  /** A namespace; with no parent, that of the built-in names. */
  public static Scope namespace(@Nullable Scope parent, String name) {
    return new Scope(parent, name, null, true);
  }

  /** The scope of a block, or of a function's or template's parameters. */
  public static Scope block(Scope parent) {
    return new Scope(parent, "", null, false);
  }

  /** The scope in which a template's parameters stand for an instance's arguments. */
  public static Scope instance(Scope parent) {
    Scope scope = block(parent);
    scope.withinInstance = true;
    return scope;
  }

  public boolean isWithinInstance() {
    return withinInstance;
  }

  public @Nullable Scope parent() {
    return parent;
  }

  public String name() {
    return name;
  }

  void setName(String given) {
    name = given;
  }

  /** The struct or enumeration whose members these are. */
  public @Nullable HlslType owner() {
    return owner;
  }

  public boolean isNamespace() {
    return namespace;
  }

  /** Whether this is the program's outermost scope, around which are only the built-in names. */
  public boolean isGlobal() {
    return namespace && parent != null && parent.parent == null;
  }

  /** The name after those of the enclosing namespaces and structs. */
  public String qualifiedName() {
    return parent == null ? name : parent.qualify(name);
  }

  /** The full name of something that is declared here. */
  public String qualify(String member) {
    String own = qualifiedName();
    return own.isEmpty() ? member : member.isEmpty() ? own : own + "::" + member;
  }

  /** What this scope, which is no namespace, declares under a name. */
  public @Nullable Symbol find(Token token) {
    return symbols == null ? null : symbols.get(token);
  }

  public void put(Token token, Symbol symbol) {
    if (symbols == null) {
      symbols = new IdentityHashMap<>(4);
    }
    symbols.put(token, symbol);
  }

  public Set<Token> names() {
    return symbols == null ? Set.of() : symbols.keySet();
  }

  /** The scopes whose names count as this one's: a struct's bases, or the namespaces that a block uses. */
  public List<Scope> opened() {
    return opened;
  }

  public void open(Scope other) {
    opened = new ArrayList<>(opened);
    opened.add(other);
  }
}
