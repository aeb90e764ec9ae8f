package dev.dxilkit.tablegen.parse;

import dev.dxilkit.diagnostics.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The options of a parse.
 *
 * @param exhaustive whether to turn off the skipping and reuse of work, so that a test can compare the results
 */
public record Settings(List<Path> directories, Function<String, @Nullable Source> builtInFiles, List<String> macros,
    boolean warnUnused, boolean exhaustive, UnaryOperator<Path> locator) {}
