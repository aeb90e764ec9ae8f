package dev.dxilkit.hlsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.preprocess.FileAccess;
import dev.dxilkit.hlsl.preprocess.Preprocessor;
import dev.dxilkit.hlsl.preprocess.SourceCache;
import dev.dxilkit.hlsl.text.Literals;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenKind;
import dev.dxilkit.hlsl.text.TokenList;
import dev.dxilkit.hlsl.text.TokenStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One source, preprocessed. */
final class SourceText {
  final Dialect dialect;
  final TokenStream tokens;
  final Messages messages;
  final Preprocessor preprocessor;
  final int preludeEnd;
  final Source main;

  SourceText(SourceCache cache, int expectedTokens, Path path, byte[] bytes, HlslOptions options,
      IncludeHandler includes) {
    dialect = new Dialect(options.languageVersion(), options.draft().native16BitTypes(), options.rowMajor(),
        options.backwardsCompatible(), options.profile());
    tokens = new TokenStream(expectedTokens);
    messages = new Messages(tokens, options.warnings());
    preprocessor = new Preprocessor(cache, new Access(includes), new Preprocessor.Settings(options.includeFolders(),
        options.legacyMacroExpansion(), !options.ignoreLineDirectives()), tokens, messages);
    Path nowhere = Path.of("");
    preprocessor.readFile(nowhere, "<target " + dialect.model() + ">", Predefined.target(dialect).getBytes(UTF_8));
    preprocessor.readFile(nowhere, "<prelude>", Predefined.PRELUDE);
    preludeEnd = tokens.size();
    for (String macro : options.macros()) {
      preprocessor.readText("<command line>", Predefined.option(macro));
    }
    main = preprocessor.readFile(path, path.toString(), bytes);
    preprocessor.end(main);
    messages.stopOnErrors();
  }

  /** The index of the token after the last included file, or after the prelude. */
  int headersEnd() {
    List<Integer> ends = preprocessor.fileEnds();
    return ends.get(ends.size() - 2);
  }

  /** The string that a macro stands for at the end of the text, or null if it is not defined. */
  @Nullable
  String macroString(String name) {
    TokenList expansion = preprocessor.expansion(name);
    if (expansion == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < expansion.size(); i++) {
      Token token = expansion.token(i);
      text.append(token.kind() == TokenKind.STRING ? Literals.text(token.text()) : token.text() + " ");
    }
    return text.toString();
  }

  private record Access(IncludeHandler handler) implements FileAccess {
    @Override
    public byte @Nullable [] read(Path path) {
      return handler.read(path);
    }

    @Override
    public List<String> list(Path folder) {
      return handler.list(folder);
    }

    @Override
    public Object identity(Path path) {
      return handler.identity(path);
    }
  }
}
