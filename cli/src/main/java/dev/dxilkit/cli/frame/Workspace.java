package dev.dxilkit.cli.frame;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.dxil.container.FileKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The files of one command. Every read and every write passes here, so this is the one place for the rule that no
 * output replaces a file that the command reads, or another output.
 */
final class Workspace {
  private record Pending(Path path, Path real, DraftFile draft, boolean guarded) {}

  private final Caller caller;
  private final RealPaths realPaths = new RealPaths();
  /** Their links are followed only once an output would replace a file, which many commands never do. */
  private final List<Path> justRead = new ArrayList<>();
  private final Set<Path> read = new HashSet<>();
  private final Set<Path> written = new HashSet<>();
  private final List<Pending> heldBack = new ArrayList<>();

  Workspace(Caller caller) {
    this.caller = caller;
  }

  Caller caller() {
    return caller;
  }

  Path resolve(Path path) {
    return caller.resolve(path);
  }

  boolean exists(String path) {
    return resolve(Path.of(path)).toFile().exists();
  }

  Path real(Path path) {
    try {
      return realPaths.of(resolve(path));
    } catch (IOException e) {
      return resolve(path).toAbsolutePath();
    }
  }

  byte[] read(Path path) {
    noteRead(path);
    Path file = resolve(path);
    int descriptor = file.startsWith("/dev") || file.startsWith("/proc") ? RealPaths.descriptor(real(path)) : -1;
    if (descriptor == 0) {
      return InputFiles.read(path.toString(), caller.terminal().in());
    }
    if (descriptor > 0) {
      caller.checkSharesDescriptors(path);
    }
    return InputFiles.read(path.toString(), file);
  }

  synchronized void noteRead(Path path) {
    justRead.add(path);
  }

  private synchronized void checkNotRead(Path path, Path real) {
    for (Path input : justRead) {
      read.add(real(input));
    }
    justRead.clear();
    if (read.contains(real)) {
      throw new UsageException("the output '" + path + "' would overwrite an input");
    }
  }

  /** False if the same content has been written there already. */
  private synchronized boolean claim(Output output, Path real) {
    boolean first = written.add(real);
    if (!first && output.kind() != Output.Kind.NAMED_BY_CONTENT) {
      throw new UsageException("two outputs would both be written to '" + output.path() + "'");
    }
    return first;
  }

  /**
   * Writes all of the outputs or none. They wait for {@link #finish} if the whole command is to succeed or fail as one
   * ({@code atEnd}), and so does each that replaces a text, which a later input may yet include.
   */
  void write(List<Output> outputs, boolean atEnd) {
    List<Pending> drafts = new ArrayList<>();
    try {
      for (Output output : outputs) {
        try {
          draft(output, drafts);
        } catch (IOException e) {
          throw unwritable(output.path(), e);
        }
      }
      while (!drafts.isEmpty()) {
        Pending pending = drafts.getLast();
        if (atEnd || pending.guarded()) {
          holdBack(pending);
        } else {
          commit(pending);
        }
        drafts.removeLast();
      }
    } finally {
      discard(drafts);
    }
  }

  private void draft(Output output, List<Pending> drafts) throws IOException {
    caller.checkStillThere();
    Path real = realPaths.of(resolve(output.path()));
    int descriptor = RealPaths.descriptor(real);
    boolean replaces = descriptor < 0 && Files.isRegularFile(real);
    if (descriptor == 1) {
      caller.terminal().print(output.content());
    } else if (descriptor == 2) {
      caller.terminal().printError(output.content());
    } else if (!replaces && (descriptor >= 0 || Files.exists(real))) {
      if (descriptor >= 0) {
        caller.checkSharesDescriptors(output.path());
        // A number that the caller left closed may be one of the JVM's own files, which it only reads.
        if (!Files.getPosixFilePermissions(real, LinkOption.NOFOLLOW_LINKS).contains(PosixFilePermission.OWNER_WRITE)) {
          throw new AccessDeniedException(real.toString());
        }
      }
      // A device, a pipe or a file that the caller holds open must be neither renamed over nor cut short.
      try (OutputStream stream = Files.newOutputStream(real, StandardOpenOption.APPEND)) {
        output.content().writeTo(stream);
      }
    } else {
      boolean mayBeInput = replaces && output.kind() != Output.Kind.IN_PLACE;
      if (mayBeInput) {
        checkNotRead(output.path(), real);
      }
      if (!claim(output, real)) {
        return;
      }
      boolean guarded = mayBeInput && !isContainer(real);
      DraftFile draft = DraftFile.write(real, replaces, caller.umask(), output.content());
      drafts.add(new Pending(output.path(), real, draft, guarded));
      if (replaces && output.kind() == Output.Kind.IF_CHANGED && !draft.changesTarget()) {
        drafts.removeLast().draft().discard();
      }
    }
  }

  private static boolean isContainer(Path file) throws IOException {
    if (!Files.isReadable(file)) {
      return false;
    }
    try (InputStream stream = Files.newInputStream(file)) {
      return FileKind.of(stream.readNBytes(Integer.BYTES)) == FileKind.CONTAINER;
    }
  }

  private synchronized void holdBack(Pending pending) {
    heldBack.add(pending);
  }

  /** Replaces the files that were held back, now that all reading is over. */
  synchronized void finish() {
    for (Pending pending : heldBack) {
      if (pending.guarded()) {
        checkNotRead(pending.path(), pending.real());
      }
    }
    for (Pending pending : heldBack) {
      commit(pending);
    }
  }

  /** Leaves no draft behind. */
  synchronized void close() {
    discard(heldBack);
  }

  private void commit(Pending pending) {
    caller.checkStillThere();
    try {
      pending.draft().commit();
    } catch (IOException e) {
      throw unwritable(pending.path(), e);
    }
  }

  private static void discard(List<Pending> drafts) {
    for (Pending pending : drafts) {
      pending.draft().discard();
    }
  }

  private static DiagnosticException unwritable(Path path, IOException failure) {
    return new DiagnosticException(Diagnostic.error(path.toString(), "cannot write: " + InputFiles.reason(failure)));
  }
}
