package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.BufferBlock;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a text has declared so far. A copy can be carried on by another compilation whose text starts the same. */
public final class Unit implements Program {
  /** A template with its arguments. */
  public record Instance(Template template, List<TemplateArgument> arguments) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Instance that && template == that.template && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
      return template.hashCode() * 31 + arguments.hashCode();
    }
  }

  /** A body that has been passed over: its declaration, the scope around it, and its opening brace. */
  public record Unparsed(FunctionDecl declaration, Scope scope, int start) {}

  private final Dialect dialect;
  private final Scope builtIn;
  private final Scope global;
  private final IdentityHashMap<Scope, IdentityHashMap<Token, Symbol>> namespaces = new IdentityHashMap<>(4);
  private final Map<Scope, List<Scope>> usedNamespaces = new HashMap<>();
  private final List<Variable> globals = new ArrayList<>();
  private final List<BufferBlock> blocks = new ArrayList<>();
  private final List<FunctionDecl> functions = new ArrayList<>();
  private final List<Struct> structs = new ArrayList<>();
  private final Map<FunctionDecl, Integer> wanted = new LinkedHashMap<>();
  private final IdentityHashMap<FunctionDecl, Definition> definitions;
  private final Map<FunctionDecl, Unparsed> unparsed = new HashMap<>();
  private final Map<Instance, HlslType> typeInstances = new HashMap<>();
  private final Map<Instance, FunctionDecl> functionInstances = new LinkedHashMap<>();
  private final Map<Instance, Symbol> variableInstances = new HashMap<>();
  private final Map<Template, List<Template>> companions = new HashMap<>();
  private final Set<Object> unfinished = new HashSet<>();

  /** A unit with the built-in types alone. */
  public Unit(Dialect dialect, Spellings spellings) {
    this.dialect = dialect;
    this.builtIn = Scope.namespace(null, "");
    this.global = Scope.namespace(builtIn, "");
    this.definitions = new IdentityHashMap<>();
    BuiltinTypes.declare(this, spellings);
  }

  /** A copy, which is only sound if the original {@link #isShareable} and the dialects are the same for checking. */
  @SuppressWarnings("unchecked")
  public Unit(Unit original, Dialect dialect) {
    this.dialect = dialect;
    builtIn = original.builtIn;
    global = original.global;
    for (Map.Entry<Scope, IdentityHashMap<Token, Symbol>> namespace : original.namespaces.entrySet()) {
      namespaces.put(namespace.getKey(), (IdentityHashMap<Token, Symbol>) namespace.getValue().clone());
    }
    definitions = (IdentityHashMap<FunctionDecl, Definition>) original.definitions.clone();
    usedNamespaces.putAll(original.usedNamespaces);
    globals.addAll(original.globals);
    blocks.addAll(original.blocks);
    functions.addAll(original.functions);
    structs.addAll(original.structs);
    wanted.putAll(original.wanted);
    unparsed.putAll(original.unparsed);
    typeInstances.putAll(original.typeInstances);
    functionInstances.putAll(original.functionInstances);
    variableInstances.putAll(original.variableInstances);
    companions.putAll(original.companions);
  }

  /** Whether no later text can change any declaration so far. */
  public boolean isShareable() {
    return unfinished.isEmpty();
  }

  /** The structs that are not complete, and the static members that may yet get a value. */
  public Set<Object> unfinished() {
    return unfinished;
  }

  /** The scope around the global one, whose names a program may hide. */
  public Scope builtIn() {
    return builtIn;
  }

  public Scope global() {
    return global;
  }

  /** What a scope itself declares under a name. */
  public @Nullable Symbol find(Scope scope, Token name) {
    if (!scope.isNamespace()) {
      return scope.find(name);
    }
    IdentityHashMap<Token, Symbol> symbols = namespaces.get(scope);
    return symbols == null ? null : symbols.get(name);
  }

  public void put(Scope scope, Token name, Symbol symbol) {
    if (!scope.isNamespace()) {
      scope.put(name, symbol);
      return;
    }
    IdentityHashMap<Token, Symbol> symbols = namespaces.get(scope);
    if (symbols == null) {
      symbols = new IdentityHashMap<>();
      namespaces.put(scope, symbols);
    }
    symbols.put(name, symbol);
  }

  Set<Token> names(Scope scope) {
    return namespaces.get(scope) instanceof IdentityHashMap<Token, Symbol> symbols ? symbols.keySet() : scope.names();
  }

  /** The scopes whose names count as a scope's own. */
  public List<Scope> opened(Scope scope) {
    return scope.isNamespace() && !usedNamespaces.isEmpty() ? usedNamespaces.getOrDefault(scope, List.of())
        : scope.opened();
  }

  public void open(Scope scope, Scope other) {
    if (scope.isNamespace()) {
      usedNamespaces.put(scope, Lists.plus(opened(scope), other));
    } else {
      scope.open(other);
    }
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public List<Variable> globals() {
    return globals;
  }

  @Override
  public List<BufferBlock> blocks() {
    return blocks;
  }

  @Override
  public List<FunctionDecl> functions() {
    return functions;
  }

  @Override
  public @Nullable Definition definition(FunctionDecl function) {
    return definitions.get(function);
  }

  public void define(FunctionDecl function, Definition definition) {
    definitions.put(function, definition);
  }

  @Override
  public List<Struct> structs() {
    return structs;
  }

  /** A measure of what a copy takes. */
  public int size() {
    return globals.size() + functions.size();
  }

  /** The instances that were called before their templates had bodies, each with the place of that call. */
  public Map<FunctionDecl, Integer> wanted() {
    return wanted;
  }

  public Map<FunctionDecl, Unparsed> unparsed() {
    return unparsed;
  }

  public Map<Instance, HlslType> typeInstances() {
    return typeInstances;
  }

  public Map<Instance, Symbol> variableInstances() {
    return variableInstances;
  }

  public Map<Instance, FunctionDecl> functionInstances() {
    return functionInstances;
  }

  /** What was declared for a template later: specializations, its own definition, or those of its methods. */
  public List<Template> companions(Template primary) {
    return companions.getOrDefault(primary, List.of());
  }

  public void addCompanion(Template primary, Template companion) {
    companions.put(primary, Lists.plus(companions(primary), companion));
  }
}
