package dev.dxilkit.cli.frame;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The new content of a file, kept beside it until one rename puts it in its place. */
final class DraftFile {
  private static final Set<StandardOpenOption> CREATE = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  /** The process's drafts, which an interrupt or a termination must not leave behind. */
  private static final Set<Path> OPEN = new HashSet<>();
  private static boolean ending;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(DraftFile::discardAll));
  }

  private final Path file;
  private final Path target;

  private DraftFile(Path target) {
    // Files.createTempFile would seed a SecureRandom, which is slow, and make the output private to its owner.
    this.file = target.resolveSibling(".dxilkit-" + Thread.currentThread().threadId() + "-" + System.nanoTime());
    this.target = target;
  }

  /** Writes the draft of {@code target}, which is no link. It takes the owner and mode of what it replaces. */
  static DraftFile write(Path target, boolean replaces, int umask, Content content) throws IOException {
    Path folder = target.getParent();
    if (!replaces && folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder, mode(0777, umask));
    }
    PosixFileAttributeView old = replaces ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
    DraftFile draft = new DraftFile(target);
    try (OutputStream stream = draft.open(mode(0666, old == null ? umask : 0077))) {
      if (old != null) {
        draft.takeAccessOf(old.readAttributes());
      }
      content.writeTo(stream);
    } catch (IOException | RuntimeException | Error failure) {
      draft.discard();
      throw failure;
    }
    return draft;
  }

  private OutputStream open(FileAttribute<?>[] mode) throws IOException {
    synchronized (OPEN) {
      if (ending) {
        throw new CancellationException();
      }
      OutputStream stream = Channels.newOutputStream(Files.newByteChannel(file, CREATE, mode));
      OPEN.add(file);
      return stream;
    }
  }

  private void takeAccessOf(PosixFileAttributes old) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    Set<PosixFilePermission> permissions = old.permissions();
    PosixFileAttributes own = view.readAttributes();
    try {
      if (!own.group().equals(old.group())) {
        view.setGroup(old.group());
      }
      if (!own.owner().equals(old.owner())) {
        view.setOwner(old.owner());
      }
    } catch (FileSystemException notAllowed) {
      // What the old group could do must not pass to another.
      if (!view.readAttributes().group().equals(old.group())) {
        permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
      }
    }
    view.setPermissions(permissions);
  }

  private static FileAttribute<?>[] mode(int bits, int umask) {
    if (umask == 0) {
      return new FileAttribute<?>[0];
    }
    Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
    int bit = 0400;
    for (PosixFilePermission permission : PosixFilePermission.values()) {
      if ((bits & ~umask & bit) != 0) {
        permissions.add(permission);
      }
      bit >>= 1;
    }
    return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
  }

  boolean changesTarget() throws IOException {
    return Files.mismatch(file, target) >= 0;
  }

  void commit() throws IOException {
    Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
    synchronized (OPEN) {
      OPEN.remove(file);
    }
  }

  /** Does nothing to a draft that is committed. */
  void discard() {
    synchronized (OPEN) {
      if (OPEN.remove(file)) {
        file.toFile().delete();
      }
    }
  }

  private static void discardAll() {
    synchronized (OPEN) {
      ending = true;
      for (Path file : OPEN) {
        file.toFile().delete();
      }
    }
  }
}
