package dev.dxilkit.hlsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.options.WarningOptions.Level;
import dev.dxilkit.hlsl.text.Lexer;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Origin;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Obeys the pragmas that DXC knows. Others are for other compilers, and DXC passes over them too. */
final class Pragmas {
  private final Preprocessor preprocessor;
  private final Messages messages;
  private final List<WarningOptions> savedWarnings = new ArrayList<>();
  private final Map<Token, List<@Nullable Macro>> savedMacros = new HashMap<>();
  /** The indices of the tokens that {@code pack_matrix} left. */
  final List<Integer> packings = new ArrayList<>();

  Pragmas(Preprocessor preprocessor) {
    this.preprocessor = preprocessor;
    this.messages = preprocessor.messages;
  }

  /** {@code _Pragma("...")}. */
  void readOperator(TokenList argument, Origin origin, int position) {
    if (argument.size() != 1 || argument.token(0).kind() != TokenKind.STRING) {
      messages.error(origin, position, "_Pragma takes one string");
      return;
    }
    Token[] tokens =
        Lexer.lex(preprocessor.spellings, Literals.text(argument.token(0).text()).getBytes(UTF_8)).tokens();
    TokenList line = new TokenList(tokens.length);
    for (int i = 0; i < tokens.length - 1; i++) {
      line.add(tokens[i], position, origin);
    }
    read(line);
  }

  /** Reads the tokens after {@code #pragma}. */
  void read(TokenList line) {
    switch (text(line, 0)) {
      case "once" -> preprocessor.includeOnce();
      case "pack_matrix" -> packMatrix(preprocessor.expander.expand(line));
      case "message" -> message(preprocessor.expander.expand(line));
      case "dxc", "clang", "GCC" -> diagnostic(line);
      case "push_macro", "pop_macro" -> saveOrRestore(line);
      default -> {
        // Among them is FXC's `warning`, whose numbers mean nothing here.
      }
    }
  }

  private static String text(TokenList line, int index) {
    return index < line.size() ? line.token(index).text() : "";
  }

  private static boolean isString(TokenList line, int index) {
    return index < line.size() && line.token(index).kind() == TokenKind.STRING;
  }

  private void packMatrix(TokenList line) {
    boolean rows = text(line, 2).equals("row_major");
    if (line.size() != 4 || !text(line, 1).equals("(") || !(rows || text(line, 2).equals("column_major"))) {
      messages.error(line.origin(0), line.position(0), "pack_matrix takes (row_major) or (column_major)");
      return;
    }
    packings.add(preprocessor.out.size());
    preprocessor.out.add(preprocessor.spellings.of(rows ? TokenKind.PACK_ROWS : TokenKind.PACK_COLUMNS),
        line.position(0), line.origin(0));
  }

  private void message(TokenList line) {
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < line.size(); i++) {
      text.append(isString(line, i) ? Literals.text(text(line, i)) : "");
    }
    messages.warning("#pragma-messages", Level.NEVER_ERROR, line.origin(0), line.position(0), text.toString());
  }

  private void diagnostic(TokenList line) {
    String action = text(line, 1).equals("diagnostic") ? text(line, 2) : "";
    if (action.equals("push")) {
      savedWarnings.add(messages.options());
    } else if (action.equals("pop") && !savedWarnings.isEmpty()) {
      messages.setOptions(savedWarnings.removeLast());
    } else if (isString(line, 3) && text(line, 3).startsWith("\"-W") && !action.isEmpty()) {
      Level level =
          action.equals("ignored") ? Level.IGNORED : action.equals("warning") ? Level.NEVER_ERROR : Level.ERROR;
      messages.setOptions(messages.options().with(Literals.text(text(line, 3)).substring(2), level));
    }
  }

  private void saveOrRestore(TokenList line) {
    if (!isString(line, 2)) {
      messages.error(line.origin(0), line.position(0), text(line, 0) + " takes a macro's name in quotes");
      return;
    }
    for (Token name : Lexer.lex(preprocessor.spellings, Literals.text(text(line, 2)).getBytes(UTF_8)).tokens()) {
      List<@Nullable Macro> saved = savedMacros.computeIfAbsent(name, unused -> new ArrayList<>());
      if (text(line, 0).equals("push_macro")) {
        saved.add(preprocessor.macros.get(name));
      } else if (!saved.isEmpty()) {
        preprocessor.macros.put(name, saved.removeLast());
      }
    }
  }
}
