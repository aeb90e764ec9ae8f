package dev.dxilkit.cli.frame;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each input of a batch its output, before any work starts. */
final class OutputPlan {
  private OutputPlan() {}

  /** One path for each input, or null for standard output. */
  static @Nullable Path[] of(List<Input> inputs, String output, String extension) {
    if (output.equals("-")) {
      return new @Nullable Path[inputs.size()];
    }
    Path target = Path.of(output);
    if (inputs.size() == 1 && !output.endsWith("/") && !output.endsWith(File.separator) && !Files.isDirectory(target)) {
      return new @Nullable Path[] {target};
    }
    if (Files.exists(target) && !Files.isDirectory(target)) {
      throw new UsageException("with several inputs -o names a folder, but '" + output + "' is a file");
    }
    return inFolder(inputs, target, extension);
  }

  private static @Nullable Path[] inFolder(List<Input> inputs, Path folder, String extension) {
    List<Path> files = new ArrayList<>();
    for (Input input : inputs) {
      Path path = input.path();
      if (path == null) {
        throw new UsageException("standard input has no name to use in the folder '" + folder + "'");
      }
      files.add(path.toAbsolutePath().normalize());
    }
    Path base = base(files);
    Set<File> existingInputs = Files.exists(folder) ? realFiles(files) : Set.of();
    Map<Path, Input> writers = new HashMap<>();
    @Nullable Path[] outputs = new @Nullable Path[inputs.size()];
    for (int i = 0; i < outputs.length; i++) {
      Path output = withExtension(folder.resolve(base.relativize(files.get(i))), extension);
      Input other = writers.put(output, inputs.get(i));
      if (other != null) {
        throw new UsageException(
            "'" + other.name() + "' and '" + inputs.get(i).name() + "' would both be written to '" + output + "'");
      }
      if (!existingInputs.isEmpty() && existingInputs.contains(TakenFiles.realFile(output))) {
        throw new UsageException("the output '" + output + "' would overwrite an input; choose another folder");
      }
      outputs[i] = output;
    }
    return outputs;
  }

  /** The working folder if it holds every input, and otherwise the deepest folder that does. */
  private static Path base(List<Path> files) {
    Path here = Path.of("").toAbsolutePath();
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

  private static Set<File> realFiles(List<Path> files) {
    Set<File> real = new HashSet<>();
    for (Path file : files) {
      real.add(TakenFiles.realFile(file));
    }
    return real;
  }

  static Path withExtension(Path path, String extension) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.');
    return path.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + extension);
  }
}
