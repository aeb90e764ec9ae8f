package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.check.Body;
import dev.dxilkit.hlsl.check.BuiltinChecker;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.generate.ConstantEvaluator;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenStream;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses and checks one text into a unit. Its parts each know a piece of the grammar, and reach the others here. */
public final class Parser {
  final Cursor in;
  final Messages messages;
  final Checker checker;
  final NameParser names;
  final TypeParser types;
  final AnnotationParser annotations;
  final ExpressionParser expressions;
  final PrimaryParser primaries;
  final StatementParser statements;
  final DeclarationParser declarations;
  final FunctionParser functions;
  final StructParser structs;
  final TemplateParser templates;
  final Instances instances;

  /** The packings are the indices of the tokens that stand for {@code #pragma pack_matrix}. */
  public Parser(TokenStream tokens, List<Integer> packings, Unit unit, Messages messages, Spellings spellings,
      Function<Checker, BuiltinChecker> builtins, Function<Program, ConstantEvaluator> evaluators) {
    this.in = new Cursor(tokens, messages);
    this.messages = messages;
    this.instances = new Instances(this);
    this.checker = new Checker(unit, messages, spellings, instances, builtins, evaluators);
    this.names = new NameParser(this);
    this.types = new TypeParser(this, packings);
    this.annotations = new AnnotationParser(this);
    this.expressions = new ExpressionParser(this);
    this.primaries = new PrimaryParser(this);
    this.statements = new StatementParser(this);
    this.declarations = new DeclarationParser(this);
    this.functions = new FunctionParser(this);
    this.structs = new StructParser(this);
    this.templates = new TemplateParser(this);
  }

  /**
   * Reads whole declarations of a namespace, from one token until another is reached or passed. What it makes of them
   * depends on no later token.
   *
   * @return where it stopped
   */
  public int parse(Scope namespace, int from, int until) {
    in.moveTo(from);
    checker.enter(namespace);
    while (in.at() < until && !in.is(TokenKind.END)) {
      recovering(declarations::declaration);
    }
    return in.at();
  }

  /** Ends the text, by making the instances of templates that were defined only after their use. */
  public void finish() {
    instances.defineRemaining();
  }

  /** Reads one declaration or statement, and after an error passes over the rest of it. */
  void recovering(Runnable piece) {
    Cursor.Mark start = in.mark();
    Scope scope = checker.scope();
    try {
      piece.run();
    } catch (SyntaxError e) {
      checker.enter(scope);
      in.recover(start);
    }
  }

  /** Reads the pieces between braces. */
  void braced(Runnable piece) {
    int open = in.at();
    in.expect(TokenKind.OPEN_BRACE);
    in.descend();
    while (!in.accept(TokenKind.CLOSE_BRACE)) {
      if (in.is(TokenKind.END)) {
        throw messages.fatal(open, "this '{' is not closed");
      }
      recovering(piece);
    }
    in.ascend(1);
  }

  /** Reads something at another token, in another scope, and comes back. */
  <T extends @Nullable Object> T elsewhere(int start, Scope scope, Body body, Supplier<T> reader) {
    Cursor.Mark here = in.mark();
    Scope outerScope = checker.enter(scope);
    Body outerBody = checker.enter(body);
    boolean angled = expressions.setAngled(false);
    boolean patterns = types.setReadsPatterns(false);
    try {
      in.moveTo(start);
      return reader.get();
    } finally {
      in.reset(here);
      checker.enter(outerScope);
      checker.enter(outerBody);
      expressions.setAngled(angled);
      types.setReadsPatterns(patterns);
    }
  }
}
