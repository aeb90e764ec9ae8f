package dev.dxilkit.executor;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Wraps a few lines of DXIL as a compute shader. They see {@code %id}, the thread's x in the dispatch, and
 * {@code %out}, the raw buffer at u0. {@code emit VALUE} stores an i32 at the thread's index there. Ops declare
 * themselves.
 */
final class Kernel {
  private static final Pattern CALL = Pattern.compile("call (.+?) (@dx\\.op\\.[\\w.]+)\\((.*)\\)");
  private static final Pattern ARGUMENT = Pattern.compile("(<\\d+ x \\w+>|[%\\w.*]+) (\\{.*?}|<.*?>|[^,]+)(, )?");
  private static final String MODULE = """
      target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
      %Handle = type { i8* }
      %Bind = type { i32, i32, i32, i8 }
      %Properties = type { i32, i32 }
      %Ints = type { i32, i32, i32, i32, i32 }
      %Floats = type { float, float, float, float, i32 }
      %Four = type { i32, i32, i32, i32 }
      GLOBALS
      define void @main() {
      entry:
        %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
        %address = shl i32 %id, 2
        %out = bind u0 raw
      BODY
        ret void
      }
      !dx.version = !{!0}
      !dx.valver = !{!0}
      !dx.shaderModel = !{!1}
      !dx.entryPoints = !{!2}
      !0 = !{i32 1, i32 9}
      !1 = !{!"cs", i32 6, i32 9}
      !2 = !{void ()* @main, !"main", null, null, !3}
      !3 = !{i32 0, i64 8388608, i32 4, !4 PROPERTIES}
      !4 = !{THREADS}
      """;
  /** The two words of {@code annotateHandle} for what {@code %name = bind REGISTER KIND} can name. */
  private static final Map<String, String> KINDS = Map.of("raw", "i32 11, i32 0", "structured8", "i32 12, i32 8",
      "typed", "i32 10, i32 1033", "texture", "i32 2, i32 1033", "volume", "i32 4, i32 1033", "constants",
      "i32 13, i32 32", "sampler", "i32 14, i32 0", "scene", "i32 16, i32 0");

  private final String body;
  private String globals = "";
  private String properties = "";
  private String stage = "cs";
  private int x = 1;
  private int y = 1;

  Kernel(String body) {
    this.body = body;
  }

  Kernel threads(int count) {
    return threads(count, 1);
  }

  Kernel threads(int columns, int rows) {
    x = columns;
    y = rows;
    return this;
  }

  Kernel globals(String text) {
    globals = text;
    return this;
  }

  Kernel waveSizes(int min, int max) {
    properties = ", i32 23, !{i32 " + min + ", i32 " + max + ", i32 0}";
    return this;
  }

  /**
   * Makes it a shader of another stage, with no {@code %id}. Each of its signatures has one float, named {@code A} in
   * and {@code B} out.
   *
   * @param settings the stage's tagged properties in the metadata
   */
  Kernel stage(String prefix, String settings) {
    stage = prefix;
    properties = settings.isEmpty() ? "" : ", " + settings;
    return this;
  }

  IrModule module() {
    return IrReader.read(Source.of("kernel.ll", text()), Dialect.LLVM_3_7);
  }

  ComputeShader shader() {
    return ComputeShader.of(module());
  }

  String text() {
    String element = "!{!{i32 0, !\"%s\", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null}}";
    String module = stage.equals("cs") ? MODULE : MODULE.replace("\"cs\"", "\"" + stage + "\"")
        .replace("null, null, !3", ("!{" + element + ", " + element + ", " + element + "}, null, !3")
            .formatted("A", "B", "C"))
        .replace(", i32 4, !4", "").replace("%id = call i32 @dx.op.threadId.i32(i32 93, i32 0)", "%id = add i32 0, 0");
    String text = module.replace("GLOBALS", globals).replace("BODY", body).replace("PROPERTIES", properties)
        .replace("THREADS", "i32 " + x + ", i32 " + y + ", i32 1")
        .replaceAll("emit (\\S+)", "call void @dx.op.rawBufferStore.i32(i32 140, %Handle %out, i32 %address, "
            + "i32 undef, i32 $1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)");
    text = Pattern.compile("(%\\w+) = bind ([tubs])(\\d+) (\\w+)").matcher(text).replaceAll(bind -> """
        %1$s.range = call %%Handle @dx.op.createHandleFromBinding(i32 217, %%Bind { i32 %2$s, i32 %2$s, i32 0, \
        i8 %3$d }, i32 %2$s, i1 false)
        %1$s = call %%Handle @dx.op.annotateHandle(i32 216, %%Handle %1$s.range, %%Properties { %4$s })"""
        .formatted(bind.group(1), bind.group(3), "tubs".indexOf(bind.group(2)), KINDS.get(bind.group(4))));
    Set<String> declarations = new LinkedHashSet<>();
    Matcher call = CALL.matcher(text);
    while (call.find()) {
      String types = ARGUMENT.matcher(call.group(3)).replaceAll("$1$3");
      declarations.add("declare " + call.group(1) + " " + call.group(2) + "(" + types + ")");
    }
    return text + String.join("\n", declarations);
  }

  /** Starts a pipeline with room in {@code Out} for each thread of some groups. */
  Pipeline.Builder pipeline(int groups) {
    return Pipeline.builder().groups(groups, 1, 1)
        .bind(BindingKind.RW_BYTE_ADDRESS_BUFFER, 0, Buffer.zeros("Out", Format.INT32, groups * x * y));
  }

  Buffer run(Pipeline.Builder pipeline) {
    return shader().run(pipeline.build()).buffer("Out");
  }

  int[] run() {
    return run(pipeline(1)).ints();
  }

  int[] run(RunOptions options) {
    return shader().run(pipeline(1).build(), options).buffer("Out").ints();
  }
}
