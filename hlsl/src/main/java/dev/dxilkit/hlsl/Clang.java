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
import org.jspecify.annotations.Nullable;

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
  private static final String DUMP = "-fdump-record-layouts-canonical";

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
      throw cannotWrite(e);
    }
  }

  /** Runs clang on a file. */
  public Translation translate(Path file, HlslOptions options) {
    try (Job job = new Job(file, options)) {
      return job.translate();
    }
  }

  /** The runs of clang for one file, with their temporary files. */
  private final class Job implements AutoCloseable {
    private final Path file;
    private final HlslOptions options;
    private final int number = runs.incrementAndGet();
    private final Path output = folder.resolve(number + ".ll");
    private final Path input = folder.resolve(number + ".in");
    private final Path printed = folder.resolve(number + ".out");
    private final Path includes = folder.resolve(number + ".includes");

    Job(Path file, HlslOptions options) {
      this.file = file;
      this.options = options;
    }

    Translation translate() {
      List<String> command = command(file, "-emit-llvm");
      Subprocess clang = Subprocess.run(command);
      String text = clang.status() == 0 ? written() : null;
      if (text == null && !clang.crashed()) {
        return new Translation(command, clang.output(), null, List.of());
      }
      if (text != null && !text.contains("dx.CBuffer")) {
        return new Translation(command, clang.output(), source(text), dependencies(file, includes));
      }
      List<Path> dependencies = text == null ? List.of() : dependencies(file, includes);
      String preprocessed = "";
      if (text == null || mayUsePackOffset(dependencies, options)) {
        Subprocess preprocessor = Subprocess.run(command(file, "-E"));
        if (preprocessor.status() != 0) {
          return new Translation(command, preprocessor.output(), null, List.of());
        }
        preprocessed = written();
        dependencies = dependencies(file, includes);
      }
      String messages = clang.output();
      if (text == null || BufferTypes.mayBeWrongIn(text)) {
        Subprocess again = translateUnoptimized(text == null ? preprocessed : null);
        if (again.status() != 0) {
          return new Translation(command, text == null ? messages : again.output(), null, List.of());
        }
        messages = text == null ? again.output() : messages;
        text = mend(written(), text, !PackOffsets.areIn(preprocessed));
      }
      return new Translation(command, messages, source(text + PackOffsets.metadataFor(preprocessed)), dependencies);
    }

    /** LLVM's passes would turn the wrong numbers of members into offsets, which cannot be mended. */
    private Subprocess translateUnoptimized(@Nullable String crashingText) {
      if (crashingText == null) {
        return Subprocess.run(command(file, "-emit-llvm", "-disable-llvm-passes", DUMP), printed);
      }
      write(SpareMembers.addTo(crashingText));
      List<String> command = command(input, "-emit-llvm", "-disable-llvm-passes", DUMP);
      // The text is preprocessed, so it has the header already, and no macro may be expanded again.
      command.removeIf(argument -> argument.startsWith("-D"));
      command.add(command.indexOf("-T"), "-hlsl-no-stdinc");
      return Subprocess.run(command, printed);
    }

    /** Mends the constant buffers, and optimizes. {@code optimized} stands if nothing was wrong. */
    private String mend(String unoptimized, @Nullable String optimized, boolean shapeMatrices) {
      String irTypes = Source.read(printed).text();
      // This dump lays structs out too early, so no code may come from the same run.
      succeed(command(file, "-fsyntax-only", DUMP, "-fdump-record-layouts-complete"));
      BufferTypes types = new BufferTypes(unoptimized, new RecordDump(Source.read(printed).text(), irTypes));
      String mended = types.redefineIn(MemberAddresses.renumber(unoptimized, types), shapeMatrices);
      if (optimized != null && mended.equals(unoptimized)) {
        return optimized + MemberAddresses.METADATA;
      }
      write(mended);
      succeed(List.of(program, "-cc1", "-triple", IrText.triple(mended), "-O" + options.optimization(), "-emit-llvm",
          "-o", output.toString(), "-x", "ir", input.toString()));
      return written() + MemberAddresses.METADATA;
    }

    private void succeed(List<String> command) {
      Subprocess clang = Subprocess.run(command, printed);
      if (clang.status() != 0) {
        throw new DiagnosticException("clang failed on the constant buffers:\n" + clang.output());
      }
    }

    private List<String> command(Path source, String... action) {
      return Clang.this.command(List.of(action), source, options, output, includes);
    }

    private Source source(String ir) {
      return Source.of(file + " (as IR)", ir);
    }

    private String written() {
      return Source.read(output).text();
    }

    private void write(String text) {
      try {
        Files.writeString(input, text);
      } catch (IOException e) {
        throw cannotWrite(e);
      }
    }

    @Override
    public void close() {
      delete(output.toFile());
      delete(input.toFile());
      delete(printed.toFile());
      delete(includes.toFile());
    }
  }

  private static DiagnosticException cannotWrite(IOException e) {
    return new DiagnosticException("cannot write to the temporary folder: " + InputFiles.reason(e));
  }

  private static boolean mayUsePackOffset(List<Path> files, HlslOptions options) {
    return options.defines().stream().anyMatch(PackOffsets::mayBeIn)
        || files.stream().anyMatch(file -> PackOffsets.mayBeIn(Source.read(file).text()));
  }

  private List<String> command(List<String> action, Path file, HlslOptions options, Path ir, Path includes) {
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
    List<String> frontEnd = new ArrayList<>(action);
    frontEnd.addAll(
        List.of("-idirafter", folder.toString(), "-header-include-file", includes.toString(), "-fno-fast-math"));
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
