package dev.dxilkit.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Compiles each {@code .hlsl} and {@code .ll} file of a folder, and adds the containers to the project's resources. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CompileMojo extends DxilkitMojo {
  /** The folder of shaders. */
  @Parameter(defaultValue = "${project.basedir}/src/main/shaders") private File sourceDirectory;

  /** Where the containers go among the resources. */
  @Parameter(defaultValue = "shaders") private String targetPath;

  @Parameter(defaultValue = "${project}", readonly = true) private MavenProject project;

  @Override
  void build() throws IOException, InterruptedException, MojoFailureException {
    if (!sourceDirectory.isDirectory()) {
      throw new MojoFailureException("there is no folder of shaders at " + sourceDirectory);
    }
    Path sources = sourceDirectory.toPath().toRealPath();
    Path outputs = Files.createDirectories(stateFile(""));
    List<String> command = command("compile");
    command.addAll(List.of("-MD", "-o=" + outputs));
    Path settings = settingsFile(command);

    Resource containers = new Resource();
    containers.setDirectory(outputs.toString());
    containers.setTargetPath(targetPath);
    List<String> stale = new ArrayList<>();
    for (Path shader : shaders(sources)) {
      String stem = sources.relativize(shader).toString().replaceFirst("\\.\\w+$", "");
      if (containers.getIncludes().contains(stem + ".dxil")) {
        throw new MojoFailureException(shader + " and another shader would both become " + stem + ".dxil");
      }
      containers.addInclude(stem + ".dxil");
      if (Staleness.isStale(outputs.resolve(stem + ".dxil"), outputs.resolve(stem + ".d"), sources, shader, settings)) {
        stale.add(shader.toString());
      }
    }
    getLog().info("Compiling " + stale.size() + " of " + containers.getIncludes().size() + " shaders");
    if (!stale.isEmpty()) {
      command.addAll(stale);
      run(command, sources);
    }
    if (!containers.getIncludes().isEmpty()) {
      project.addResource(containers);
    }
  }

  private static List<Path> shaders(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".hlsl") || file.toString().endsWith(".ll")).sorted()
          .toList();
    }
  }
}
