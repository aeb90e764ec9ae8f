package dev.dxilkit.diagnostics;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads users' files, and turns each way in which that can fail into a diagnostic. */
public final class InputFiles {
  /** The size of the largest input, in bytes. */
  public static final int MAX_SIZE = 128 << 20;

  private InputFiles() {}

  /** The file's bytes. Throws a {@link DiagnosticException} if it is unreadable or too large. */
  public static byte[] read(Path path) {
    return read(path.toString(), path);
  }

  /** The same for a file that diagnostics call {@code name}. */
  public static byte[] read(String name, Path path) {
    try {
      if (!Files.isRegularFile(path)) {
        try (InputStream stream = Files.newInputStream(path)) {
          return read(name, stream);
        }
      }
      checkSize(name, Files.size(path));
      return Files.readAllBytes(path);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** The rest of a stream, which diagnostics call {@code name}. */
  public static byte[] read(String name, InputStream stream) {
    try {
      byte[] bytes = stream.readNBytes(MAX_SIZE + 1);
      checkSize(name, bytes.length);
      return bytes;
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Why a file operation failed, without the file's name. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException e -> "no such file or folder";
      case AccessDeniedException e -> "permission denied";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }

  private static void checkSize(String name, long size) {
    if (size > MAX_SIZE) {
      throw new DiagnosticException(
          Diagnostic.error(name, "the file is larger than the limit of " + (MAX_SIZE >> 20) + " MB"));
    }
  }

  private static DiagnosticException unreadable(String name, IOException failure) {
    return new DiagnosticException(Diagnostic.error(name, "cannot read: " + reason(failure)));
  }
}
