package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.DependencyFile;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.hlsl.Clang;
import dev.dxilkit.hlsl.ClangFinder;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.Translation;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The HLSL side of {@code compile} and {@code run}: DXC's options, and the IR that clang makes of an input. */
final class HlslInputs implements AutoCloseable {
  private static final String DEFAULT_PROFILE = "cs_6_6";

  private final Invocation call;
  private final @Nullable Clang clang;

  /** Looks for clang only if one of the {@code inputs} needs it. */
  HlslInputs(Invocation call, List<String> inputs) {
    this.call = call;
    boolean needed = false;
    for (String input : inputs) {
      needed |= isHlsl(call.input(input));
    }
    String named = call.value("--clang");
    clang = !needed ? null : new Clang(named == null ? ClangFinder.find() : ClangFinder.check(named));
  }

  /** Adds the options for HLSL. */
  static Usage withOptions(Usage usage) {
    return usage
        .value("-T", "PROFILE", "HLSL: the stage and shader model; " + DEFAULT_PROFILE + " by default")
        .value("-E", "NAME", "HLSL: the entry point; main by default")
        .value("-D", "NAME[=VALUE]", "HLSL: define a macro")
        .value("-I", "DIR", "look here for included files")
        .value("-HV", "YEAR", "HLSL: the version of the language, such as 2021")
        .value("-O", "LEVEL", "HLSL: -O0 to -O3 (the default); -Od is -O0")
        .flag("-enable-16bit-types", "HLSL: make half 16 bits wide, and add int16_t and uint16_t")
        .flag("-Gis", "HLSL: keep float operations exactly as written")
        .flag("-Zi", "HLSL: accepted, but no debug information is written")
        .value("--clang", "PROGRAM", "HLSL: the clang to run; by default one on the PATH")
        .flag("--save-temps", "HLSL: keep clang's IR, as NAME.clang.ll beside the output")
        .flag("-v", "HLSL: print the clang command")
        .alsoWithSlash();
  }

  /** Whether the input is HLSL: by its extension, or by {@code -T} if that does not tell. */
  boolean isHlsl(Input input) {
    String name = input.name().toLowerCase(Locale.ROOT);
    return name.endsWith(".hlsl") || (call.has("-T") && !name.endsWith(".ll") && !name.endsWith(".dxil"));
  }

  /**
   * The input as IR: itself, or what clang makes of it. If clang rejects it, its messages are in the outcome and a
   * {@link DiagnosticException} with no further diagnostics is thrown.
   */
  Ir read(Input input, Outcome outcome) {
    return read(input, call.value("-E"), outcome);
  }

  /** The same for an entry point that need not come from {@code -E}; null is {@code main}. */
  Ir read(Input input, @Nullable String entry, Outcome outcome) {
    if (clang == null || !isHlsl(input)) {
      return new Ir(input.source(), List.of(input.name()));
    }
    Path file = input.path();
    if (file == null) {
      throw new UsageException("HLSL is read from a file, not from standard input");
    }
    // A missing file or UTF-16 gets the message that it gets everywhere else.
    var unused = input.source();
    Translation translation = clang.translate(file, options(entry == null ? "main" : entry));
    if (call.has("-v")) {
      outcome.printError(forShell(translation.command()));
    }
    outcome.printError(translation.messages());
    Source ir = translation.ir();
    if (ir == null) {
      throw new DiagnosticException(translation.messages().contains("error: ") ? List.of()
          : List.of(Diagnostic.error("clang crashed on this file")));
    }
    if (call.has("--save-temps")) {
      Path kept = outcome.besideOutput(".clang.ll");
      outcome.writeBeside(kept, ir.bytes());
      ir = Source.of(kept.toString(), ir.bytes());
    }
    return new Ir(ir, translation.dependencies().stream().map(Path::toString).toList());
  }

  private HlslOptions options(String entry) {
    String level = call.value("-O", "3");
    if (!List.of("d", "0", "1", "2", "3").contains(level)) {
      throw new UsageException("unknown option '-O" + level + "'; the levels are -Od and -O0 to -O3");
    }
    return new HlslOptions(call.value("-T", DEFAULT_PROFILE), entry, call.values("-D"),
        call.paths("-I"), call.value("-HV"), level.equals("d") ? 0 : Integer.parseInt(level),
        call.has("-enable-16bit-types"), call.has("-Gis"));
  }

  private static String forShell(List<String> command) {
    StringJoiner line = new StringJoiner(" ", "", "\n");
    for (String argument : command) {
      line.add(argument.matches("[\\w./=+:,-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }

  @Override
  public void close() {
    if (clang != null) {
      clang.close();
    }
  }

  /** A module's text, and the files that it was made from. */
  record Ir(Source source, List<String> dependencies) {
    /** The rule for Make or Ninja that makes {@code output} from these files. */
    byte[] rule(Path output) {
      return DependencyFile.rule(output.toString(), dependencies).getBytes(UTF_8);
    }
  }
}
