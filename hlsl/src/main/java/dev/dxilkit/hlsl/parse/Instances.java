package dev.dxilkit.hlsl.parse;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.check.Body;
import dev.dxilkit.hlsl.check.Deduction;
import dev.dxilkit.hlsl.check.Instantiator;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.model.TypePattern;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes templates' instances, by parsing their tokens again with the parameters bound. */
final class Instances implements Instantiator {
  private static final int DEEPEST = 512;
  private static final int MOST = 100_000;

  private final Parser parser;
  private int depth;
  /** The struct instances that are only named so far. */
  private final Set<Struct> announced = new HashSet<>();
  private final Set<FunctionDecl> defining = new HashSet<>();

  Instances(Parser parser) {
    this.parser = parser;
  }

  private Unit unit() {
    return parser.checker.unit();
  }

  /** Reads a part of an instance, with a note for each message that says which. */
  private <T extends @Nullable Object> T within(String name, int at, int start, Scope scope, Supplier<T> reader) {
    if (depth == DEEPEST || unit().typeInstances().size() + unit().functionInstances().size() > MOST) {
      throw parser.messages.fatal(at, depth == DEEPEST ? "templates are nested deeper than the limit of " + DEEPEST
          : "templates have more than the limit of " + MOST + " instances");
    }
    depth++;
    parser.messages.enter(at, "in the instance of '" + name + "' that is needed here");
    try {
      return parser.elsewhere(start, scope, new Body(null), reader);
    } finally {
      parser.messages.leave();
      depth--;
    }
  }

  /** Declares a template's parameters in a new scope, and fills in the defaults. Null if the arguments do not fit. */
  private @Nullable Scope bind(Template template, Scope parent, List<@Nullable TemplateArgument> given,
      List<TemplateArgument> all, int at) {
    Scope scope = Scope.instance(parent);
    for (Template.Parameter parameter : template.parameters()) {
      TemplateArgument argument = all.size() < given.size() ? given.get(all.size()) : null;
      if (argument == null && parameter.defaultAt() >= 0) {
        argument = within(template.toString(), at, parameter.defaultAt(), scope, parser.names::argument);
      }
      Symbol symbol = null;
      if (argument instanceof HlslType type && (parameter.isType() || type instanceof TypePattern)) {
        symbol = parameter.isType() ? new Symbol.TypeName(type, false) : new Symbol.Enumerator(type, 0);
      } else if (argument instanceof TemplateArgument.Integral number && !parameter.isType()) {
        HlslType type = parser.elsewhere(parameter.typeAt(), scope, new Body(null), parser.types::type);
        boolean integral =
            type.numeric() instanceof NumericType scalar && scalar.isScalar() && !scalar.kind().isFloat();
        long value = type.equals(NumericType.BOOL) && number.value() != 0 ? 1 : number.value();
        symbol = integral ? new Symbol.Enumerator(type, value) : null;
      }
      if (argument == null || symbol == null) {
        return null;
      }
      all.add(argument);
      if (parameter.name() != null) {
        scope.put(parameter.name(), symbol);
      }
    }
    return given.size() > all.size() ? null : scope;
  }

  private Scope bindOrFail(Template template, List<TemplateArgument> given, List<TemplateArgument> all, int at) {
    Scope scope = bind(template, template.scope(), new ArrayList<>(given), all, at);
    if (scope == null) {
      throw parser.in.error(at, "these arguments do not fit the parameters of the template '" + template + "'");
    }
    return scope;
  }

  /** An instance of a struct or an alias. A struct's members are read when they are first needed. */
  HlslType type(Template template, List<TemplateArgument> given, int at) {
    List<TemplateArgument> all = new ArrayList<>();
    Scope scope = bindOrFail(template, given, all, at);
    Unit.Instance key = new Unit.Instance(template, all);
    HlslType type = unit().typeInstances().get(key);
    if (type == null && template.sort() == Template.Sort.ALIAS) {
      type = within(template.toString(), at, template.start(), scope, parser.types::type);
    } else if (type == null) {
      Struct struct = new Struct(template.toString(), Scope.instance(template.scope()),
          parser.in.token(template.start()).kind() == TokenKind.CLASS);
      struct.setInstanceOf(template, all);
      struct.scope().put(template.name(), new Symbol.TypeName(struct, false));
      unit().unfinished().add(struct);
      announced.add(struct);
      type = struct;
    }
    unit().typeInstances().put(key, type);
    return type;
  }

  Symbol variable(Template template, List<TemplateArgument> given, int at) {
    List<TemplateArgument> all = new ArrayList<>();
    Scope scope = bindOrFail(template, given, all, at);
    Unit.Instance key = new Unit.Instance(template, all);
    if (!unit().variableInstances().containsKey(key)) {
      unit().variableInstances().put(key, within(template.toString(), at, template.start(), scope, () -> {
        parser.declarations.declaration();
        return requireNonNull(scope.find(template.name()));
      }));
    }
    return requireNonNull(unit().variableInstances().get(key));
  }

  /** What an alias stands for where its arguments are patterns. */
  HlslType aliasPattern(Template alias, List<TemplateArgument> given, int at) {
    if (given.size() != alias.parameters().size()) {
      return new TypePattern.Opaque();
    }
    return within(alias.toString(), at, alias.start(), bindOrFail(alias, given, new ArrayList<>(), at), () -> {
      parser.types.setReadsPatterns(true);
      return parser.types.type();
    });
  }

  @Override
  public void completeIfPutOff(Struct struct, int at) {
    if (!announced.contains(struct)) {
      return;
    }
    Template primary = requireNonNull(struct.template());
    Template chosen = primary;
    List<@Nullable TemplateArgument> arguments = new ArrayList<>(struct.templateArguments());
    int best = primary.isDefined() ? 0 : -1;
    for (Template other : unit().companions(primary)) {
      Deduction deduction = new Deduction(other, List.of(), true);
      int rank = Deduction.specificity(other.patterns());
      if (other.sort() == Template.Sort.STRUCT && other.isDefined() && rank > best
          && deduction.matchAll(other.patterns(), struct.templateArguments()) && confirms(other, deduction, struct)) {
        chosen = other;
        best = rank;
        arguments = other.patterns().isEmpty() ? new ArrayList<>(struct.templateArguments()) : deduction.arguments();
      }
    }
    Scope bound = best < 0 ? null : bind(chosen, chosen.scope(), arguments, new ArrayList<>(), at);
    if (bound != null) {
      announced.remove(struct);
      Scope scope = requireNonNull(struct.scope().parent());
      bound.names().forEach(name -> scope.put(name, requireNonNull(bound.find(name))));
      // Errors in the members are errors even if a trial asked for them.
      int trials = parser.messages.suspendTrials();
      try {
        within(struct.toString(), at, chosen.start(), scope, () -> members(struct));
      } finally {
        parser.messages.resumeTrials(trials);
      }
    }
  }

  /** Whether a specialization's arguments, once its parameters are known, really are those of an instance. */
  private boolean confirms(Template special, Deduction deduction, Struct struct) {
    if (special.patterns().isEmpty()) {
      return true;
    }
    return Boolean.TRUE.equals(attempt(() -> {
      Scope scope = bind(special, special.scope(), deduction.arguments(), new ArrayList<>(), special.at());
      return scope != null && struct == type(requireNonNull(struct.template()),
          parser.elsewhere(special.at() + 1, scope, new Body(null), parser.names::arguments), special.at());
    }));
  }

  private List<FunctionDecl> members(Struct struct) {
    parser.in.take();
    struct.setAttributes(parser.annotations.attributes());
    parser.in.take();
    if (parser.in.is(TokenKind.LESS)) {
      parser.names.arguments();
    }
    return parser.structs.members(struct);
  }

  /** Tries something in which an error only means that a template does not apply. */
  private <T> @Nullable T attempt(Supplier<@Nullable T> trial) {
    parser.messages.beginTrial();
    try {
      return trial.get();
    } catch (Messages.TrialFailed | SyntaxError e) {
      return null;
    } finally {
      parser.messages.endTrial();
    }
  }

  @Override
  public @Nullable FunctionDecl declare(Template template, List<@Nullable TemplateArgument> deduced, int at) {
    return attempt(() -> {
      List<TemplateArgument> all = new ArrayList<>();
      Scope scope = bind(template, template.scope(), deduced, all, at);
      Unit.Instance key = new Unit.Instance(template, all);
      if (scope != null && !unit().functionInstances().containsKey(key)) {
        Unit.Unparsed text = signature(template, scope, at);
        unit().functionInstances().put(key, text.declaration());
        if (template.isDefined()) {
          unit().unparsed().put(text.declaration(), text);
        }
      }
      return scope == null ? null : unit().functionInstances().get(key);
    });
  }

  /** The instance that an explicit specialization stands for, if its result fits too. */
  @Nullable
  FunctionDecl declareSpecialized(Template template, List<@Nullable TemplateArgument> deduced, FunctionDecl special,
      int at) {
    List<@Nullable TemplateArgument> arguments = new ArrayList<>(deduced);
    // A parameter that only the result mentions is that result.
    arguments.replaceAll(argument -> argument == null ? special.result() : argument);
    return declare(template, deduced, at) instanceof FunctionDecl instance ? instance
        : declare(template, arguments, at);
  }

  private Unit.Unparsed signature(Template template, Scope scope, int at) {
    return within(template.toString(), at, template.start(), scope, () -> {
      TypeParser.Specifiers specifiers = parser.types.specifiers(parser.annotations.attributes());
      Named named = parser.declarations.declaredName();
      return new Unit.Unparsed(parser.functions.signature(specifiers, named, template.scope(), true), scope,
          parser.in.at());
    });
  }

  @Override
  public void defineIfPutOff(FunctionDecl function, int at) {
    if (unit().definition(function) != null
        || (function.scope().owner() instanceof Struct open && !open.isComplete())) {
      return;
    }
    if (function.instance() && !unit().unparsed().containsKey(function) && !defining.contains(function)) {
      findLaterBody(function, at);
    }
    Unit.Unparsed text = unit().unparsed().remove(function);
    if (text == null) {
      return;
    }
    int trials = parser.messages.suspendTrials();
    defining.add(function);
    try {
      if (function.instance()) {
        within(function.scope().qualify(function.name()), at, text.start(), text.scope(),
            () -> parser.functions.define(function, text));
      } else {
        parser.functions.define(function, text);
      }
    } finally {
      defining.remove(function);
      parser.messages.resumeTrials(trials);
    }
  }

  /** Looks for a body that was written after the template's declaration, or outside its struct. */
  private void findLaterBody(FunctionDecl function, int at) {
    for (Map.Entry<Unit.Instance, FunctionDecl> instance : List.copyOf(unit().functionInstances().entrySet())) {
      for (Template later : instance.getValue() == function ? unit().companions(instance.getKey().template())
          : List.<Template>of()) {
        if (later.isDefined()) {
          Scope scope = bindOrFail(later, instance.getKey().arguments(), new ArrayList<>(), at);
          unit().unparsed().put(function, signature(later, scope, at));
        }
      }
    }
    if (function.scope().owner() instanceof Struct owner && owner.template() instanceof Template primary) {
      for (Template later : unit().companions(primary)) {
        Deduction deduction = new Deduction(later, List.of(), true);
        if (later.sort() == Template.Sort.FUNCTION && later.name().text().equals(function.name())
            && deduction.matchAll(later.patterns(), owner.templateArguments())
            && bind(later, owner.scope(), deduction.arguments(), new ArrayList<>(), at) instanceof Scope scope) {
          Unit.Unparsed text = signature(new Template(later.sort(), later.name(), later.at(), owner.scope(),
              later.parameters(), later.start(), later.patterns(), true), scope, at);
          if (parser.checker.declarations().earlier(later.name(), text.declaration()) == function) {
            unit().unparsed().put(function, text);
          }
        }
      }
    }
    if (!unit().unparsed().containsKey(function)) {
      unit().wanted().putIfAbsent(function, at);
    }
  }

  void defineRemaining() {
    Set<FunctionDecl> tried = new HashSet<>();
    while (!tried.containsAll(unit().wanted().keySet())) {
      new LinkedHashMap<>(unit().wanted()).forEach((function, at) -> {
        if (tried.add(function)) {
          defineIfPutOff(function, at);
        }
      });
    }
  }
}
