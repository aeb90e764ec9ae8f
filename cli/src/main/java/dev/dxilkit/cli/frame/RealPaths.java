package dev.dxilkit.cli.frame;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each file one name, whatever links lead to it, and whether or not it exists. */
final class RealPaths {
  private static final int MOST_LINKS = 40;

  private final Map<Path, Path> known = new ConcurrentHashMap<>();

  /** The absolute path with its links followed, but not beyond the name of a file descriptor. */
  Path of(Path path) throws IOException {
    Path real = known.get(path);
    if (real == null) {
      real = follow(path);
      known.put(path, real);
    }
    return real;
  }

  private Path follow(Path path) throws IOException {
    Path file = path.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS; links++) {
      Path parent = file.getParent();
      if (parent == null) {
        return file;
      }
      file = of(parent).resolve(file.getFileName()).normalize();
      if (descriptor(file) >= 0 || !Files.isSymbolicLink(file)) {
        return file;
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    throw new FileSystemException(path.toString(), null, "its links form a loop");
  }

  /** The number of this process's file descriptor that a real path names, or -1. */
  static int descriptor(Path real) {
    String name = real.toString();
    if (!name.startsWith("/dev/fd/") && !name.startsWith("/proc/")) {
      return -1;
    }
    return name.matches("/(dev|proc/" + ProcessHandle.current().pid() + ")/fd/\\d{1,9}")
        ? Integer.parseInt(name.substring(name.lastIndexOf('/') + 1))
        : -1;
  }
}
