package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.model.DeepStack;
import dev.dxilkit.tablegen.parse.Parse;
import dev.dxilkit.tablegen.parse.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Evaluates TableGen files. It holds only options, is immutable, and can serve many threads at once. */
public final class TableGen {
  private final List<Path> directories;
  private final Function<String, @Nullable Source> builtInFiles;
  private final List<String> macros;
  private final boolean warnUnused;

  /** No include directories, no macros, and warnings about unused template arguments. */
  public TableGen() {
    this(List.of(), name -> null, List.of(), true);
  }

  private TableGen(List<Path> directories, Function<String, @Nullable Source> builtInFiles, List<String> macros,
      boolean warnUnused) {
    this.directories = List.copyOf(directories);
    this.builtInFiles = builtInFiles;
    this.macros = List.copyOf(macros);
    this.warnUnused = warnUnused;
  }

  /** Where includes are looked for, after the working directory and before the folder of the including file. */
  public TableGen withIncludeDirectories(List<Path> includeDirectories) {
    return new TableGen(includeDirectories, builtInFiles, macros, warnUnused);
  }

  /** Supplies an include that is not on disk, given its name as written. The function returns null for none. */
  public TableGen withBuiltInFiles(Function<String, @Nullable Source> files) {
    return new TableGen(directories, files, macros, warnUnused);
  }

  /** The names that {@code #ifdef} finds defined from the start. */
  public TableGen withMacros(List<String> names) {
    return new TableGen(directories, builtInFiles, names, warnUnused);
  }

  /** Whether a template argument that is never used gets a warning. */
  public TableGen withUnusedArgumentWarnings(boolean warn) {
    return new TableGen(directories, builtInFiles, macros, warn);
  }

  /**
   * Evaluates a file.
   *
   * @throws DiagnosticException if the file cannot be read or has errors
   */
  public Records parse(Path file) {
    return parse(Source.read(file));
  }

  /**
   * Evaluates a text, such as {@code Source.of("name.td", "def A;")}.
   *
   * @throws DiagnosticException if it has errors
   */
  public Records parse(Source source) {
    return parse(source, false);
  }

  /** With {@code exhaustive}, no work is skipped or reused. The result must be the same. */
  Records parse(Source source, boolean exhaustive) {
    Settings settings = new Settings(directories, builtInFiles, macros, warnUnused, exhaustive);
    return new Records(source, DeepStack.call(() -> Parse.run(source, settings)));
  }
}
