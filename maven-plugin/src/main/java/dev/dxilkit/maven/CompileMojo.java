package dev.dxilkit.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Compiles a folder of {@code .hlsl} and {@code .ll} files, or a list, and adds the containers to the resources. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CompileMojo extends DxilkitMojo {
  private static final Pattern STAGE = Pattern.compile("\\.(vs|ps|cs|gs|hs|ds|ms|as|lib)\\.hlsl$");

  /** The folder of shaders. A name such as {@code sky.ps.hlsl} gives a shader's stage. */
  @Parameter(defaultValue = "${project.basedir}/src/main/shaders") private File sourceDirectory;

  /** A file for {@code compile --list}, which then takes the place of the folder. */
  @Parameter private @Nullable File list;

  /** The shader model of a stage that a file's name or a list gives. */
  @Parameter(defaultValue = "6.6") private String shaderModel;

  /** Where the containers go among the resources. */
  @Parameter(defaultValue = "shaders") private String targetPath;

  @Parameter(defaultValue = "${project}", readonly = true) private MavenProject project;

  @Override
  void build() throws IOException, InterruptedException, MojoFailureException {
    Path outputs = Files.createDirectories(stateFile(""));
    List<String> command = command("compile");
    command.addAll(List.of("-MD", "--shader-model=" + shaderModel));
    Resource containers = new Resource();
    containers.setDirectory(outputs.toString());
    containers.setTargetPath(targetPath);
    if (list == null) {
      buildFolder(command, outputs, containers);
    } else {
      buildList(list.toPath(), command, outputs);
      containers.addInclude("**/*.dxil");
    }
    if (!containers.getIncludes().isEmpty()) {
      project.addResource(containers);
    }
  }

  private void buildFolder(List<String> command, Path outputs, Resource containers)
      throws IOException, InterruptedException, MojoFailureException {
    if (!sourceDirectory.isDirectory()) {
      throw new MojoFailureException("there is no folder of shaders at " + sourceDirectory);
    }
    Path sources = sourceDirectory.toPath().toRealPath();
    Path settings = settingsFile(command);
    List<String> lines = new ArrayList<>();
    for (Path shader : files(sources, ".hlsl", ".ll")) {
      String stem = sources.relativize(shader).toString().replaceFirst("\\.\\w+$", "");
      if (containers.getIncludes().contains(stem + ".dxil")) {
        throw new MojoFailureException(shader + " and another shader would both become " + stem + ".dxil");
      }
      containers.addInclude(stem + ".dxil");
      Path output = outputs.resolve(stem + ".dxil");
      if (Staleness.isStale(output, outputs.resolve(stem + ".d"), sources, shader, settings)) {
        Matcher stage = STAGE.matcher(shader.toString());
        lines.add((stage.find() ? "-T " + stage.group(1) + " " : "") + "-Fo " + quoted(output.toString()) + " -- "
            + quoted(shader.toString()));
      }
    }
    getLog().info("Compiling " + lines.size() + " of " + containers.getIncludes().size() + " shaders");
    if (!lines.isEmpty()) {
      command.add("--list=" + Files.write(stateFile(".list"), lines));
      run(command, sources);
    }
  }

  /** Only dxilkit knows a list's outputs, so all are made again if any is out of date. */
  private void buildList(Path file, List<String> command, Path outputs)
      throws IOException, InterruptedException, MojoFailureException {
    command.addAll(List.of("--list=" + file, "-o=" + outputs));
    Path settings = settingsFile(command);
    Path folder = project.getBasedir().toPath();
    Path done = stateFile(".done");
    List<Path> containers = files(outputs, ".dxil");
    boolean stale =
        !Files.exists(done) || containers.isEmpty() || !Files.readString(done).equals(containers.toString());
    for (Path container : containers) {
      Path rule = Path.of(container.toString().replaceFirst("dxil$", "d"));
      stale |= Staleness.isStale(container, rule, folder, file, settings);
    }
    getLog().info(stale ? "Compiling " + file.getFileName() : file.getFileName() + " is up to date");
    if (stale) {
      Files.deleteIfExists(done);
      for (Path old : files(outputs, ".dxil", ".d")) {
        Files.delete(old);
      }
      run(command, folder);
      Files.writeString(done, files(outputs, ".dxil").toString());
    }
  }

  private static List<Path> files(Path folder, String... extensions) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> Stream.of(extensions).anyMatch(file.toString()::endsWith)).sorted().toList();
    }
  }
}
