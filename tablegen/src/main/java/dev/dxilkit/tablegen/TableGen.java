package dev.dxilkit.tablegen;

import dev.dxilkit.diagnostics.DeepStack;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.parse.Parse;
import dev.dxilkit.tablegen.parse.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Evaluates TableGen files. It holds only options, is immutable, and can serve many threads at once. */
public final class TableGen {
  private final List<Path> directories;
  private final Function<String, @Nullable Source> builtInFiles;
  private final List<String> macros;
  private final boolean warnUnused;
  private final UnaryOperator<Path> locator;

  /** No include directories, no macros, and warnings about unused template arguments. */
  public TableGen() {
    this(List.of(), name -> null, List.of(), true, UnaryOperator.identity());
  }

  private TableGen(List<Path> directories, Function<String, @Nullable Source> builtInFiles, List<String> macros,
      boolean warnUnused, UnaryOperator<Path> locator) {
    this.directories = List.copyOf(directories);
    this.builtInFiles = builtInFiles;
    this.macros = List.copyOf(macros);
    this.warnUnused = warnUnused;
    this.locator = locator;
  }

  /** Where includes are looked for, after the working directory and before the folder of the including file. */
  public TableGen withIncludeDirectories(List<Path> includeDirectories) {
    return new TableGen(includeDirectories, builtInFiles, macros, warnUnused, locator);
  }

  /** Supplies an include that is not on disk, given its name as written. The function returns null for none. */
  public TableGen withBuiltInFiles(Function<String, @Nullable Source> files) {
    return new TableGen(directories, files, macros, warnUnused, locator);
  }

  /** The names that {@code #ifdef} finds defined from the start. */
  public TableGen withMacros(List<String> names) {
    return new TableGen(directories, builtInFiles, names, warnUnused, locator);
  }

  /** Whether a template argument that is never used gets a warning. */
  public TableGen withUnusedArgumentWarnings(boolean warn) {
    return new TableGen(directories, builtInFiles, macros, warn, locator);
  }

  /** Says where the file of each path that an include may mean really is, such as under another working directory. */
  public TableGen withFiles(UnaryOperator<Path> locate) {
    return new TableGen(directories, builtInFiles, macros, warnUnused, locate);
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
    Settings settings = new Settings(directories, builtInFiles, macros, warnUnused, exhaustive, locator);
    return new Records(source, DeepStack.call(() -> Parse.run(source, settings)));
  }
}
