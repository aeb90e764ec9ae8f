package dev.dxilkit.tablegen.lex;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Reporter;
import dev.dxilkit.tablegen.model.Text;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds included files, and keeps the stack of those that are open. */
public final class Includes {
  /** An open file, with the number of macros that were defined when it was entered. */
  record Frame(Cursor cursor, Preprocessor preprocessor, int macros) {}

  private final List<Path> directories;
  private final Function<String, @Nullable Source> builtInFiles;
  private final Set<String> macros = new HashSet<>();
  private final Reporter reporter;
  private final UnaryOperator<Path> locator;
  private final List<Frame> stack = new ArrayList<>();
  private final Set<String> files = new TreeSet<>();
  private int count;

  public Includes(Source top, List<Path> directories, Function<String, @Nullable Source> builtInFiles,
      List<String> definedMacros, Reporter reporter, UnaryOperator<Path> locator) {
    this.locator = locator;
    this.builtInFiles = builtInFiles;
    this.directories = directories;
    this.reporter = reporter;
    for (String macro : definedMacros) {
      if (macro.isEmpty() || !new Cursor(Source.of("", macro)).name().equals(macro)) {
        throw new DiagnosticException("'" + macro + "' cannot be defined: a macro is a plain name, with no value");
      }
      macros.add(macro);
    }
    push(top);
  }

  /** The files that have been included, sorted. */
  public List<Path> files() {
    List<Path> paths = new ArrayList<>();
    for (String file : files) {
      paths.add(Path.of(file));
    }
    return List.copyOf(paths);
  }

  /** How far reading has come. */
  public Place place() {
    Cursor cursor = top().cursor();
    return cursor.source.at(cursor.at - 1);
  }

  Frame top() {
    return stack.getLast();
  }

  /** Leaves a file that has ended. False if it is the top file. */
  boolean leave() {
    top().preprocessor().finish();
    if (stack.size() == 1) {
      return false;
    }
    stack.removeLast();
    return true;
  }

  /** Opens the file that an {@code include} names. */
  void enter(String name, Place place) {
    Source source = read(name, place);
    for (Frame frame : stack) {
      // Macros are never undefined, so a file that is reached again with no new macro will be reached for ever.
      if (frame.macros() == macros.size() && frame.cursor().source.name().equals(source.name())) {
        throw new Rejection(place, "include cycle: '" + name + "' includes itself");
      }
    }
    Limits.check(stack.size(), Limits.INCLUDE_DEPTH, "nested includes");
    Limits.check(++count, Limits.INCLUDES, "includes");
    reporter.included(source, place);
    push(source);
  }

  private Source read(String name, Place place) {
    Path path = find(name, place);
    if (path == null) {
      Source builtIn = builtInFiles.apply(Text.decode(name));
      if (builtIn == null) {
        throw new Rejection(place, "cannot find the include file '" + name + "'; name its folder with -I");
      }
      // Each inclusion needs a source of its own, by which its chain of includes is found.
      return Source.of(builtIn.name(), builtIn.bytes());
    }
    files.add(path.toString());
    try {
      return Source.of(path.toString(), InputFiles.read(locator.apply(path)));
    } catch (DiagnosticException e) {
      throw new Rejection(place, Text.encode("cannot include '" + path + "': " + e.diagnostics().get(0).message()));
    }
  }

  private void push(Source source) {
    Cursor cursor = new Cursor(source);
    stack.add(new Frame(cursor, new Preprocessor(cursor, macros, reporter), macros.size()));
  }

  private @Nullable Path find(String name, Place place) {
    try {
      Path written = Path.of(Text.decode(name));
      List<Path> candidates = new ArrayList<>();
      candidates.add(written);
      for (Path directory : directories) {
        candidates.add(directory.resolve(written));
      }
      for (Path candidate : candidates) {
        if (Files.isRegularFile(locator.apply(candidate))) {
          return candidate;
        }
      }
      Path sibling = Path.of(place.source().name()).resolveSibling(written);
      return Files.isRegularFile(locator.apply(sibling)) ? sibling : null;
    } catch (InvalidPathException e) {
      throw new Rejection(place, "cannot look for the include file '" + name + "': " + Text.encode(e.getReason()));
    }
  }
}
