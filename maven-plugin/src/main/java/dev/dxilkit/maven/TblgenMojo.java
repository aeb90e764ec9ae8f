package dev.dxilkit.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs one TableGen action on one file. */
@Mojo(name = "tblgen", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class TblgenMojo extends DxilkitMojo {
  /** The {@code .td} file. */
  @Parameter(required = true) private File source;

  /** The action, without dashes. */
  @Parameter(defaultValue = "print-records") private String action;

  /** The file to write. */
  @Parameter(required = true) private File output;

  @Parameter(defaultValue = "${project.basedir}", readonly = true) private File projectDirectory;

  @Override
  void build() throws IOException, InterruptedException, MojoFailureException {
    Path dependencies = stateFile(".d");
    List<String> command = command("tblgen");
    command.addAll(List.of("--" + action, "-I=" + source.getParent(), "-o=" + output, "-d=" + dependencies,
        source.getPath()));
    Path folder = projectDirectory.toPath();
    if (Staleness.isStale(output.toPath(), dependencies, folder, source.toPath(), settingsFile(command))) {
      getLog().info("Generating " + output.getName());
      run(command, folder);
    } else {
      getLog().info(output.getName() + " is up to date");
    }
  }
}
