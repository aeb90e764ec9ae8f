package dev.dxilkit.cli.compile;

import static dev.dxilkit.compiler.dxc.DxcOption.ENCODING;
import static dev.dxilkit.compiler.dxc.DxcOption.HEADER;
import static dev.dxilkit.compiler.dxc.DxcOption.MESSAGES;
import static dev.dxilkit.compiler.dxc.DxcOption.OBJECT;
import static dev.dxilkit.compiler.dxc.DxcOption.PDB;
import static dev.dxilkit.compiler.dxc.DxcOption.PREPROCESS;
import static dev.dxilkit.compiler.dxc.DxcOption.PREPROCESSED;
import static dev.dxilkit.compiler.dxc.DxcOption.PRINT_RULE;
import static dev.dxilkit.compiler.dxc.DxcOption.READ_CONTAINER;
import static dev.dxilkit.compiler.dxc.DxcOption.RULE;
import static dev.dxilkit.compiler.dxc.DxcOption.VARIABLE;
import static dev.dxilkit.compiler.dxc.DxcOption.WRITE_RULE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.cli.frame.Batch;
import dev.dxilkit.cli.frame.DependencyFile;
import dev.dxilkit.cli.frame.Input;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.cli.frame.OutputPlan;
import dev.dxilkit.compiler.Compilation;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.compiler.dxc.DxcOption.Group;
import dev.dxilkit.compiler.dxc.OptionException;
import dev.dxilkit.compiler.dxc.PartEdits;
import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.hlsl.Preprocessed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of DXC: an input, its options, and all the files that they ask for. */
public final class CompileJob {
  /**
   * What the jobs of a command share.
   *
   * @param specification the files of {@code --spec}
   * @param modernText whether the output is LLVM IR, as {@code --filetype=asm} asks
   */
  public record Shared(Invocation call, Shaders shaders, Validator validator, List<String> specification,
      boolean modernText) {
    /** The job for these arguments, whose inputs and {@code -Fo} the batch has dealt with. */
    public Batch.Job job(DxcArguments arguments) {
      check(arguments, modernText);
      return (input, outcome) -> new CompileJob(this, arguments, input, outcome).run();
    }
  }

  private final Shared shared;
  private final DxcArguments arguments;
  private final Input input;
  private final Outcome outcome;
  private final List<String> dependencies = new ArrayList<>();
  private final List<Diagnostic> messages = new ArrayList<>();

  private CompileJob(Shared shared, DxcArguments arguments, Input input, Outcome outcome) {
    this.shared = shared;
    this.arguments = arguments;
    this.input = input;
    this.outcome = outcome;
  }

  private static void check(DxcArguments arguments, boolean modernText) {
    require(arguments, VARIABLE, HEADER);
    require(arguments, PREPROCESSED, PREPROCESS);
    if (arguments.has(DxcOption.FORMAT)) {
      throw new OptionException("write -fdiagnostics-format=FORM so, and on the command line");
    }
    if (!arguments.value(ENCODING, "utf8").equalsIgnoreCase("utf8")) {
      throw new OptionException("-encoding takes only utf8; UTF-16 sources are known by their byte-order mark");
    }
    if (arguments.has(READ_CONTAINER)) {
      arguments.refuse("-dumpbin", Group.LANGUAGE, Group.CODE);
      for (DxcOption option : List.of(DxcOption.PROFILE, DxcOption.ENTRY, PDB)) {
        arguments.refuseTogether(READ_CONTAINER, option);
      }
    }
    if (arguments.has(PREPROCESS) || modernText) {
      String mode = modernText ? "--filetype=asm" : "-P";
      arguments.refuse(mode, Group.PARTS);
      for (DxcOption option : ContainerOutputs.OPTIONS) {
        if (arguments.has(option) && (option != OBJECT || !modernText)) {
          throw new OptionException(option + " does not apply to " + mode);
        }
      }
    }
    if (modernText && arguments.has(READ_CONTAINER)) {
      throw new OptionException("-dumpbin does not apply to --filetype=asm");
    }
    if (arguments.has(HEADER)) {
      CHeader.checkName(ContainerOutputs.arrayName(arguments));
    }
  }

  private static void require(DxcArguments arguments, DxcOption option, DxcOption needed) {
    if (arguments.has(option) && !arguments.has(needed)) {
      throw new OptionException(option + " needs " + needed);
    }
  }

  private void run() {
    if (input.path() != null) {
      dependencies.add(input.name());
    }
    dependencies.addAll(shared.specification());
    try {
      produce();
    } catch (DiagnosticException rejected) {
      outcome.dropFiles();
      outcome.reject();
      messages.addAll(rejected.diagnostics());
    }
    StringBuilder text = new StringBuilder();
    for (Diagnostic message : messages) {
      text.append(outcome.render(message));
    }
    if (arguments.value(MESSAGES) instanceof String file) {
      ContainerOutputs.write(outcome, file, text.toString().getBytes(UTF_8));
    } else {
      outcome.printError(text.toString());
    }
  }

  private void produce() {
    String target = target();
    boolean wantsRule = arguments.has(WRITE_RULE) || arguments.has(RULE);
    if (arguments.has(PRINT_RULE) || (wantsRule && target == null)) {
      if (Shaders.isHlsl(input, arguments)) {
        var unused = preprocess();
      }
    } else if (arguments.has(PREPROCESS)) {
      ContainerOutputs.write(outcome, target == null ? "-" : target, preprocess().getBytes(UTF_8));
    } else if (shared.modernText()) {
      if (Shaders.isHlsl(input, arguments)) {
        throw new OptionException("--filetype=asm does not apply to HLSL; -Fc writes its listing");
      }
      outcome.write(shared.shaders().irCompiler(arguments).compileToText(input.source()));
    } else {
      writeContainer();
    }
    if (wantsRule || arguments.has(PRINT_RULE)) {
      String named = target == null ? input.name() : target;
      String file = !wantsRule ? "-" : arguments.value(RULE, OutputPlan.withExtension(Path.of(named), ".d").toString());
      ContainerOutputs.write(outcome, file, DependencyFile.rule(named, dependencies).getBytes(UTF_8));
    }
  }

  /** The file that the rule for Make is for. */
  private @Nullable String target() {
    if (outcome.outputPath() instanceof Path path) {
      return path.toString();
    }
    if (arguments.has(PREPROCESS)) {
      return arguments.has(PREPROCESSED) || !(input.path() instanceof Path source) ? arguments.value(PREPROCESSED)
          : OutputPlan.withExtension(source, ".i").toString();
    }
    for (DxcOption option : ContainerOutputs.OPTIONS) {
      if (arguments.has(option)) {
        if (option == OBJECT && (arguments.has(WRITE_RULE) || arguments.has(RULE))) {
          throw new OptionException("a dependency file needs an output file, not standard output");
        }
        return arguments.value(option);
      }
    }
    return null;
  }

  private String preprocess() {
    if (!Shaders.isHlsl(input, arguments)) {
      throw new OptionException("-P does not apply to LLVM IR");
    }
    Preprocessed result =
        shared.shaders().compiler().preprocess(Shaders.pathOf(input), input.bytes(), arguments.hlslOptions());
    note(result.warnings(), result.includes());
    return result.text();
  }

  private void note(List<Diagnostic> warnings, List<Path> includes) {
    messages.addAll(warnings);
    for (Path include : includes) {
      dependencies.add(include.toString());
      if (arguments.has(DxcOption.SHOW_INCLUDES)) {
        outcome.print("; includes " + include + "\n");
      }
    }
  }

  private void writeContainer() {
    ContainerOutputs outputs = new ContainerOutputs(arguments, outcome);
    PartEdits edits = new PartEdits(arguments, shared.validator(), file -> {
      dependencies.add(file);
      return shared.call().input(file).bytes();
    });
    if (arguments.has(READ_CONTAINER)) {
      outputs.writeRead(input.bytes(), edits);
      return;
    }
    Compilation compilation = arguments.profile().isRootSignature() && Shaders.isHlsl(input, arguments)
        ? shared.shaders().compiler().compileRootSignature(Shaders.pathOf(input), input.bytes(),
            arguments.hlslOptions())
        : shared.shaders().compile(input, input.bytes(), arguments);
    note(compilation.warnings(), compilation.includes());
    if (!arguments.profile().older().isEmpty()) {
      remark("DXIL starts at shader model 6.0, so the profile is raised to that");
    }
    if (compilation.container().part(Part.DEBUG_PROGRAM) != null && !arguments.has(DxcOption.EMBED_DEBUG)) {
      remark("the debug information is put in the container; say so with -Qembed_debug, or name a PDB with -Fd");
    }
    outputs.writeCompiled(compilation, edits);
  }

  /** As in DXC, a remark on the command line is no error under {@code -WX}. */
  private void remark(String text) {
    if (!arguments.has(DxcOption.NO_WARNINGS)) {
      messages.add(Diagnostic.warning(null, text));
    }
  }
}
