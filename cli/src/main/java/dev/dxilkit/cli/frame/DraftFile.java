package dev.dxilkit.cli.frame;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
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
    boolean inherits = replaces && target.getFileSystem().supportedFileAttributeViews().contains("unix");
    DraftFile draft = new DraftFile(target);
    try (OutputStream stream = draft.open(mode(0666, inherits ? 0077 : umask))) {
      if (inherits) {
        draft.takeAccessOfTarget();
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

  /** It goes by numbers, since each name of an owner or a group would be looked up in the system's databases. */
  private void takeAccessOfTarget() throws IOException {
    Map<String, Object> old = Files.readAttributes(target, "unix:uid,gid,mode");
    Map<String, Object> own = Files.readAttributes(file, "unix:uid,gid");
    // What the old group could do must not pass to another.
    int inherited = 0707;
    try {
      take("gid", old, own);
      inherited = 0777;
      take("uid", old, own);
    } catch (FileSystemException notAllowed) {
      // The draft stays the writer's own.
    }
    Files.setAttribute(file, "unix:mode", (Integer) requireNonNull(old.get("mode")) & inherited);
  }

  private void take(String attribute, Map<String, Object> old, Map<String, Object> own) throws IOException {
    if (!Objects.equals(old.get(attribute), own.get(attribute))) {
      Files.setAttribute(file, "unix:" + attribute, old.get(attribute));
    }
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
