package dev.dxilkit.tablegen.lex;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of token. */
public enum Token {
  ASSERT, BIT, BITS, CLASS, CODE, DAG, DEF, DEFM, DEFSET, DEFTYPE, DEFVAR, DUMP, ELSE, FALSE, FIELD, FOREACH, IF, IN,
  INCLUDE, INT, LET, LIST, MULTICLASS, STRING, THEN, TRUE,
  COLON("':'"), SEMICOLON("';'"), COMMA("','"), LESS("'<'"), GREATER("'>'"), EQUALS("'='"), QUESTION("'?'"),
  OPEN_BRACKET("'['"), CLOSE_BRACKET("']'"), OPEN_BRACE("'{'"), CLOSE_BRACE("'}'"), OPEN_PAREN("'('"),
  CLOSE_PAREN("')'"), PASTE("'#'"), DOT("'.'"), ELLIPSIS("'...'"), MINUS("'-'"), PLUS("'+'"),
  NAME("a name"), DAG_NAME("a name with '$'"), OPERATOR("an operator"), INTEGER("an integer"),
  BINARY("a binary number"), STRING_LITERAL("a string"), CODE_BLOCK("a code block"), END("the end of the file");

  /** The keywords come first, up to this one. */
  static final Token LAST_KEYWORD = TRUE;

  private final @Nullable String description;

  Token() {
    this.description = null;
  }

  Token(String description) {
    this.description = description;
  }

  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Words for this token in a message. */
  public String describe() {
    return description != null ? description : "'" + keyword() + "'";
  }
}
