package dev.dxilkit.hlsl.check;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.EnumType;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks calls, and chooses among overloads. */
public final class Calls {
  private static final long NOT_VIABLE = Long.MAX_VALUE;
  private static final int MOST_NOTES = 8;

  private final Checker checker;

  /** A function that takes the arguments. A lower rank settles equal costs. */
  private record Candidate(FunctionDecl function, long cost, int rank) {}

  Calls(Checker checker) {
    this.checker = checker;
  }

  /** A call of a built-in function, by its full name. */
  public Expr builtIn(String name, int at, List<TemplateArgument> explicit, List<Expr> arguments) {
    if (!Checker.anyInvalid(arguments)) {
      if (checker.builtins().match(name, at, explicit, arguments) instanceof BuiltinChecker.Match match) {
        return match.call();
      }
      checker.builtins().explainMismatch(name, at, explicit, arguments);
    }
    return new Expr.Invalid(at);
  }

  /**
   * A call by name. As in DXC, a built-in function that takes the arguments comes before the program's own.
   *
   * @param explicit what stands in angle brackets, or null if there are none
   * @param qualified whether a scope precedes the name, so that no other scope is searched
   */
  public Expr function(Symbol.@Nullable Overloads named, Token name, int at, @Nullable List<TemplateArgument> explicit,
      List<Expr> arguments, boolean qualified) {
    if (Checker.anyInvalid(arguments)) {
      return new Expr.Invalid(at);
    }
    Symbol.Overloads overloads = qualified ? named : withArgumentsNamespaces(named, name, arguments);
    boolean builtIn = !qualified && !(named != null && areMembers(named)) && checker.builtins().isFunction(name.text());
    if (overloads == null) {
      return builtIn ? builtIn(name.text(), at, explicit == null ? List.of() : explicit, arguments)
          : checker.names().unknown(name, at, null);
    }
    List<Candidate> best = best(overloads, at, explicit, arguments);
    if (builtIn && checker.builtins().match(name.text(), at, explicit == null ? List.of() : explicit,
        arguments) instanceof BuiltinChecker.Match match && !match.isRefused()) {
      if (best.size() == 1 && best.getFirst().cost == 0) {
        checker.messages().warning("builtin-overload", WarningOptions.Level.NEVER_ERROR, at, "this calls the built-in '"
            + name + "', which takes these arguments too, and not '" + best.getFirst().function + "'");
      }
      return match.call();
    }
    if (best.size() != 1) {
      return explain(overloads, best, name, at, arguments);
    }
    FunctionDecl function = best.getFirst().function;
    Expr self = function.owner() == null ? null : checker.names().self(at, "the method '" + name + "'");
    return self != null && Checker.isInvalid(self) ? self : call(function, self, at, arguments);
  }

  private static boolean areMembers(Symbol.Overloads overloads) {
    Scope scope = overloads.functions().isEmpty() ? overloads.templates().getFirst().scope()
        : overloads.functions().getFirst().scope();
    return scope.owner() != null;
  }

  /** A function is also looked for in the namespaces of its arguments' structs and enumerations. */
  private Symbol.@Nullable Overloads withArgumentsNamespaces(Symbol.@Nullable Overloads named, Token name,
      List<Expr> arguments) {
    Symbol.Overloads all = named;
    for (int i = 0; i < arguments.size() && (named == null || !areMembers(named)); i++) {
      HlslType type = arguments.get(i).type();
      Scope scope = type instanceof Struct struct ? struct.scope() : type instanceof EnumType e ? e.scope() : null;
      while (scope != null && !scope.isNamespace()) {
        scope = scope.parent();
      }
      if (scope != null && checker.unit().find(scope, name) instanceof Symbol.Overloads more && more != all) {
        all = all == null ? more : Names.union(all, more);
      }
    }
    return all;
  }

  /** {@code object.name(arguments)}. */
  public Expr method(Expr object, Token name, int at, @Nullable List<TemplateArgument> explicit, List<Expr> arguments) {
    return method(object, null, name, at, explicit, arguments);
  }

  /** The same, where a qualifier may name the base that has the method. */
  public Expr method(Expr operand, @Nullable Scope qualifier, Token name, int at,
      @Nullable List<TemplateArgument> explicit, List<Expr> arguments) {
    if (Checker.isInvalid(operand) || Checker.anyInvalid(arguments)) {
      return new Expr.Invalid(at);
    }
    Expr object = checker.accesses().unwrapped(operand);
    if (object.type() instanceof ObjectType) {
      return checker.builtins().method(object, name.text(), at, explicit == null ? List.of() : explicit, arguments);
    }
    if (!(object.type() instanceof Struct struct)) {
      return checker.error(at, "'" + object.type() + "' has no method named '" + name + "'");
    }
    Scope scope = qualifier == null ? struct.scope() : qualifier;
    Symbol symbol = checker.names().findIn(scope, name);
    if (!(symbol instanceof Symbol.Overloads overloads)) {
      return symbol == null ? checker.names().unknown(name, at, scope)
          : applied(checker.accesses().member(object, name, at, qualifier), at, arguments);
    }
    List<Candidate> best = best(overloads, at, explicit, arguments);
    if (best.size() != 1) {
      return explain(overloads, best, name, at, arguments);
    }
    FunctionDecl function = best.getFirst().function;
    return function.owner() != null ? call(function, object, at, arguments)
        : new Expr.Sequence(function.result(), at, object, call(function, null, at, arguments));
  }

  /** {@code value(arguments)}, which needs an {@code operator()}. */
  public Expr applied(Expr value, int at, List<Expr> arguments) {
    return value.type() instanceof Struct || Checker.isInvalid(value)
        ? method(value, checker.spellings().word("operator()"), at, null, arguments)
        : checker.error(at, "a value of type '" + value.type() + "' cannot be called");
  }

  private List<Candidate> best(Symbol.Overloads overloads, int at, @Nullable List<TemplateArgument> explicit,
      List<Expr> arguments) {
    List<Candidate> best = new ArrayList<>(2);
    for (int i = 0; explicit == null && i < overloads.functions().size(); i++) {
      consider(overloads.functions().get(i), Short.MIN_VALUE, arguments, best);
    }
    for (Template template : overloads.templates()) {
      if (arguments.size() > template.patterns().size()
          || (explicit != null && explicit.size() > template.parameters().size())) {
        continue;
      }
      Deduction deduction = new Deduction(template, explicit == null ? List.of() : explicit, false);
      if (deduction.matchAll(template.patterns(), arguments.stream().map(Expr::type).toList())
          && checker.instantiator().declare(template, deduction.arguments(), at) instanceof FunctionDecl instance) {
        consider(instance, -Deduction.specificity(template.patterns()), arguments, best);
      }
    }
    return best;
  }

  private void consider(FunctionDecl function, int rank, List<Expr> arguments, List<Candidate> best) {
    long cost = cost(function, arguments);
    // A const method is the lesser of two that differ in nothing else.
    Candidate candidate = new Candidate(function, cost, rank * 2 + (function.has(Modifier.CONST_METHOD) ? 1 : 0));
    int order = best.isEmpty() ? -1 : cost != best.getFirst().cost ? Long.compare(cost, best.getFirst().cost)
        : Integer.compare(candidate.rank, best.getFirst().rank);
    if (cost != NOT_VIABLE && order <= 0) {
      if (order < 0) {
        best.clear();
      }
      best.add(candidate);
    }
  }

  private long cost(FunctionDecl function, List<Expr> arguments) {
    List<Variable> parameters = function.parameters();
    if (arguments.size() > parameters.size()
        || (arguments.size() < parameters.size() && withDefault(function, arguments.size()).initializer() == null)) {
      return NOT_VIABLE;
    }
    long cost = 0;
    for (int i = 0; i < arguments.size(); i++) {
      HlslType given = arguments.get(i).type();
      Variable parameter = parameters.get(i);
      if (!takes(parameter, given) || (parameter.has(Modifier.GROUPSHARED)
          && !(arguments.get(i).root() instanceof Variable root && root.has(Modifier.GROUPSHARED)))) {
        return NOT_VIABLE;
      }
      cost += Overloading.cost(given, parameter.type());
      cost += parameter.isOut() ? Overloading.cost(parameter.type(), given) : 0;
    }
    return cost;
  }

  private boolean takes(Variable parameter, HlslType given) {
    HlslType type = parameter.type();
    if (parameter.has(Modifier.GROUPSHARED)) {
      return given.equals(type);
    }
    return type == PlainType.INVALID || ((!parameter.isIn() || Conversions.isImplicit(checker.dialect(), given, type))
        && (!parameter.isOut() || Conversions.isImplicit(checker.dialect(), type, given)
            || (type instanceof Struct && Conversions.isImplicit(given, type))));
  }

  private Expr explain(Symbol.Overloads overloads, List<Candidate> best, Token name, int at, List<Expr> arguments) {
    StringJoiner types = new StringJoiner(", ", "(", ")");
    arguments.forEach(argument -> types.add(argument.type().toString()));
    List<Messages.Note> notes = new ArrayList<>();
    for (FunctionDecl function : best.isEmpty() ? overloads.functions()
        : best.stream().map(Candidate::function).toList()) {
      notes.add(new Messages.Note(function.at(), "there is " + function));
    }
    for (Template template : best.isEmpty() ? overloads.templates() : List.<Template>of()) {
      notes.add(new Messages.Note(template.at(), "there is this template"));
    }
    return checker.error(at, (best.isEmpty() ? "no function '" + name + "' takes " + types
        : "several functions '" + name + "' take " + types + " equally well"),
        notes.stream().limit(MOST_NOTES).toArray(Messages.Note[]::new));
  }

  private Expr call(FunctionDecl function, @Nullable Expr object, int at, List<Expr> arguments) {
    checker.instantiator().defineIfPutOff(function, at);
    checker.body().uses().calls().add(function);
    List<Expr> passed = new ArrayList<>(function.parameters().size());
    for (Variable parameter : function.parameters()) {
      int index = passed.size();
      passed.add(
          index < arguments.size() ? pass(arguments.get(index), parameter) : byDefault(withDefault(function, index)));
    }
    Expr self = null;
    if (object != null && function.owner() instanceof Struct owner) {
      if (((Struct) object.type()).pathToBase(owner) == null) {
        return checker.error(at,
            "'" + function.name() + "' is a method of '" + owner + "', not of '" + object.type() + "'");
      }
      self = Conversions.asBase(object, owner);
      Definition definition = checker.unit().definition(function);
      if (definition == null ? !function.has(Modifier.CONST_METHOD) : requireNonNull(definition.self()).isWritten()) {
        checker.accesses().noteChange(self);
      }
    }
    return !checker.requireComplete(function.result(), at) || Checker.anyInvalid(passed) ? new Expr.Invalid(at)
        : new Expr.Call(function.result(), at, function, self, passed);
  }

  private Expr pass(Expr argument, Variable parameter) {
    if (argument instanceof Expr.Text && parameter.type() == PlainType.STRING) {
      return checker.error(argument.at(), "a function cannot take a string");
    }
    if (parameter.isOut() && parameter.type() instanceof NumericType taken
        && argument.type() instanceof NumericType given
        && given.size() > taken.size()) {
      return checker.error(argument.at(), "a '" + taken + "' parameter cannot write all of a '" + given + "'");
    }
    if (!parameter.isOut()) {
      return checker.convert(argument, parameter.type());
    }
    Expr target = argument.type() instanceof Struct derived && parameter.type() instanceof Struct base
        && derived.pathToBase(base) != null ? Conversions.asBase(argument, base) : argument;
    return checker.requireWritable(target) ? target : new Expr.Invalid(argument.at());
  }

  /** A parameter as the first declaration has it, or as the definition has it if only that may give a default. */
  private Variable withDefault(FunctionDecl function, int index) {
    Variable first = function.parameters().get(index);
    return first.initializer() == null && checker.unit().definition(function) instanceof Definition definition
        ? definition.function().parameters().get(index)
        : first;
  }

  private Expr byDefault(Variable parameter) {
    if (parameter.initializerUses() instanceof Uses uses) {
      checker.body().include(uses);
    }
    return parameter.initializer() instanceof Expr value ? value
        : checker.error(parameter.at(), "this parameter follows one with a default value, and so needs one too");
  }
}
