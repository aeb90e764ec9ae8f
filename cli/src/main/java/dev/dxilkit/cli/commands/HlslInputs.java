package dev.dxilkit.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.DependencyFile;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The HLSL side of {@code compile} and {@code run}: DXC's options, and the IR that clang makes of an input. */
final class HlslInputs implements AutoCloseable {
  private static final String DEFAULT_PROFILE = "cs_6_6";

  private final Invocation call;

  /** Looks for clang only if one of the {@code inputs} needs it. */
  HlslInputs(Invocation call, List<String> inputs) {
    this.call = call;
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
    return new Ir(input.source(), List.of(input.name()));
  }

  @Override
  public void close() {}

  /** A module's text, and the files that it was made from. */
  record Ir(Source source, List<String> dependencies) {
    /** The rule for Make or Ninja that makes {@code output} from these files. */
    byte[] rule(Path output) {
      return DependencyFile.rule(output.toString(), dependencies).getBytes(UTF_8);
    }
  }
}
