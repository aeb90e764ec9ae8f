package dev.dxilkit.hlsl.check;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.BitField;
import dev.dxilkit.hlsl.model.BufferBlock;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Stmt;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Uses;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares variables, fields and functions. */
public final class Declarations {
  /** The scalars in one variable. Constant buffers hold 16,384 at most, and group-shared memory half as many. */
  private static final int MOST_SCALARS = 1 << 22;

  private final Checker checker;

  Declarations(Checker checker) {
    this.checker = checker;
  }

  /** Declares a variable in the current scope, before its initializer is read. */
  public Variable variable(Declarator declarator, @Nullable BufferBlock block) {
    Scope scope = checker.scope();
    boolean member = scope.owner() != null;
    boolean local = !member && !scope.isNamespace();
    ModifierRules.check(checker.messages(), declarator.modifiers(),
        local ? ModifierRules.Site.LOCAL : ModifierRules.Site.GLOBAL, declarator.at());
    Storage storage = declarator.has(Modifier.GROUPSHARED) ? Storage.GROUP_SHARED
        : declarator.has(Modifier.STATIC) || declarator.type() == PlainType.STRING ? Storage.STATIC
            : local ? Storage.LOCAL : Storage.UNIFORM;
    Variable variable = checked(declarator).variable(scope, storage);
    if (storage == Storage.GROUP_SHARED && declarator.type().hasObject()) {
      checker.error(declarator.at(), "group-shared memory cannot hold the objects of '" + declarator.type() + "'");
    }
    if (local && declarator.annotations() != Annotations.NONE) {
      checker.error(declarator.annotations().at(), "a local variable has no semantic, register or offset");
    }
    if (storage == Storage.LOCAL) {
      checker.body().add(variable);
    } else {
      checker.unit().globals().add(variable);
    }
    if (storage == Storage.UNIFORM && block != null) {
      variable.setBlock(block);
      block.variables().add(variable);
    }
    checker.names().declare(scope, requireNonNull(declarator.name()), declarator.at(), variable);
    return variable;
  }

  /** The declarator, or one of the invalid type if nothing can have its type. */
  private Declarator checked(Declarator declarator) {
    warnOfPromotion(declarator);
    HlslType type = declarator.type();
    if (type.innermost() == PlainType.VOID) {
      checker.error(declarator.at(), "only a function can be of type void");
    } else if (checker.requireComplete(type, declarator.at())) {
      if (type.innermost() instanceof ObjectType || type.leafCount() <= MOST_SCALARS) {
        return declarator;
      }
      checker.error(declarator.at(), "'" + type + "' has more than the limit of " + MOST_SCALARS + " scalars");
    }
    return declarator.withType(PlainType.INVALID);
  }

  /** Checks a variable that has no initializer. */
  public void leaveUninitialized(Variable variable) {
    if (variable.type() instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED
        && !(variable.storage() == Storage.UNIFORM && array.hasObject())) {
      checker.error(variable.at(), "the array '" + variable + "' needs a length or an initializer");
    } else if (variable.has(Modifier.CONST) && variable.storage() == Storage.LOCAL
        && variable.type().numeric() != null) {
      checker.error(variable.at(), "the constant '" + variable + "' needs an initializer");
    } else if (variable.scope().owner() != null) {
      checker.unit().unfinished().add(variable);
    }
  }

  /** Gives a variable that is not local the value that it starts with. */
  public void initialize(Variable variable, Expr value, Uses uses) {
    if (variable.storage() == Storage.GROUP_SHARED) {
      checker.messages().warning("ignored-initializer", value.at(), "group-shared memory starts undefined, whatever "
          + "its initializer is");
    } else {
      variable.setInitializer(value, uses);
    }
  }

  /** The statement that gives a static variable in a function its value, the first time that it is reached. */
  public Stmt initializeOnce(Variable variable, Expr value) {
    int at = variable.at();
    Variable done =
        Variable.implicit(variable.name() + ".done", at, variable.scope(), NumericType.BOOL, Storage.STATIC);
    checker.unit().globals().add(done);
    checker.body().noteWrite(done);
    checker.body().noteWrite(variable);
    Expr flag = checker.names().reference(done, at);
    return new Stmt.If(at, Stmt.Hint.NONE, flag, Stmt.EMPTY, new Stmt.Block(List.of(
        new Stmt.Evaluate(new Expr.Assign(NumericType.BOOL, at, flag, new Expr.Literal(NumericType.BOOL, at, 1))),
        new Stmt.Evaluate(new Expr.Assign(variable.type(), at, checker.names().reference(variable, at), value)))));
  }

  public Variable parameter(Declarator declarator) {
    ModifierRules.check(checker.messages(), declarator.modifiers(), ModifierRules.Site.PARAMETER, declarator.at());
    if (declarator.type().innermost() == PlainType.VOID) {
      checker.error(declarator.at(), "a parameter cannot be of type void");
    }
    warnOfPromotion(declarator);
    return declarator.variable(checker.scope(), Storage.PARAMETER);
  }

  private void warnOfPromotion(Declarator declarator) {
    if (declarator.type().innermost() instanceof NumericType type
        && (type.kind() == ScalarKind.MIN10FLOAT || type.kind() == ScalarKind.MIN12INT)) {
      checker.messages().warning("conversion", declarator.at(), "DXIL has no '" + type.kind() + "', and uses 16 bits");
    }
  }

  public void field(Struct owner, Declarator declarator) {
    ModifierRules.check(checker.messages(), declarator.modifiers(), ModifierRules.Site.FIELD, declarator.at());
    if (declarator.type() instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED) {
      checker.error(declarator.at(), "an array in a struct needs a length");
    } else if (!declarator.annotations().registers().isEmpty()) {
      checker.error(declarator.annotations().at(), "a field cannot have a register");
    }
    owner.fields().add(checked(declarator).variable(owner.scope(), Storage.FIELD));
    checker.names().declare(owner.scope(), requireNonNull(declarator.name()), declarator.at(),
        new Symbol.Member(owner, owner.fields().size() - 1, null));
  }

  /**
   * Declares a bit-field. As with Microsoft's compilers, it shares the word before it if that has its size and room.
   *
   * @param used the bits taken of the last field, or 0 if that is no such word
   * @return the bits that are taken now
   */
  public int bitField(Struct owner, Declarator declarator, long width, int used) {
    if (!(declarator.type().numeric() instanceof NumericType type) || !type.isScalar() || type.kind().isFloat()) {
      checker.error(declarator.at(),
          "a bit-field must be an integer or an enumerator, not '" + declarator.type() + "'");
      return 0;
    }
    ScalarKind kind = type.kind() == ScalarKind.BOOL ? ScalarKind.UINT : type.kind();
    if (width < (declarator.name() == null ? 0 : 1) || width > kind.precision()) {
      checker.error(declarator.at(), "a bit-field of type '" + type + "' cannot have " + width + " bits");
      return 0;
    }
    if (declarator.annotations() != Annotations.NONE) {
      checker.error(declarator.at(), "a bit-field cannot have a semantic, a register or an offset");
    }
    List<Variable> fields = owner.fields();
    boolean shares = used > 0 && used + width <= kind.precision()
        && ((NumericType) fields.getLast().type()).kind().precision() == kind.precision();
    if (!shares && width > 0) {
      fields.add(declarator.withType(NumericType.of(kind)).variable(owner.scope(), Storage.FIELD));
    }
    int offset = shares ? used : 0;
    if (declarator.name() != null) {
      BitField bits = new BitField(declarator.text(), declarator.type(), offset, (int) width);
      fields.getLast().addBitField(bits);
      checker.names().declare(owner.scope(), declarator.name(), declarator.at(),
          new Symbol.Member(owner, fields.size() - 1, bits));
    }
    return width == 0 ? 0 : offset + (int) width;
  }

  /** The function of a scope that has a declaration's name and parameters, if there is one yet. */
  public @Nullable FunctionDecl earlier(Token name, FunctionDecl function) {
    if (checker.unit().find(function.scope(), name) instanceof Symbol.Overloads overloads) {
      for (FunctionDecl other : overloads.functions()) {
        if (other.scope() == function.scope() && haveSameParameters(other, function)) {
          return other;
        }
      }
    }
    return null;
  }

  private static boolean haveSameParameters(FunctionDecl one, FunctionDecl other) {
    boolean same = one.parameters().size() == other.parameters().size()
        && one.has(Modifier.CONST_METHOD) == other.has(Modifier.CONST_METHOD);
    for (int i = 0; same && i < one.parameters().size(); i++) {
      Variable first = one.parameters().get(i);
      Variable second = other.parameters().get(i);
      same = first.type().equals(second.type())
          && NumericType.spelling(first.type()) == NumericType.spelling(second.type())
          && first.isOut() == second.isOut()
          && first.has(Modifier.GROUPSHARED) == second.has(Modifier.GROUPSHARED);
    }
    return same;
  }

  /** Declares a function, and gives its first declaration. */
  public FunctionDecl function(Token name, FunctionDecl function) {
    ModifierRules.check(checker.messages(), function.modifiers(), ModifierRules.Site.FUNCTION, function.at());
    FunctionDecl first = earlier(name, function);
    if (first == null) {
      add(function.scope(), name, function.at(), new Symbol.Overloads(List.of(function), List.of()));
      if (function.owner() == null && !function.instance()) {
        checker.unit().functions().add(function);
      }
      return function;
    }
    if (!first.result().equals(function.result())) {
      checker.error(function.at(), "'" + name + "' cannot be overloaded by its result alone",
          new Messages.Note(first.at(), "there is " + first));
    }
    return first;
  }

  /** Adds functions or function templates to those of a name. */
  public void add(Scope scope, Token name, int at, Symbol.Overloads more) {
    if (checker.unit().find(scope, name) instanceof Symbol.Overloads some) {
      checker.unit().put(scope, name, Names.union(some, more));
    } else {
      checker.names().declare(scope, name, at, more);
    }
  }
}
