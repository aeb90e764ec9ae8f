package dev.dxilkit.hlsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.hlsl.text.Lexer;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Origin;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import dev.dxilkit.hlsl.text.TokenSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands macros. Tokens that wait to be read again are a stack, on which an end token closes each expansion. */
final class Expander {
  private static final int DEEPEST_ARGUMENTS = 256;

  private final Preprocessor preprocessor;
  private final Macros macros;
  private final Spellings spellings;
  private final Messages messages;
  private final boolean expandsBeforePasting;
  private final TokenList pending = new TokenList(256);
  private final List<Macro> open = new ArrayList<>();
  private int depth;
  private int counter;
  private boolean inCondition;

  Expander(Preprocessor preprocessor, boolean expandsBeforePasting) {
    this.preprocessor = preprocessor;
    this.macros = preprocessor.macros;
    this.spellings = preprocessor.spellings;
    this.messages = preprocessor.messages;
    this.expandsBeforePasting = expandsBeforePasting;
  }

  /** Expands the macro that is next in a file, with whatever of the file it takes as arguments. */
  void expandNext(Reading file, TokenSink out) {
    int floor = pending.size();
    pending.add(file.tokens[file.at], file.position(file.at), file.origin);
    file.at++;
    drain(floor, file, out);
  }

  /** Expands some tokens, with nothing after them. */
  TokenList expand(TokenList tokens) {
    if (macros.firstIn(tokens.array(), 0, tokens.size()) == tokens.size()) {
      return tokens;
    }
    if (++depth > DEEPEST_ARGUMENTS) {
      throw preprocessor.fatal(tokens.origin(0), tokens.position(0),
          "macros' arguments are nested deeper than the limit of " + DEEPEST_ARGUMENTS);
    }
    int floor = pending.size();
    push(tokens);
    TokenList out = new TokenList(tokens.size() + 8);
    drain(floor, null, out);
    depth--;
    return out;
  }

  /** The same for an {@code #if}, where the operand of {@code defined} stays as it is. */
  TokenList expandCondition(TokenList tokens) {
    inCondition = true;
    TokenList expanded = expand(tokens);
    inCondition = false;
    return expanded;
  }

  private void push(TokenList tokens) {
    for (int i = tokens.size() - 1; i >= 0; i--) {
      pending.add(tokens.token(i), tokens.position(i), tokens.origin(i));
    }
  }

  /** Closes the expansions that have been read to their ends, and tells whether a token waits above the floor. */
  private boolean hasPending(int floor) {
    while (pending.size() > floor && pending.token(pending.size() - 1).kind() == TokenKind.END) {
      pending.truncate(pending.size() - 1);
      open.removeLast().active = false;
    }
    return pending.size() > floor;
  }

  private void drain(int floor, @Nullable Reading file, TokenSink out) {
    while (hasPending(floor)) {
      int top = pending.size() - 1;
      Token name = pending.token(top);
      int position = pending.position(top);
      Origin origin = pending.origin(top);
      pending.truncate(top);
      Macro macro = macros.get(name);
      if (macro == null || (position & TokenList.INERT) != 0 || (inCondition && isTested((TokenList) out))) {
        out.add(name, position, origin);
      } else if (macro.active || macro.special == Macro.Special.HAS_INCLUDE) {
        out.add(name, position | TokenList.INERT, origin);
      } else if (macro.parameters == null) {
        replace(macro, List.of(), new Origin.Expansion(macro.source, name, origin, position));
      } else if (opensArguments(floor, file)) {
        Origin.Expansion use = new Origin.Expansion(macro.source, name, origin, position);
        List<TokenList> arguments = arguments(macro, use, floor, file);
        if (arguments != null) {
          replace(macro, arguments, use);
        }
      } else {
        out.add(name, position, origin);
      }
    }
  }

  /** Whether the next token is the operand of {@code defined}. */
  private static boolean isTested(TokenList out) {
    int last = out.size() - 1;
    last -= last >= 0 && out.token(last).kind() == TokenKind.OPEN_PAREN ? 1 : 0;
    return last >= 0 && out.token(last).text().equals("defined");
  }

  private boolean opensArguments(int floor, @Nullable Reading file) {
    if (hasPending(floor)) {
      return pending.token(pending.size() - 1).kind() == TokenKind.OPEN_PAREN;
    }
    return file != null && file.tokens[file.at].kind() == TokenKind.OPEN_PAREN;
  }

  /** Reads from the opening parenthesis to the closing one. Gives null after an error. */
  private @Nullable List<TokenList> arguments(Macro macro, Origin.Expansion use, int floor, @Nullable Reading file) {
    int wanted = requireNonNull(macro.parameters).size();
    List<TokenList> arguments = new ArrayList<>(wanted);
    TokenList argument = new TokenList(8);
    for (int nesting = 0; arguments.isEmpty() || nesting > 0;) {
      if (!moveNext(floor, file, argument)) {
        messages.error(use.user(), use.useOffset(), "the arguments of the macro '" + use.macro() + "' are not closed");
        return null;
      }
      TokenKind kind = argument.token(argument.size() - 1).kind();
      nesting += kind == TokenKind.OPEN_PAREN ? 1 : kind == TokenKind.CLOSE_PAREN ? -1 : 0;
      if (kind == TokenKind.OPEN_PAREN && nesting == 1) {
        argument.truncate(0);
      } else if (nesting == 0
          || (kind == TokenKind.COMMA && nesting == 1 && !(macro.variadic && arguments.size() == wanted - 1))) {
        argument.truncate(argument.size() - 1);
        arguments.add(argument);
        argument = new TokenList(8);
      }
    }
    if (macro.variadic && arguments.size() == wanted - 1) {
      arguments.add(argument);
    }
    if (arguments.size() != wanted && (wanted > 0 || arguments.size() > 1 || arguments.getFirst().size() > 0)) {
      messages.error(use.user(), use.useOffset(),
          "the macro '" + use.macro() + "' takes " + wanted + " arguments, not " + arguments.size());
      return null;
    }
    return arguments;
  }

  private boolean moveNext(int floor, @Nullable Reading file, TokenList out) {
    if (hasPending(floor)) {
      int top = pending.size() - 1;
      boolean inert = macros.get(pending.token(top)) instanceof Macro macro && macro.active;
      out.add(pending.token(top), pending.position(top) | (inert ? TokenList.INERT : 0), pending.origin(top));
      pending.truncate(top);
      return true;
    }
    if (file == null || !preprocessor.reachText(file, true)) {
      return false;
    }
    out.add(file.tokens[file.at], file.position(file.at), file.origin);
    file.at++;
    return true;
  }

  private void replace(Macro macro, List<TokenList> arguments, Origin.Expansion use) {
    TokenList body = macro.special == Macro.Special.NONE ? substitute(macro, arguments, use)
        : compute(macro.special, arguments, use);
    preprocessor.spend(body.size() + 1, use.user(), use.useOffset());
    if (body.size() > 0) {
      body.setPosition(0, (body.position(0) & ~TokenList.SPACED) | (use.useOffset() & TokenList.SPACED));
    }
    macro.active = true;
    open.add(macro);
    pending.add(spellings.of(TokenKind.END), 0, use);
    push(body);
  }

  private TokenList compute(Macro.Special special, List<TokenList> arguments, Origin.Expansion use) {
    TokenList result = new TokenList(1);
    Place place = Messages.place(use, 0);
    if (special == Macro.Special.PRAGMA) {
      preprocessor.pragmas.readOperator(expand(arguments.getFirst()), use.user(), use.useOffset());
    } else if (special == Macro.Special.FILE) {
      result.add(spellings.intern(TokenKind.STRING, Literals.quote(place.source().name())), use.useOffset(),
          use.user());
    } else {
      int number = special == Macro.Special.LINE ? place.line() : counter++;
      result.add(spellings.intern(TokenKind.NUMBER, Integer.toString(number)), use.useOffset(), use.user());
    }
    return result;
  }

  private TokenList substitute(Macro macro, List<TokenList> arguments, Origin.Expansion use) {
    TokenList body = new TokenList(macro.end - macro.start + 8);
    @Nullable TokenList[] expanded = new TokenList[arguments.size()];
    // Where the operand before a ## starts; an empty one leaves nothing to paste to.
    int operand = 0;
    for (int at = macro.start; at < macro.end; at++) {
      boolean pastes = macro.is(at, TokenKind.PASTE);
      at += pastes ? 1 : 0;
      int first = body.size();
      int position = macro.file.positions()[at];
      int parameter = macro.parameterAt(at);
      if (macro.is(at, TokenKind.HASH) && macro.parameterAt(at + 1) >= 0) {
        body.add(stringize(arguments.get(macro.parameterAt(++at)), use), position, use);
      } else if (parameter < 0) {
        body.add(macro.file.tokens()[at], position, use);
      } else {
        TokenList argument = arguments.get(parameter);
        if (expandsBeforePasting || !(pastes || macro.is(at + 1, TokenKind.PASTE))) {
          argument = expanded[parameter] instanceof TokenList known ? known : expand(argument);
          expanded[parameter] = argument;
        }
        preprocessor.spend(argument.size(), use.user(), use.useOffset());
        body.addAll(argument);
        if (argument.size() > 0) {
          body.setPosition(first, (body.position(first) & ~TokenList.SPACED) | (position & TokenList.SPACED));
        }
      }
      if (!pastes) {
        operand = first;
      } else if (macro.variadic && parameter == arguments.size() - 1 && macro.is(at - 2, TokenKind.COMMA)) {
        // GNU's `, ## __VA_ARGS__` drops the comma before no arguments.
        body.truncate(body.size() == first ? first - 1 : body.size());
      } else if (first > operand && body.size() > first) {
        paste(body, first, use);
      }
    }
    return body;
  }

  private Token stringize(TokenList argument, Origin.Expansion use) {
    String text = argument.spelling();
    preprocessor.spend(text.length(), use.user(), use.useOffset());
    return spellings.intern(TokenKind.STRING, Literals.quote(text));
  }

  /**
   * Joins a token to the one before it. Two that do not make one token stay apart, as Microsoft's compilers have it.
   */
  private void paste(TokenList body, int right, Origin.Expansion use) {
    String text = body.token(right - 1).text() + body.token(right).text();
    preprocessor.spend(text.length(), use.user(), use.useOffset());
    Token[] lexed = Lexer.lex(spellings, text.getBytes(UTF_8)).tokens();
    if (lexed.length == 2) {
      body.merge(right - 1, lexed[0]);
    }
  }
}
