package dev.dxilkit.cli.compile;

import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.compiler.Compilation;
import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.compiler.dxc.DxcOption.Group;
import dev.dxilkit.compiler.dxc.OptionException;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.options.WarningOptions;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles a command's inputs, each by its language. Threads may share one. */
public final class Shaders {
  /** Its cache of headers outlives a command of the resident process, but gives way when memory is short. */
  private static SoftReference<@Nullable Compiler> shared = new SoftReference<>(null);

  private final Invocation call;
  private final Compiler compiler;
  private boolean running;

  /** With the built-in ops. */
  public Shaders(Invocation call) {
    this(call, sharedCompiler());
  }

  /** With a compiler that comes from {@link #sharedCompiler}. */
  public Shaders(Invocation call, Compiler compiler) {
    this.call = call;
    this.compiler = compiler.withIncludes(new CallerIncludes(call));
  }

  /** For shaders that are only run here, so that their HLSL keeps its lines and may print. */
  public static Shaders forRunning(Invocation call) {
    Shaders shaders = new Shaders(call);
    shaders.running = true;
    return shaders;
  }

  /** The process's compiler. */
  public static synchronized Compiler sharedCompiler() {
    Compiler compiler = shared.get();
    if (compiler == null) {
      compiler = new Compiler();
      shared = new SoftReference<>(compiler);
    }
    return compiler;
  }

  /** Adds the options for compiling to a command that takes sources as well as containers. */
  public static Usage withOptions(Usage usage) {
    return usage.withDxcOptions(false);
  }

  /**
   * The input if it is a container, and otherwise what the compiler makes of it under the command's options.
   *
   * @param entry the entry point if {@code -E} names none
   * @param profile the profile of HLSL if {@code -T} names none
   */
  public Container container(Input input, @Nullable String entry, @Nullable String profile, Outcome outcome) {
    byte[] bytes = input.bytes();
    FileKind kind = FileKind.of(bytes);
    if (kind == FileKind.EMPTY) {
      throw new DiagnosticException("not a shader: the file is empty");
    }
    if (kind == FileKind.CONTAINER || input.name().endsWith(".dxil")) {
      return Container.read(bytes);
    }
    DxcArguments arguments = call.dxc();
    if (entry != null && !arguments.has(DxcOption.ENTRY)) {
      arguments = arguments.with(DxcOption.ENTRY, entry);
    }
    if (profile != null && !arguments.has(DxcOption.PROFILE) && isHlsl(input, arguments)) {
      arguments = arguments.with(DxcOption.PROFILE, profile);
    }
    if (running && isHlsl(input, arguments) && !arguments.has(DxcOption.SMALL_DEBUG)) {
      arguments = arguments.with(DxcOption.DEBUG, "");
    }
    Compilation compilation = compile(input, bytes, arguments);
    for (Diagnostic warning : compilation.warnings()) {
      outcome.report(warning);
    }
    return compilation.container();
  }

  /** Whether the input is HLSL: by its extension, or by an option for HLSL if that does not tell. */
  static boolean isHlsl(Input input, DxcArguments arguments) {
    String name = input.name().toLowerCase(Locale.ROOT);
    boolean asked =
        arguments.has(DxcOption.PROFILE) || arguments.has(DxcOption.PREPROCESS) || arguments.has(DxcOption.PRINT_RULE);
    return name.endsWith(".hlsl") || name.endsWith(".hlsli") || name.endsWith(".fx")
        || (asked && !name.endsWith(".ll") && !name.endsWith(".dxil"));
  }

  /** Standard input's includes are looked for in the working folder. */
  static Path pathOf(Input input) {
    return input.path() instanceof Path path ? path : Path.of("stdin");
  }

  Compiler compiler() {
    return compiler;
  }

  Compilation compile(Input input, byte[] bytes, DxcArguments arguments) {
    if (isHlsl(input, arguments)) {
      return hlslCompiler().compileHlsl(pathOf(input), bytes, hlslOptions(arguments));
    }
    return irCompiler(arguments).compile(Source.of(input.name(), bytes)).judged(0, new WarningOptions(
        arguments.has(DxcOption.NO_WARNINGS), arguments.has(DxcOption.WARNINGS_ARE_ERRORS), Map.of()));
  }

  private HlslOptions hlslOptions(DxcArguments arguments) {
    HlslOptions options = arguments.hlslOptions();
    return running ? options.withDraft(options.draft().withPrinting(true)) : options;
  }

  private Compiler hlslCompiler() {
    if (call.has("-mtriple")) {
      throw new OptionException("-mtriple does not apply to HLSL; use -T");
    }
    return compiler;
  }

  Compiler irCompiler(DxcArguments arguments) {
    // The module itself says how it was optimized, and what it asks of the driver.
    boolean defaultLevel = List.of("1", "2", "3").contains(arguments.value(DxcOption.LEVEL, "3"));
    (defaultLevel ? arguments.without(DxcOption.LEVEL) : arguments).refuse("LLVM IR", Group.LANGUAGE, Group.CODE);
    String triple = call.value("-mtriple");
    if (arguments.has(DxcOption.PROFILE)) {
      if (triple != null || arguments.profile().isRootSignature()) {
        throw new OptionException(triple != null ? "-T and -mtriple both name the target; keep one"
            : "a root signature's profile does not apply to LLVM IR");
      }
      ShaderModel model = arguments.profile().model();
      triple = "dxil-pc-shadermodel6." + model.minor() + "-" + model.stage().spelling();
    }
    Compiler chosen = compiler.withTriple(triple).withEntryPoint(arguments.value(DxcOption.ENTRY));
    return arguments.has(DxcOption.NO_VALIDATION) ? chosen.withoutValidation() : chosen;
  }
}
