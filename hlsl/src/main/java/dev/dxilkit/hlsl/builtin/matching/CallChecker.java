package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.builtin.signature.Library;
import dev.dxilkit.hlsl.builtin.signature.Reaching;
import dev.dxilkit.hlsl.builtin.signature.Resolved;
import dev.dxilkit.hlsl.builtin.signature.Signature;
import dev.dxilkit.hlsl.check.BuiltinChecker;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Passing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Checks the built-in expressions of one program. */
public final class CallChecker implements BuiltinChecker {
  private final Checker checker;
  private final Library library;
  private final Subscripts subscripts;

  public CallChecker(Checker checker, Library library) {
    this.checker = checker;
    this.library = library;
    this.subscripts = new Subscripts(checker);
  }

  Checker checker() {
    return checker;
  }

  @Override
  public boolean isFunction(String name) {
    return library.has(null, name);
  }

  @Override
  public Iterable<String> functionNames() {
    return library.names(null);
  }

  @Override
  public @Nullable Match match(String name, int at, List<TemplateArgument> explicit, List<Expr> arguments) {
    return match(new CallText(null, name, at, explicit, arguments));
  }

  private @Nullable Match match(CallText text) {
    for (Signature signature : library.named(text.name())) {
      if (signature.belongsTo(text.owner()) && (signature.takes(text.arguments().size()) || signature.isRefused())) {
        Deduction deduction = new Deduction(this, signature, text);
        if (deduction.succeeds()) {
          return deduction;
        }
      }
    }
    return null;
  }

  @Override
  public void explainMismatch(String name, int at, List<TemplateArgument> explicit, List<Expr> arguments) {
    explainMismatch(new CallText(null, name, at, explicit, arguments));
  }

  private void explainMismatch(CallText text) {
    StringJoiner given = new StringJoiner(", ", "(", ")");
    for (Expr argument : text.arguments()) {
      given.add(argument.type().toString());
    }
    List<Messages.Note> notes = new ArrayList<>();
    for (Signature signature : library.named(text.name())) {
      if (signature.belongsTo(text.owner())) {
        notes.add(new Messages.Note(text.at(), "there is " + signature + legend(signature)));
      }
    }
    String subject = text.owner() == null ? text.name() : text.owner() + "::" + text.name();
    checker.messages().error(text.at(), "no overload of '" + subject + "' takes " + given,
        notes.toArray(new Messages.Note[0]));
  }

  /** Says what the sets of types that convert nothing stand for. */
  private static String legend(Signature signature) {
    Set<String> sets = new TreeSet<>();
    for (HlslOverload.Parameter parameter : signature.overload().parameters()) {
      HlslValue.Components components = parameter.type().components();
      if (components.strict() && components.members().size() > 1) {
        sets.add(components.name() + " is " + String.join(" or ", components.members()));
      }
    }
    return sets.isEmpty() ? "" : ", where " + String.join(" and ", sets);
  }

  @Override
  public Expr method(Expr object, String name, int at, List<TemplateArgument> explicit, List<Expr> arguments) {
    CallText text = new CallText(object, name, at, explicit, arguments);
    Match match = match(text);
    if (match != null) {
      return match.call();
    }
    if (library.has(text.owner(), name)) {
      explainMismatch(text);
    } else {
      List<String> methods = library.names(text.owner());
      checker.messages().error(at, "'" + object.type() + "' has no method '" + name + "'", methods.isEmpty()
          ? new Messages.Note[0]
          : new Messages.Note[] {new Messages.Note(at, "its methods are " + String.join(", ", methods))});
    }
    return new Expr.Invalid(at);
  }

  /** Makes the call of an overload that takes the arguments. */
  Expr finish(CallText text, Resolved resolved, HlslType result) {
    Signature signature = resolved.signature();
    String problem = CallRules.problem(checker.dialect(), text, resolved, result);
    if (problem != null) {
      checker.messages().error(text.at(), problem);
      return new Expr.Invalid(text.at());
    }
    List<Expr> arguments = new ArrayList<>(text.arguments().size() + 1);
    if (text.object() != null) {
      arguments.add(text.object());
      if (signature.expansion() == HlslExpansion.SET_SHADER_TABLE_INDEX) {
        checker.requireWritable(text.object());
      }
    }
    for (int i = 0; i < text.arguments().size() && !signature.isRefused(); i++) {
      Expr argument = text.arguments().get(i);
      if (signature.parameter(i).passing().writes()) {
        checker.requireWritable(argument);
        arguments.add(argument);
      } else {
        arguments.add(checker.convert(argument, resolved.parameterTypes().get(i)));
      }
    }
    if (signature.expansion() == HlslExpansion.SELECT) {
      // As an operator, a choice between literals takes its type from its use.
      return new Expr.Conditional(result, text.at(), arguments.get(0), arguments.get(1), arguments.get(2), false);
    }
    if (signature.isPrintf()) {
      for (Expr argument : text.arguments()) {
        arguments.add(argument.type().numeric() == null ? argument : checker.concrete(argument));
      }
    }
    ObjectKind owner = text.owner();
    Expr.Access access = owner != null && signature.result().passing() == Passing.IN_PLACE ? Subscripts.access(owner)
        : Expr.Access.VALUE;
    return new Expr.Builtin(result, text.at(), resolved, arguments, access);
  }

  @Override
  public Expr member(Expr object, String name, int at) {
    return subscripts.member(object, name, at);
  }

  @Override
  public Expr subscript(Expr object, Expr index, int at) {
    return subscripts.subscript(object, index, at);
  }

  @Override
  public Expr contents(Expr view) {
    return new Expr.Builtin(((ObjectType) view.type()).element(), view.at(), Reaching.CONTENTS, List.of(view),
        Expr.Access.READ_ONLY);
  }

  @Override
  public HlslType objectType(ObjectKind kind, List<TemplateArgument> arguments, int at) {
    String problem = ObjectTypes.problem(checker.dialect(), kind, arguments);
    if (problem != null && !arguments.contains(PlainType.INVALID)) {
      checker.messages().error(at, problem);
    }
    return problem == null ? ObjectTypes.of(kind, arguments) : PlainType.INVALID;
  }
}
