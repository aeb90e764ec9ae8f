package dev.dxilkit.cli.commands;

import dev.dxilkit.cli.frame.Command;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.cli.frame.Usage;
import dev.dxilkit.cli.frame.UsageException;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.spec.diff.TableDiff;
import dev.dxilkit.spec.report.OpJson;
import dev.dxilkit.spec.report.OpSearch;
import dev.dxilkit.spec.report.OpText;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up DXIL operations, or compares two tables. */
public final class OpsCommand implements Command {
  @Override
  public Usage usage() {
    return Specifications.withOptions(new Usage("ops [OPTION...] [NAME|OPCODE]", """
        Looks up DXIL operations, or compares two tables.
        NAME is an op, a dx.op function, an intrinsic or an HLSL function. Without one, all ops are listed.
        """, "ops WaveActiveOp")
        .value("--stage", "STAGE", "only the ops that this stage may use, such as compute")
        .value("--shader-model", "MODEL", "only the ops of this shader model, such as 6.6")
        .flag("--intrinsics", "list the LLVM intrinsics that compile lowers")
        .flag("--json", "print JSON")
        .value("--diff", "FILE", "compare with a .td or JSON table; exit 1 if shared ops differ"));
  }

  @Override
  public ExitStatus run(Invocation call) {
    if (call.operands().size() > 1) {
      throw new UsageException("give at most one op, not " + call.operands().size());
    }
    if (call.has("--intrinsics")) {
      return listIntrinsics(call);
    }
    String other = call.value("--diff");
    return other == null ? lookUp(call) : compare(call, other);
  }

  private static ExitStatus listIntrinsics(Invocation call) {
    if (!call.operands().isEmpty() || Stream.of("--stage", "--shader-model", "--json", "--diff").anyMatch(call::has)) {
      throw new UsageException("--intrinsics takes no op, --stage, --shader-model, --json or --diff");
    }
    call.terminal().print(OpText.intrinsics(Stream.of(Intrinsic.values()).map(Intrinsic::declaration).toList(),
        Specifications.table(call)));
    return ExitStatus.DONE;
  }

  private static ExitStatus lookUp(Invocation call) {
    Stage stage = stage(call.value("--stage"));
    DxilVersion version = version(call.value("--shader-model"));
    OpTable table = Specifications.table(call);
    boolean named = !call.operands().isEmpty();
    List<Op> found = named ? OpSearch.find(table, call.operands().get(0)) : table.ops();
    List<Op> ops = found.stream().filter(op -> OpSearch.isUsable(op, stage, version)).toList();
    if (named && ops.isEmpty()) {
      throw new DiagnosticException(call.operands().get(0) + " is not available"
          + (stage == null ? "" : " in the " + stage + " stage")
          + (version == null ? "" : " in shader model " + version.shaderModel()));
    }
    if (call.has("--json")) {
      call.terminal().print(OpJson.write(ops));
    } else {
      call.terminal().print(named && ops.size() == 1 ? OpText.page(ops.get(0), table.hlsl()) : OpText.list(ops));
    }
    return ExitStatus.DONE;
  }

  private static ExitStatus compare(Invocation call, String other) {
    if (!call.operands().isEmpty() || call.has("--stage") || call.has("--shader-model") || call.has("--json")) {
      throw new UsageException("--diff compares whole tables, and takes no op, --stage, --shader-model or --json");
    }
    TableDiff diff =
        TableDiff.of(Specifications.table(call), call.input(other).source(), Specifications.tableGen(call));
    call.terminal().print(diff.describe());
    return diff.differing().isEmpty() ? ExitStatus.DONE : ExitStatus.REJECTED;
  }

  private static @Nullable Stage stage(@Nullable String name) {
    Stage stage = name == null ? null : Stage.named(name);
    if (name != null && stage == null) {
      List<String> names = Arrays.stream(Stage.values()).map(Stage::spelling).toList();
      String hint = Suggestions.didYouMean(name, names);
      throw new UsageException(
          "unknown stage '" + name + "'" + (hint.isEmpty() ? "; the stages are " + String.join(", ", names) : hint));
    }
    return stage;
  }

  private static @Nullable DxilVersion version(@Nullable String model) {
    DxilVersion version = model == null ? null : DxilVersion.parseShaderModel(model);
    if (model != null && version == null) {
      throw new UsageException("'" + model + "' is not a shader model such as 6.6");
    }
    return version;
  }
}
