package dev.dxilkit.hlsl.preprocess;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds included files: beside the including files, innermost first, then in the include folders and the current one.
 */
final class IncludeSearch {
  private static final Path CURRENT = Path.of("");

  /** A file that was found; {@code exact} is false if the letter case differs. */
  record Found(Path path, SourceCache.Entry entry, boolean exact) {}

  private final SourceCache cache;
  private final FileAccess files;
  private final List<Path> folders;
  private final Map<Path, SourceCache.Entry> read = new LinkedHashMap<>();
  private final List<Path> ambiguous = new ArrayList<>();

  IncludeSearch(SourceCache cache, FileAccess files, List<Path> folders) {
    this.cache = cache;
    this.files = files;
    this.folders = folders;
  }

  /** The files that were read, in order. */
  Map<Path, SourceCache.Entry> read() {
    return read;
  }

  /** After a search that failed, the files whose names differ from the wanted one in letter case alone. */
  List<Path> ambiguous() {
    return ambiguous;
  }

  Object identity(Path path) {
    return files.identity(path);
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), CURRENT);
  }

  /** The includers' folders are given outermost first. In angle brackets, the include folders come before them. */
  @Nullable
  Found find(String written, boolean angled, List<Path> includers) {
    Path name;
    try {
      name = Path.of(written.replace('\\', '/'));
    } catch (InvalidPathException e) {
      return null;
    }
    List<Path> searched = new ArrayList<>(includers.reversed());
    searched.addAll(angled ? 0 : searched.size(), folders);
    searched.add(CURRENT);
    for (Path folder : searched) {
      Path path = folder.resolve(name);
      if (open(path) instanceof SourceCache.Entry entry) {
        return new Found(path, entry, true);
      }
    }
    for (Path folder : searched) {
      ambiguous.clear();
      addInAnyCase(name.isAbsolute() ? requireNonNull(name.getRoot()) : folder, name, 0);
      if (!ambiguous.isEmpty()) {
        Path path = ambiguous.getFirst();
        return ambiguous.size() == 1 ? new Found(path, requireNonNull(open(path)), false) : null;
      }
    }
    return null;
  }

  private SourceCache.@Nullable Entry open(Path path) {
    SourceCache.Entry entry = read.get(path);
    if (entry == null && files.read(path) instanceof byte[] bytes) {
      entry = cache.get(path.toString(), bytes);
      read.put(path, entry);
    }
    return entry;
  }

  private void addInAnyCase(Path reached, Path name, int step) {
    if (step == name.getNameCount()) {
      if (files.read(reached) != null) {
        ambiguous.add(reached);
      }
      return;
    }
    String wanted = name.getName(step).toString();
    for (String candidate : wanted.equals(".") || wanted.equals("..") ? List.of(wanted) : files.list(reached)) {
      if (candidate.equalsIgnoreCase(wanted)) {
        addInAnyCase(reached.resolve(candidate), name, step + 1);
      }
    }
  }
}
