package dev.dxilkit.cli.frame;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each input of a batch its output, before any work starts. */
public final class OutputPlan {
  private OutputPlan() {}

  /** One path for each input, or null for standard output. */
  static @Nullable Path[] of(List<Input> inputs, String output, String extension, Workspace workspace) {
    if (output.equals("-")) {
      return new @Nullable Path[inputs.size()];
    }
    Path target = Path.of(output);
    Path found = workspace.resolve(target);
    boolean isFolder = output.endsWith("/") || output.endsWith(File.separator) || Files.isDirectory(found);
    if (inputs.size() == 1 && !isFolder) {
      return new @Nullable Path[] {target};
    }
    if (!Files.isDirectory(found) && (Files.exists(found) || (!isFolder && output.endsWith(extension)))) {
      throw new UsageException("with several inputs, such as '" + inputs.getFirst().name() + "' and '"
          + inputs.getLast().name() + "', -o names a folder, but '" + output + "' is a file");
    }
    return inFolder(inputs, target, extension, workspace.real(Path.of("")));
  }

  /** Finds a shared output before any work, so that neither of the two is written. */
  static void checkDistinct(List<Batch.Task> tasks, Workspace workspace) {
    Map<Path, Input> writers = new HashMap<>();
    for (Batch.Task task : tasks) {
      Path output = task.output();
      Input other = output == null || tasks.size() == 1 ? null : writers.put(workspace.real(output), task.input());
      if (other != null && output != null && !isDevice(workspace.resolve(output))) {
        throw new UsageException(
            "'" + other.name() + "' and '" + task.input().name() + "' would both be written to '" + output + "'");
      }
    }
  }

  private static boolean isDevice(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  private static @Nullable Path[] inFolder(List<Input> inputs, Path folder, String extension, Path here) {
    List<Path> files = new ArrayList<>();
    for (Input input : inputs) {
      Path path = input.path();
      if (path == null) {
        throw new UsageException("standard input has no name to use in the folder '" + folder + "'");
      }
      files.add(here.resolve(path).normalize());
    }
    Path base = base(files, here);
    @Nullable Path[] outputs = new @Nullable Path[inputs.size()];
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = withExtension(folder.resolve(base.relativize(files.get(i))), extension);
    }
    return outputs;
  }

  /** The working folder if it holds every input, and otherwise the deepest folder that does. */
  private static Path base(List<Path> files, Path here) {
    if (holdsAll(here, files)) {
      return here;
    }
    for (Path folder = files.getFirst().getParent(); folder != null; folder = folder.getParent()) {
      if (holdsAll(folder, files)) {
        return folder;
      }
    }
    throw new UsageException("the inputs have no folder in common");
  }

  private static boolean holdsAll(Path folder, List<Path> files) {
    for (Path file : files) {
      if (!file.startsWith(folder) || file.equals(folder)) {
        return false;
      }
    }
    return true;
  }

  /** The path with {@code extension} in the place of its own. */
  public static Path withExtension(Path path, String extension) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return path.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + extension);
  }
}
