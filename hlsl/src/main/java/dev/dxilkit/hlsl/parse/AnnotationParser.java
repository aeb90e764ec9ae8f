package dev.dxilkit.hlsl.parse;

import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.text.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads attributes in square brackets, and what follows a declarator after colons. */
final class AnnotationParser {
  /** The attributes that DXC knows. It passes over others with a warning, so they can mean nothing. */
  private static final Set<String> KNOWN = Set.of("allow_uav_condition", "branch", "call", "fastopt", "flatten",
      "forcecase", "loop", "unroll", "clipplanes", "domain", "earlydepthstencil", "instance", "maxtessfactor",
      "numthreads", "groupsharedlimit", "rootsignature", "outputcontrolpoints", "outputtopology", "partitioning",
      "patchconstantfunc", "maxvertexcount", "shader", "experimental", "raypayload", "wavesensitive", "wavesize",
      "waveopsincludehelperlanes", "maybe_unused", "nodelaunch", "nodeisprogramentry", "nodeid",
      "nodelocalrootargumentstableindex", "nodeshareinputof", "nodedispatchgrid", "nodemaxdispatchgrid",
      "nodemaxrecursiondepth", "nodetrackrwinputsharing", "maxrecords", "maxrecordssharedwith", "allowsparsenodes",
      "nodearraysize", "unboundedsparsenodes", "noinline", "nodiscard");
  private static final int ROW_BYTES = 16;

  private final Parser parser;
  private final Cursor in;
  private final Checker checker;

  AnnotationParser(Parser parser) {
    this.parser = parser;
    this.in = parser.in;
    this.checker = parser.checker;
  }

  List<Attribute> attributes() {
    if (!in.is(TokenKind.OPEN_BRACKET)) {
      return List.of();
    }
    List<Attribute> attributes = new ArrayList<>(2);
    while (in.accept(TokenKind.OPEN_BRACKET)) {
      boolean doubled = in.accept(TokenKind.OPEN_BRACKET);
      while (in.kind().isWord()) {
        attribute(attributes);
        in.accept(TokenKind.COMMA);
      }
      in.expect(TokenKind.CLOSE_BRACKET);
      if (doubled) {
        in.expect(TokenKind.CLOSE_BRACKET);
      }
    }
    return attributes;
  }

  private void attribute(List<Attribute> attributes) {
    int at = in.at();
    String written = in.take().text();
    String name = written.toLowerCase(Locale.ROOT);
    if (in.accept(TokenKind.SCOPE)) {
      written += "::" + in.take();
      name = written;
    }
    if (KNOWN.contains(name) && !parser.types.readsPatterns()) {
      attributes.add(new Attribute(name, at, in.is(TokenKind.OPEN_PAREN) ? arguments(name) : List.of()));
      return;
    }
    // Those of Vulkan are for SPIR-V alone.
    if (!KNOWN.contains(name) && !name.startsWith("vk::")) {
      parser.messages.warning("unknown-attributes", at, "there is no attribute '" + written + "'"
          + Suggestions.didYouMean(name, KNOWN));
    }
    if (in.is(TokenKind.OPEN_PAREN)) {
      in.skipGroup();
    }
  }

  private List<Expr> arguments(String name) {
    in.take();
    if (name.equals("maxrecordssharedwith")) {
      Expr other = new Expr.Text(in.at(), in.identifier("a parameter's name").text());
      in.expect(TokenKind.CLOSE_PAREN);
      return List.of(other);
    }
    List<Expr> arguments = new ArrayList<>();
    for (Expr argument : parser.expressions.arguments()) {
      arguments.add(checker.constant(argument) instanceof Expr.Literal value ? value : argument);
    }
    return arguments;
  }

  /** Reads semantics, registers, offsets and a payload's accesses. */
  Annotations annotations() {
    if (!in.is(TokenKind.COLON)) {
      return Annotations.NONE;
    }
    int first = in.at() + 1;
    String semantic = "";
    int offset = -1;
    List<Annotations.Register> registers = new ArrayList<>(1);
    List<Annotations.PayloadAccess> accesses = new ArrayList<>(0);
    while (in.accept(TokenKind.COLON)) {
      if (in.accept(TokenKind.REGISTER)) {
        registers.add(register());
      } else if (in.accept(TokenKind.PACKOFFSET)) {
        offset = packOffset();
      } else if ((in.isWord("read") || in.isWord("write")) && in.peek(1) == TokenKind.OPEN_PAREN) {
        accesses.add(access());
      } else if (in.kind().isWord()) {
        int at = in.at();
        semantic = in.take().text();
        if (semantic.startsWith("SV_Target") && semantic.matches("SV_Target0*([89]|[1-9][0-9]+)")) {
          checker.error(at, "the render targets are numbered from 0 to 7");
        }
      } else {
        throw in.expected("a semantic, a register or an offset");
      }
    }
    return new Annotations(semantic, registers, offset, accesses, first);
  }

  private Annotations.Register register() {
    in.expect(TokenKind.OPEN_PAREN);
    int at = in.at();
    String word = in.identifier("a register").text();
    String profile = "";
    if (word.matches("[a-z]s(_.*)?") && in.accept(TokenKind.COMMA)) {
      profile = word;
      word = in.identifier("a register").text();
    }
    if (word.startsWith("space")) {
      in.expect(TokenKind.CLOSE_PAREN);
      return new Annotations.Register(profile, '\0', -1, numberAfter(word, "space".length(), at), at);
    }
    int number = numberAfter(word, 1, at);
    if (in.accept(TokenKind.OPEN_BRACKET)) {
      if (parser.names.number(false, "a register's offset") instanceof TemplateArgument.Integral more
          && more.value() != 0) {
        parser.messages.warning("register-offset", at,
            "as in DXC, the offset in brackets does not move '" + word + "'");
      }
      in.expect(TokenKind.CLOSE_BRACKET);
    }
    int space = -1;
    if (in.accept(TokenKind.COMMA)) {
      if (!in.token().text().startsWith("space")) {
        throw in.expected("a space, such as 'space1'");
      }
      space = numberAfter(in.take().text(), "space".length(), at);
    }
    in.expect(TokenKind.CLOSE_PAREN);
    return new Annotations.Register(profile, Character.toLowerCase(word.charAt(0)), number, space, at);
  }

  private int numberAfter(String word, int start, int at) {
    try {
      int number = Integer.parseUnsignedInt(word.substring(start));
      if (number != -1) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw in.error(at, "'" + word + "' must end in a number");
    }
    throw in.error(at, "the number in '" + word + "' is too large");
  }

  private int packOffset() {
    in.expect(TokenKind.OPEN_PAREN);
    int at = in.at();
    String row = in.identifier("a row, such as 'c1'").text();
    String column = in.accept(TokenKind.DOT) ? in.identifier("a component").text() : "x";
    in.expect(TokenKind.CLOSE_PAREN);
    int component = column.length() == 1 ? "xyzwrgba".indexOf(column) : -1;
    int number = row.equalsIgnoreCase("c") ? 0 : numberAfter(row, 1, at);
    if (Character.toLowerCase(row.charAt(0)) != 'c' || component < 0 || Integer.compareUnsigned(number, 1 << 20) > 0) {
      throw in.error(at, "packoffset takes a row and perhaps a component, such as 'c1.y'");
    }
    return number * ROW_BYTES + component % 4 * Integer.BYTES;
  }

  private Annotations.PayloadAccess access() {
    int at = in.at();
    boolean write = in.take().text().equals("write");
    in.take();
    List<String> stages = new ArrayList<>();
    while (!in.is(TokenKind.CLOSE_PAREN) && (stages.isEmpty() || in.accept(TokenKind.COMMA))) {
      stages.add(in.identifier("a stage").text());
    }
    in.expect(TokenKind.CLOSE_PAREN);
    return new Annotations.PayloadAccess(write, stages, at);
  }
}
