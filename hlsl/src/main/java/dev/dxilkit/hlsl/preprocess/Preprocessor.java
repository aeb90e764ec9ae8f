package dev.dxilkit.hlsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.Lexer;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Origin;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import dev.dxilkit.hlsl.text.TokenStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Preprocesses the files of one compilation into one list of tokens. */
public final class Preprocessor {
  private static final int DEEPEST_INCLUDES = 200;
  /** The tokens that may be read or made. The largest shaders of real engines have about a million. */
  private static final int MOST_TOKENS = 12_000_000;
  /** What opening a file counts as. */
  private static final int TOKENS_PER_INCLUDE = 100;

  /**
   * How to preprocess.
   *
   * @param expandsBeforePasting whether the operands of {@code ##} are expanded first
   */
  public record Settings(List<Path> includeFolders, boolean expandsBeforePasting, boolean obeysLineDirectives) {}

  final Spellings spellings;
  final Messages messages;
  final TokenStream out;
  final Macros macros;
  final Expander expander;
  final Pragmas pragmas;
  private final SourceCache cache;
  private final Settings settings;
  private final Definitions definitions;
  private final IncludeSearch search;
  private final List<Reading> stack = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();
  private final Set<Object> readOnce = new HashSet<>();
  private final List<Integer> fileEnds = new ArrayList<>();
  private long spent;

  public Preprocessor(SourceCache cache, FileAccess files, Settings settings, TokenStream out, Messages messages) {
    this.cache = cache;
    this.settings = settings;
    this.spellings = cache.spellings();
    this.messages = messages;
    this.out = out;
    this.macros = new Macros(spellings);
    this.expander = new Expander(this, settings.expandsBeforePasting());
    this.pragmas = new Pragmas(this);
    this.definitions = new Definitions(this);
    this.search = new IncludeSearch(cache, files, settings.includeFolders());
    SourceCache.Entry nothing = cache.get("<special>", new byte[0]);
    for (Macro.Special special : EnumSet.complementOf(EnumSet.of(Macro.Special.NONE))) {
      Token name = spellings.word(special.spelling);
      Macro macro = new Macro(nothing.source(), nothing.lexed(), 0, 0,
          special == Macro.Special.PRAGMA ? List.of(name) : null, false);
      macro.special = special;
      macros.put(name, macro);
    }
  }

  /** Appends a text that is no file, such as the definitions that options make. */
  public void readText(String name, String text) {
    read(Path.of(""), cache.lex(name, text.getBytes(UTF_8)), null, 0);
  }

  /** Appends a file, which messages call {@code name}, and gives its text. */
  public Source readFile(Path path, String name, byte[] bytes) {
    SourceCache.Entry entry = cache.get(name, bytes);
    read(path, entry, null, 0);
    return entry.source();
  }

  /** Appends the token that ends a text. */
  public void end(Source main) {
    out.add(spellings.of(TokenKind.END), main.bytes().length, new Origin.File(main, null, 0));
  }

  /** The included files, in order. */
  public List<Path> includes() {
    return List.copyOf(search.read().keySet());
  }

  /** The texts of the included files, in order. */
  public List<Source> includedSources() {
    return search.read().values().stream().map(SourceCache.Entry::source).toList();
  }

  /** The indices of the tokens that stand for {@code #pragma pack_matrix}. */
  public List<Integer> packings() {
    return pragmas.packings;
  }

  /** The index of the token after each file, in rising order. */
  public List<Integer> fileEnds() {
    return fileEnds;
  }

  /** What a macro expands to as the text ends, or null if it is not defined. */
  public @Nullable TokenList expansion(String name) {
    Token token = Lexer.lex(spellings, name.getBytes(UTF_8)).tokens()[0];
    Macro macro = token.text().equals(name) ? macros.get(token) : null;
    if (macro == null) {
      return null;
    }
    TokenList use = new TokenList(1);
    use.add(token, macro.file.positions()[Math.max(macro.start - 1, 0)], new Origin.File(macro.source, null, 0));
    return expander.expand(use);
  }

  private void read(Path path, SourceCache.Entry entry, @Nullable Origin includer, int includeOffset) {
    Reading file = new Reading(path, entry.lexed(), new Origin.File(entry.source(), includer, includeOffset));
    stack.add(file);
    folders.add(IncludeSearch.folderOf(path));
    while (reachText(file, false)) {
      int textEnd = file.textEnd();
      int end = macros.firstIn(file.tokens, file.at, textEnd);
      spend(end - file.at, file.origin, file.position(file.at));
      out.add(file.file, file.at, end, file.origin);
      file.at = end;
      if (end < textEnd) {
        expander.expandNext(file, out);
      }
    }
    if (file.file.unclosedComment() >= 0) {
      messages.error(file.origin, file.file.unclosedComment(), "this comment is not closed");
    } else if (!file.conditionals.isEmpty()) {
      messages.error(file.origin, file.position(file.conditionals.getLast().at), "this conditional has no #endif");
    }
    stack.removeLast();
    folders.removeLast();
    fileEnds.add(out.size());
  }

  /** Obeys directives until a token of text is next, and tells whether one is. */
  boolean reachText(Reading file, boolean inArguments) {
    while (file.at == file.textEnd()) {
      if (file.atEnd()) {
        return false;
      }
      int name = file.takeDirective();
      spend(file.lineEnd - name + 1, file.origin, file.position(name - 1));
      if (name < file.lineEnd) {
        obey(file, name, inArguments);
      }
    }
    return true;
  }

  private void obey(Reading file, int name, boolean inArguments) {
    String word = file.tokens[name].text();
    switch (word) {
      case "define" -> definitions.define(file, name);
      case "undef" -> definitions.undefine(file, name);
      case "if", "ifdef", "ifndef" -> {
        file.conditionals.add(new Reading.Conditional(name));
        if (!enters(file, name)) {
          skip(file);
        }
      }
      case "elif", "else", "endif" -> {
        if (file.conditionals.isEmpty()) {
          error(file, name, "#" + word + " has no #if before it");
        } else if (!enters(file, name)) {
          skip(file);
        }
      }
      case "include" -> {
        if (inArguments) {
          throw fatal(file.origin, file.position(name), "a file cannot be included within a macro's arguments");
        }
        include(file, name);
      }
      case "pragma" -> pragmas.read(file.rest(name + 1));
      case "line" -> renumber(file, name, name + 1);
      case "error" -> error(file, name, "#" + file.rest(name).spelling());
      case "warning" -> messages.warning("#warnings", WarningOptions.Level.WARNING, file.origin, file.position(name),
          file.rest(name + 1).spelling());
      default -> {
        if (file.kind(name) == TokenKind.NUMBER) {
          renumber(file, name, name);
        } else {
          error(file, name, "unknown directive '#" + word + "'" + Suggestions.didYouMean(word,
              List.of("define", "undef", "ifdef", "ifndef", "elif", "else", "endif", "include", "pragma", "error")));
        }
      }
    }
  }

  /** Obeys a directive of the innermost conditional, and tells whether the text after it counts. */
  private boolean enters(Reading file, int name) {
    String word = file.tokens[name].text();
    Reading.Conditional conditional = file.conditionals.getLast();
    if (word.equals("endif")) {
      file.conditionals.removeLast();
      return true;
    }
    if (conditional.sawElse) {
      error(file, name, "#" + word + " comes after #else");
    }
    conditional.sawElse = word.equals("else");
    if (conditional.taken) {
      return false;
    }
    conditional.taken = switch (word) {
      case "else" -> true;
      case "if", "elif" -> Condition.holds(this, file, name, expander.expandCondition(file.rest(name + 1)));
      default -> definitions.name(file, name) instanceof Token macro
          && (macros.get(macro) != null) == word.equals("ifdef");
    };
    return conditional.taken;
  }

  /** Passes over a branch by its directives alone, which also makes a guarded header cheap to include again. */
  private void skip(Reading file) {
    int[] directives = file.file.directives();
    for (int nesting = 0; file.directive < directives.length - 1;) {
      int name = directives[file.directive] + 1;
      String word = (file.position(name) & TokenList.STARTS_LINE) == 0 ? file.tokens[name].text() : "";
      boolean closes = word.equals("endif");
      spent++;
      if (nesting == 0 && (closes || word.equals("else") || word.equals("elif"))) {
        if (enters(file, file.takeDirective())) {
          return;
        }
      } else {
        nesting += closes ? -1 : word.equals("if") || word.equals("ifdef") || word.equals("ifndef") ? 1 : 0;
        file.directive++;
      }
    }
    file.at = file.textEnd();
  }

  static boolean isFileName(String text) {
    return text.length() > 2
        && ((text.startsWith("\"") && text.endsWith("\"")) || (text.startsWith("<") && text.endsWith(">")));
  }

  /** Looks for a name in quotes or angle brackets. */
  IncludeSearch.@Nullable Found find(String written) {
    return search.find(written.substring(1, written.length() - 1), written.startsWith("<"), folders);
  }

  private void include(Reading file, int name) {
    TokenKind first = file.kind(name + 1);
    String written = first == TokenKind.STRING ? file.tokens[name + 1].text()
        : (first == TokenKind.LESS ? file.rest(name + 1) : expander.expand(file.rest(name + 1))).spelling();
    written = written.startsWith("<") ? written.substring(0, written.indexOf('>') + 1) : written;
    if (!isFileName(written)) {
      error(file, name, "#include takes a file's name in quotes or angle brackets");
      return;
    }
    int position = file.position(name + 1);
    IncludeSearch.Found found = find(written);
    if (found == null) {
      throw fatal(file.origin, position, search.ambiguous().isEmpty() ? "cannot find the file " + written
          : "there is no file " + written + ", and several differ from it in letter case: " + search.ambiguous());
    }
    if (!found.exact()) {
      messages.warning("nonportable-include-path", WarningOptions.Level.NEVER_ERROR, file.origin, position,
          "there is no file " + written + ", so '" + found.path() + "' is included, which differs in letter case");
    }
    spend(TOKENS_PER_INCLUDE, file.origin, position);
    if (stack.size() > DEEPEST_INCLUDES) {
      throw fatal(file.origin, position, "includes are nested deeper than the limit of " + DEEPEST_INCLUDES);
    }
    if (readOnce.isEmpty() || !readOnce.contains(search.identity(found.path()))) {
      read(found.path(), found.entry(), file.origin, position);
    }
  }

  /** {@code #pragma once}, which means nothing in the main file. */
  void includeOnce() {
    if (stack.size() > 1) {
      readOnce.add(search.identity(stack.getLast().path));
    }
  }

  private void renumber(Reading file, int name, int start) {
    TokenList line = expander.expand(file.rest(start));
    Literals.Numeral number = line.size() == 0 ? null : line.token(0).number();
    if (number == null || number.isFloat() || number.bits() < 0 || number.bits() > Integer.MAX_VALUE / 2) {
      error(file, name, "#line takes a line's number, and may take a file's name");
    } else if (settings.obeysLineDirectives()) {
      Source source = file.origin.source();
      boolean named = line.size() > 1 && line.token(1).kind() == TokenKind.STRING;
      int next = source.at(file.position(file.lineEnd - 1) & TokenList.OFFSET).line() + 1;
      source =
          source.renumbered(named ? Literals.text(line.token(1).text()) : source.name(), (int) number.bits() - next);
      file.origin = new Origin.File(source, file.origin.includer(), file.origin.includeOffset());
    }
  }

  void spend(int tokens, Origin origin, int position) {
    spent += tokens;
    if (spent > MOST_TOKENS) {
      throw fatal(origin, position, "includes and macros make more than the limit of " + MOST_TOKENS + " tokens");
    }
  }

  private void error(Reading file, int token, String message) {
    messages.error(file.origin, file.position(token), message);
  }

  DiagnosticException fatal(Origin origin, int position, String message) {
    messages.error(origin, position, message);
    return messages.failure();
  }
}
