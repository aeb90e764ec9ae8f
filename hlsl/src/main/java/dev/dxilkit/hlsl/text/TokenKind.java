package dev.dxilkit.hlsl.text;

/** What a token is. Keywords and punctuators have one spelling each. */
public enum TokenKind {
  END(""), IDENTIFIER(""), NUMBER(""), STRING(""), CHARACTER(""),
  /** A byte or an unclosed quote that belongs to no token. */
  STRAY(""),
  /** What {@code #pragma pack_matrix} leaves for the parser. */
  PACK_ROWS("#pragma pack_matrix(row_major)"), PACK_COLUMNS("#pragma pack_matrix(column_major)"),

  OPEN_PAREN("("), CLOSE_PAREN(")"), OPEN_BRACKET("["), CLOSE_BRACKET("]"), OPEN_BRACE("{"), CLOSE_BRACE("}"),
  DOT("."), ELLIPSIS("..."), COMMA(","), SEMICOLON(";"), COLON(":"), SCOPE("::"), QUESTION("?"), ARROW("->"),
  HASH("#"), PASTE("##"), PLUS("+"), MINUS("-"), STAR("*"), SLASH("/"), PERCENT("%"), AMPERSAND("&"), BAR("|"),
  CARET("^"), TILDE("~"), BANG("!"), LESS("<"), GREATER(">"), SHIFT_LEFT("<<"), SHIFT_RIGHT(">>"), LESS_EQUAL("<="),
  GREATER_EQUAL(">="), EQUAL("=="), NOT_EQUAL("!="), AND("&&"), OR("||"), INCREMENT("++"), DECREMENT("--"),
  ASSIGN("="), PLUS_ASSIGN("+="), MINUS_ASSIGN("-="), STAR_ASSIGN("*="), SLASH_ASSIGN("/="), PERCENT_ASSIGN("%="),
  AMPERSAND_ASSIGN("&="), BAR_ASSIGN("|="), CARET_ASSIGN("^="), SHIFT_LEFT_ASSIGN("<<="), SHIFT_RIGHT_ASSIGN(">>="),

  BREAK("break"), CASE("case"), CBUFFER("cbuffer"), CLASS("class"), CONTINUE("continue"), DEFAULT("default"),
  DISCARD("discard"), DO("do"), ELSE("else"), ENUM("enum"), FALSE("false"), FOR("for"), IF("if"),
  INTERFACE("interface"), NAMESPACE("namespace"), OPERATOR("operator"), PACKOFFSET("packoffset"),
  REGISTER("register"), RETURN("return"), SIZEOF("sizeof"), STATIC_ASSERT("_Static_assert"), STRUCT("struct"),
  SWITCH("switch"), TBUFFER("tbuffer"), TEMPLATE("template"), THIS("this"), TRUE("true"), TYPENAME("typename"),
  UNSIGNED("unsigned"), USING("using"), VOID("void"), WHILE("while");

  private final String spelling;

  TokenKind(String spelling) {
    this.spelling = spelling;
  }

  /** The only spelling; empty for a kind that has many. */
  public String spelling() {
    return spelling;
  }

  /** Whether this is an identifier or a keyword, either of which can name a macro. */
  public boolean isWord() {
    return this == IDENTIFIER || compareTo(BREAK) >= 0;
  }

  /** How tightly a binary operator binds, from 1 for {@code ||}; 0 for any other token. */
  public int precedence() {
    return switch (this) {
      case OR -> 1;
      case AND -> 2;
      case BAR -> 3;
      case CARET -> 4;
      case AMPERSAND -> 5;
      case EQUAL, NOT_EQUAL -> 6;
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL -> 7;
      case SHIFT_LEFT, SHIFT_RIGHT -> 8;
      case PLUS, MINUS -> 9;
      case STAR, SLASH, PERCENT -> 10;
      default -> 0;
    };
  }
}
