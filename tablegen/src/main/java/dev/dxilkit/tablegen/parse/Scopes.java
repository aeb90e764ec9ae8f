package dev.dxilkit.tablegen.parse;

import dev.dxilkit.tablegen.model.Mask;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The nested scopes in which a name is looked up, before the defs and global variables. */
final class Scopes {
  /** Local variables, then the fields of a record or the variable of a loop, then template arguments. */
  private static final class Scope {
    final @Nullable Scope outer;
    final @Nullable RecordNode record;
    final @Nullable Template template;
    final @Nullable Variable loopVariable;
    @Nullable Map<Symbol, Node> locals;

    Scope(@Nullable Scope outer, @Nullable RecordNode record, @Nullable Template template,
        @Nullable Variable loopVariable) {
      this.outer = outer;
      this.record = record;
      this.template = template;
      this.loopVariable = loopVariable;
    }
  }

  /** The reserved name {@code NAME}. */
  final Symbol implicitName;

  /** The variables of the enclosing operators such as {@code !foreach}, which hide all else. */
  private final Map<Symbol, Variable> bound = new HashMap<>();
  private @Nullable Scope innermost;

  Scopes(Symbol implicitName) {
    this.implicitName = implicitName;
  }

  /** Enters a def, a class (with both), a multiclass, or with neither a plain block. */
  void enter(@Nullable RecordNode record, @Nullable Template template) {
    innermost = new Scope(innermost, record, template, null);
  }

  void enterLoop(@Nullable Variable variable) {
    innermost = new Scope(innermost, null, null, variable);
  }

  void leave() {
    innermost = Objects.requireNonNull(innermost).outer;
  }

  /** Binds the variable of an operator. In its body LLVM lets a template argument hide a {@code defvar}. */
  void bind(Variable variable) {
    bound.put(variable.name, variable);
    RecordNode record = innermost == null ? null : innermost.record;
    enter(record, innermost == null || record == null ? null : innermost.template);
  }

  void unbind(Symbol name) {
    bound.remove(name);
    leave();
  }

  boolean isBound(Symbol name) {
    return bound.containsKey(name);
  }

  boolean isTopLevel() {
    return innermost == null;
  }

  /** Whether the innermost scope has a {@code defvar} of this name. */
  boolean hasLocal(Symbol name) {
    return innermost != null && innermost.locals != null && innermost.locals.containsKey(name);
  }

  void addLocal(Symbol name, Node value) {
    Scope scope = Objects.requireNonNull(innermost);
    if (scope.locals == null) {
      scope.locals = new HashMap<>();
    }
    scope.locals.put(name, value);
  }

  /** What a name means here, or null. */
  @Nullable
  Node find(Symbol name) {
    Node found = bound.isEmpty() ? null : bound.get(name);
    for (Scope scope = innermost; found == null && scope != null; scope = scope.outer) {
      found = find(scope, name);
    }
    return found;
  }

  private @Nullable Node find(Scope scope, Symbol name) {
    Node local = scope.locals == null ? null : scope.locals.get(name);
    if (local != null) {
      return local;
    }
    Slot field = scope.record == null ? null : scope.record.field(name);
    if (field != null) {
      return new Variable(name, field.type(), Mask.FIELD);
    }
    if (scope.template == null) {
      return scope.loopVariable != null && scope.loopVariable.name == name ? scope.loopVariable : null;
    }
    Parameter parameter = scope.template.parameter(name);
    if (parameter != null) {
      parameter.markUsed();
      return parameter.variable;
    }
    return name == implicitName ? scope.template.nameVariable : null;
  }

  /** All names in scope, for a suggestion. */
  List<String> names() {
    List<Symbol> symbols = new ArrayList<>(bound.keySet());
    List<String> names = new ArrayList<>();
    for (Scope scope = innermost; scope != null; scope = scope.outer) {
      symbols.addAll(scope.locals == null ? Set.of() : scope.locals.keySet());
      symbols.addAll(scope.template == null ? Set.of() : scope.template.parameterNames());
      symbols.addAll(scope.loopVariable == null ? Set.of() : Set.of(scope.loopVariable.name));
      names.addAll(scope.record == null ? List.of() : Mistakes.fieldNames(scope.record));
    }
    for (Symbol symbol : symbols) {
      names.add(symbol.text);
    }
    return names;
  }
}
