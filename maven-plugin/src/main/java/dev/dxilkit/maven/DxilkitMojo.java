package dev.dxilkit.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** Starts dxilkit in a JVM of its own, because Maven's may be too old for it. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class DxilkitMojo extends AbstractMojo {
  /** Folders to look in for included files. */
  @Parameter private List<File> includeDirectories = List.of();

  /** Further arguments, as on the command line, one in each element. */
  @Parameter private List<String> arguments = List.of();

  @Parameter(defaultValue = "${session}", readonly = true) private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true) private MojoExecution execution;

  @Inject
  @SuppressWarnings("deprecation") // Its successor, javax.inject, needs an index that one field does not earn.
  private ToolchainManager toolchains;

  /** Brings the outputs up to date. */
  abstract void build() throws IOException, InterruptedException, MojoFailureException;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    try {
      build();
    } catch (IOException e) {
      throw new MojoExecutionException(e.toString(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("interrupted", e);
    }
  }

  /** The command's name, followed by the options that both goals have. */
  List<String> command(String name) {
    List<String> command = new ArrayList<>(List.of(name, "-fdiagnostics-format=json"));
    includeDirectories.forEach(folder -> command.add("-I=" + folder));
    command.addAll(arguments);
    return command;
  }

  /** A file in which this execution keeps something between builds. */
  Path stateFile(String extension) throws IOException {
    Path folder = Files.createDirectories(Path.of(session.getCurrentProject().getBuild().getDirectory(), "dxilkit"));
    return folder.resolve(execution.getGoal() + "-" + execution.getExecutionId() + extension);
  }

  /** A file that is as old as these settings, so that a change of them or of dxilkit outdates every output. */
  Path settingsFile(List<String> command) throws IOException {
    Path file = stateFile(".settings");
    String settings = Staleness.fingerprint(jars()) + "\n" + String.join("\n", command);
    if (!Files.exists(file) || !Files.readString(file).equals(settings)) {
      Files.writeString(file, settings);
    }
    return file;
  }

  /** Runs a command in a folder, and logs its diagnostics at their own severity. */
  void run(List<String> command, Path folder) throws IOException, InterruptedException, MojoFailureException {
    Path responseFile = Files.write(stateFile(".arguments"),
        command.stream().skip(1).map(DxilkitMojo::quoted).toList());
    String classPath = jars().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    ProcessBuilder builder = new ProcessBuilder(java(), "-cp", classPath, "dev.dxilkit.cli.Main", command.get(0),
        "@" + responseFile).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("LC_ALL", "C.UTF-8");
    Process process = builder.start();
    String firstError = null;
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Message message = Message.of(line);
        if (message.isError()) {
          firstError = firstError == null ? message.text().lines().findFirst().orElse("") : firstError;
          getLog().error(message.text());
        } else {
          getLog().warn(message.text());
        }
      }
    }
    if (process.waitFor() != 0) {
      throw new MojoFailureException(firstError != null ? firstError : "dxilkit " + command.get(0) + " failed");
    }
  }

  /** An argument as a response file or a list holds it. */
  static String quoted(String argument) {
    return '"' + argument.replace("\"", "\"'\"'\"") + '"';
  }

  private List<Path> jars() {
    return execution.getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
        .map(artifact -> artifact.getFile().toPath()).toList();
  }

  private String java() throws MojoFailureException {
    Toolchain toolchain = toolchains.getToolchainFromBuildContext("jdk", session);
    if (toolchain != null) {
      return toolchain.findTool("java");
    }
    if (Runtime.version().feature() < 21) {
      throw new MojoFailureException(
          "dxilkit needs JDK 21 or later: run Maven on one, or select one with maven-toolchains-plugin");
    }
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}
