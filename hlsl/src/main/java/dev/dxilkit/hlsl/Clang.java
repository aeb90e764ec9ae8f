package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.InputFiles;
import dev.dxilkit.diagnostics.Source;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Translates HLSL files to LLVM IR, from any number of threads. It keeps our {@code hlsl.h} in a temporary folder until
 * it is closed; clang looks there only if it has no header of its own.
 */
public final class Clang implements AutoCloseable {
  private static final List<String> HEADERS =
      List.of("hlsl.h", "dxilkit-types.h", "dxilkit-shapes.h", "dxilkit-intrinsics.h");
  /**
   * What DXC allows itself without {@code -Gis}. clang's own default also assumes that no value is infinite or NaN,
   * and so deletes code that uses such a constant; and its {@code -Gis} leaves all of that on.
   */
  private static final List<String> FAST_FLOATS =
      List.of("-mreassociate", "-freciprocal-math", "-fno-signed-zeros", "-fapprox-func");

  private final String program;
  private final Path folder;
  private final AtomicInteger runs = new AtomicInteger();

  /** Uses a program from {@link ClangFinder}. */
  public Clang(String program) {
    this.program = program;
    try {
      folder = Files.createTempDirectory("dxilkit");
      for (String header : HEADERS) {
        try (InputStream text = Objects.requireNonNull(Clang.class.getResourceAsStream(header))) {
          Files.copy(text, folder.resolve(header));
        }
      }
    } catch (IOException e) {
      throw new DiagnosticException("cannot write to the temporary folder: " + InputFiles.reason(e));
    }
  }

  /** Runs clang on a file. */
  public Translation translate(Path file, HlslOptions options) {
    int run = runs.incrementAndGet();
    Path ir = folder.resolve(run + ".ll");
    Path includes = folder.resolve(run + ".includes");
    List<String> command = command("-emit-llvm", file, options, ir, includes);
    try {
      Subprocess clang = Subprocess.run(command);
      if (clang.status() != 0) {
        return new Translation(command, clang.output(), null, List.of());
      }
      String text = Source.read(ir).text();
      List<Path> dependencies = dependencies(file, includes);
      if (text.contains("dx.CBuffer")) {
        String preprocessed = "";
        if (mayUsePackOffset(dependencies, options)) {
          Subprocess preprocessor = Subprocess.run(command("-E", file, options, ir, includes));
          if (preprocessor.status() != 0) {
            return new Translation(command, preprocessor.output(), null, List.of());
          }
          preprocessed = Source.read(ir).text();
        }
        text += PackOffsets.metadataFor(preprocessed);
      }
      return new Translation(command, clang.output(), Source.of(file + " (as IR)", text), dependencies);
    } finally {
      delete(ir.toFile());
      delete(includes.toFile());
    }
  }

  private static boolean mayUsePackOffset(List<Path> files, HlslOptions options) {
    return options.defines().stream().anyMatch(PackOffsets::mayBeIn)
        || files.stream().anyMatch(file -> PackOffsets.mayBeIn(Source.read(file).text()));
  }

  private List<String> command(String action, Path file, HlslOptions options, Path ir, Path includes) {
    // A configuration file, such as conda-forge's, holds options for C that the HLSL driver refuses.
    List<String> command = new ArrayList<>(List.of(program, "--driver-mode=dxc", "--no-default-config",
        "-fno-crash-diagnostics", "-T", options.profile(), "-E" + options.entry(), "-O" + options.optimization()));
    if (options.languageVersion() != null) {
      command.add("-HV" + options.languageVersion());
    }
    if (options.native16BitTypes()) {
      command.add("-enable-16bit-types");
    }
    for (String define : options.defines()) {
      command.add("-D" + define);
    }
    for (Path includeFolder : options.includeFolders()) {
      command.add("-I" + includeFolder);
    }
    List<String> frontEnd = new ArrayList<>(List.of(action, "-idirafter", folder.toString(),
        "-header-include-file", includes.toString(), "-fno-fast-math"));
    frontEnd.addAll(options.strictFloats() ? List.of("-ffp-contract=off") : FAST_FLOATS);
    for (String argument : frontEnd) {
      command.addAll(List.of("-Xclang", argument));
    }
    boolean looksLikeAnOption = file.toString().startsWith("-") || file.toString().startsWith("@");
    command.addAll(List.of("-Fc", ir.toString(), "--", (looksLikeAnOption ? "." + File.separator : "") + file));
    return command;
  }

  /** clang lists one header on each line, escaped as in a C string, and leaves out system headers such as ours. */
  private static List<Path> dependencies(Path file, Path includes) {
    Set<Path> files = new LinkedHashSet<>(List.of(file));
    for (String line : Source.read(includes).text().lines().toList()) {
      files.add(Path.of(line.replace("\\\"", "\"").replace("\\\\", "\\")));
    }
    return List.copyOf(files);
  }

  @Override
  public void close() {
    for (String header : HEADERS) {
      delete(folder.resolve(header).toFile());
    }
    delete(folder.toFile());
  }

  /** A temporary file that stays behind is no reason to fail. */
  private static void delete(File file) {
    var unused = file.delete();
  }
}
