package dev.dxilkit.cli.resident;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The life of the resident process: its folder, its slots, and the reasons for which it ends. */
public final class Resident {
  /** As in the launcher. */
  private static final int SLOTS = 256;
  private static final Duration IDLE = Duration.ofSeconds(Long.getLong("dxilkit.idleSeconds", 300));
  /** How long the launchers of a process that died may still need its files. */
  private static final Duration GRACE = Duration.ofMinutes(1);

  private final Path current;
  private final Path folder;
  private final List<Path> jars = new ArrayList<>();
  private final List<Map<String, Object>> build;
  private int busy;
  private long lastUse = System.nanoTime();
  private boolean ending;

  private Resident(Path parent, Path lib) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(lib, "*.jar")) {
      files.forEach(jars::add);
    }
    build = build();
    Files.setPosixFilePermissions(parent, PosixFilePermissions.fromString("rwx------"));
    try (DirectoryStream<Path> older = Files.newDirectoryStream(parent, Files::isDirectory)) {
      for (Path dead : older) {
        if (Files.getLastModifiedTime(dead).toInstant().isBefore(Instant.now().minus(GRACE))) {
          remove(dead);
        }
      }
    }
    current = parent.resolve("current");
    folder = Files.createTempDirectory(parent, ProcessHandle.current().pid() + "-");
  }

  /** Takes the user's folder for this installation, and the installation's folder of jars. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Resident resident = new Resident(Path.of(arguments[0]), Path.of(arguments[1]));
    resident.open();
    System.out.println("ready");
    System.out.close();
    resident.awaitIdleness();
  }

  private void open() throws IOException, InterruptedException {
    List<String> mkfifo = new ArrayList<>(List.of("mkfifo", "-m", "600"));
    for (int i = 0; i < SLOTS; i++) {
      mkfifo.add(i + ".call");
      mkfifo.add(i + ".reply");
    }
    if (new ProcessBuilder(mkfifo).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
      throw new IOException("cannot make pipes in " + folder);
    }
    for (int i = 0; i < SLOTS; i++) {
      Thread.ofPlatform().daemon().start(new Slot(this, folder.resolve(Integer.toString(i))));
    }
    Path name = Files.writeString(folder.resolve("name"), folder.getFileName() + "\n");
    Files.move(name, current, StandardCopyOption.ATOMIC_MOVE);
  }

  private synchronized void awaitIdleness() throws InterruptedException {
    while (busy > 0 || (!ending && isCurrent() && System.nanoTime() - lastUse < IDLE.toNanos())) {
      wait(1000);
    }
    withdraw();
    System.exit(0);
  }

  private boolean isCurrent() {
    try {
      return Files.readString(current).strip().equals(String.valueOf(folder.getFileName()));
    } catch (IOException e) {
      return false;
    }
  }

  /** Leaves launchers no way to find this process. */
  private void withdraw() {
    if (isCurrent()) {
      current.toFile().delete();
    }
    remove(folder);
  }

  private static void remove(Path folder) {
    String[] names = folder.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      folder.resolve(name).toFile().delete();
    }
    folder.toFile().delete();
  }

  /** Archives give every build the same time of modification, so this takes the time of the last change of status. */
  private List<Map<String, Object>> build() throws IOException {
    List<Map<String, Object>> facts = new ArrayList<>();
    for (Path jar : jars) {
      facts.add(Files.readAttributes(jar, "unix:ino,size,ctime"));
    }
    return facts;
  }

  /** Whether this process may still take a command. If its installation has changed, it ends once it is idle. */
  boolean isServing() {
    boolean same;
    try {
      same = build().equals(build);
    } catch (IOException e) {
      same = false;
    }
    synchronized (this) {
      ending |= !same;
      return !ending;
    }
  }

  synchronized void enter() {
    busy++;
  }

  synchronized void leave() {
    busy--;
    lastUse = System.nanoTime();
    if (ending) {
      notifyAll();
    }
  }

  /** Ends the process for a slot that asks for it, once the other commands are done. */
  synchronized void stop() throws InterruptedException {
    ending = true;
    busy--;
    while (busy > 0) {
      wait();
    }
    withdraw();
    System.exit(0);
  }
}
