package dev.dxilkit.hlsl.check;

import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and declares names. */
public final class Names {
  private final Checker checker;

  Names(Checker checker) {
    this.checker = checker;
  }

  /** What a name means in the current scope. */
  public @Nullable Symbol find(Token name) {
    for (Scope scope = checker.scope(); scope != null; scope = scope.parent()) {
      Symbol symbol = findIn(scope, name);
      if (symbol != null) {
        return symbol;
      }
    }
    return null;
  }

  /** What a name means before {@code ::} or after {@code struct}, where variables and functions do not hide it. */
  public @Nullable Symbol findTypeOrScope(Token name) {
    for (Scope scope = checker.scope(); scope != null; scope = scope.parent()) {
      Symbol symbol = findIn(scope, name);
      if (symbol != null && !isValue(symbol)) {
        return symbol;
      }
      if (symbol != null && findIn(scope, hidden(name)) instanceof Symbol type) {
        return type;
      }
    }
    return null;
  }

  public static boolean isValue(Symbol symbol) {
    return symbol instanceof Variable || symbol instanceof Symbol.Overloads || symbol instanceof Symbol.Member
        || symbol instanceof Symbol.Enumerator;
  }

  /** What a name means in one scope, with its bases or the namespaces that it uses. */
  public @Nullable Symbol findIn(Scope scope, Token name) {
    Unit unit = checker.unit();
    Symbol own = unit.find(scope, name);
    return unit.opened(scope).isEmpty() ? own : withOpened(scope, name, new ArrayList<>());
  }

  private @Nullable Symbol withOpened(Scope scope, Token name, List<Scope> seen) {
    if (seen.contains(scope)) {
      return null;
    }
    seen.add(scope);
    Symbol found = checker.unit().find(scope, name);
    for (Scope other : checker.unit().opened(scope)) {
      if (found == null) {
        found = withOpened(other, name, seen);
      } else if (other.isNamespace() && found instanceof Symbol.Overloads some
          && withOpened(other, name, seen) instanceof Symbol.Overloads more) {
        found = union(some, more);
      }
    }
    return found;
  }

  public static Symbol.Overloads union(Symbol.Overloads some, Symbol.Overloads more) {
    Set<FunctionDecl> functions = new LinkedHashSet<>(some.functions());
    Set<Template> templates = new LinkedHashSet<>(some.templates());
    functions.addAll(more.functions());
    templates.addAll(more.templates());
    return new Symbol.Overloads(List.copyOf(functions), List.copyOf(templates));
  }

  /** Declares a name that its scope must not have yet, but for a struct or an enumeration, which a value hides. */
  public void declare(Scope scope, Token name, int at, Symbol symbol) {
    Symbol earlier = checker.unit().find(scope, name);
    if (earlier instanceof Symbol.TypeName type && isValue(symbol) && !(type.type() instanceof NumericType)) {
      checker.unit().put(scope, hidden(name), earlier);
    } else if (earlier != null) {
      String message = "'" + name + "' is already declared in this scope";
      if (earlier instanceof Variable variable) {
        checker.error(at, message, new Messages.Note(variable.at(), "it was first declared here"));
      } else {
        checker.error(at, message);
      }
      return;
    }
    checker.unit().put(scope, name, symbol);
  }

  /** The namespace of a name within another, which is declared if it is new. An unnamed one is used at once. */
  public Scope namespace(Scope parent, Token name, int at, boolean unnamed) {
    Unit unit = checker.unit();
    Symbol earlier = unit.find(parent, name);
    if ((earlier == null && parent == unit.global() ? unit.find(unit.builtIn(), name)
        : earlier) instanceof Scope known) {
      return known;
    }
    Scope namespace = Scope.namespace(parent, unnamed ? "" : name.text());
    declare(parent, name, at, namespace);
    if (unnamed) {
      unit.open(parent, namespace);
    }
    return namespace;
  }

  /** Whether the names of namespace {@code dx} need no qualifier here. */
  public boolean usesBuiltinNamespace() {
    return find(checker.spellings().word("HitObject")) instanceof Symbol.Generic;
  }

  private Token hidden(Token name) {
    return checker.spellings().word("struct " + name);
  }

  /** Reports a name that means nothing, in a given scope or else in the current one. */
  public Expr unknown(Token name, int at, @Nullable Scope qualifier) {
    List<String> known = new ArrayList<>();
    for (Scope scope = qualifier == null ? checker.scope() : qualifier; scope != null; scope = scope.parent()) {
      addNames(scope, known);
      if (qualifier != null) {
        String where = scope.owner() != null ? scope.owner().toString() : scope.qualifiedName();
        return checker.error(at, (where.isEmpty() ? "the global scope" : "'" + where + "'") + " has no member named '"
            + name + "'" + Suggestions.didYouMean(name.text(), known));
      }
    }
    if (name.text().startsWith("__builtin_LinAlg")) {
      return checker.error(at, "'" + name + "' belongs to the experimental shader model 6.10");
    }
    checker.builtins().functionNames().forEach(known::add);
    boolean needs16Bits = name.text().matches("(u?int|float)16_t.*") && !checker.dialect().native16Bit();
    return checker.error(at, "'" + name + "' is not declared"
        + (needs16Bits ? "; 16-bit types need -enable-16bit-types" : Suggestions.didYouMean(name.text(), known)));
  }

  private void addNames(Scope scope, List<String> known) {
    for (Token name : checker.unit().names(scope)) {
      known.add(name.text());
    }
    for (Scope base : scope.opened()) {
      addNames(base, known);
    }
  }

  /** The expression that a name is. */
  public Expr value(Symbol symbol, Token name, int at) {
    if (symbol instanceof Variable variable) {
      return reference(variable, at);
    } else if (symbol instanceof Symbol.Enumerator enumerator) {
      return new Expr.Literal(enumerator.type(), at, enumerator.value());
    } else if (symbol instanceof Symbol.Member member) {
      Expr self = self(at, "the field '" + name + "'");
      return Checker.isInvalid(self) ? self : checker.accesses().field(self, member, at);
    }
    return checker.error(at,
        "'" + name + "' is " + (symbol instanceof Symbol.Overloads ? "a function, and must be called"
            : symbol instanceof Scope ? "a namespace, not a value" : "a type, not a value"));
  }

  public Expr reference(Variable variable, int at) {
    if (!variable.isLocal()) {
      checker.body().uses().globals().add(variable);
    } else if (!checker.body().has(variable)) {
      // A local struct's methods, and default arguments, see the constants around them but no variables.
      Expr initializer = variable.initializer();
      return initializer != null && variable.has(Modifier.CONST) && checker.isConstant(initializer) ? initializer
          : checker.error(at, "'" + variable + "' is local to another function");
    }
    return new Expr.Reference(variable.type(), at, variable);
  }

  /** {@code this}, which something needs. */
  public Expr self(int at, String subject) {
    Variable self = checker.body().self();
    return self == null ? checker.error(at, subject + " can only be used in a method that is not static")
        : new Expr.Reference(self.type(), at, self);
  }
}
