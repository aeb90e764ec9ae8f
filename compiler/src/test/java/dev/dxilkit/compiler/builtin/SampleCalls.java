package dev.dxilkit.compiler.builtin;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Writes a library that calls an overload with arguments that the compiler cannot know, and keeps what it gives. */
final class SampleCalls {
  static final String ARGUMENTS = "-T lib_6_9 -enable-16bit-types";

  private static final List<String> KINDS = List.of("float", "int", "uint", "float16_t", "double", "uint64_t", "bool");
  /** These need arguments or stages of a special sort, and are called by the shaders beside this class. */
  private static final Set<String> SPECIAL = Set.of("Barrier", "stageMethod", "EvaluateAttributeCentroid",
      "EvaluateAttributeAtSample", "EvaluateAttributeSnapped", "GetAttributeAtVertex", "tessFactorsAvg",
      "tessFactorsMin", "tessFactorsMax", "ProcessIsolineTessFactors", "reorderByHint", "SetShaderTableIndex");
  private static final List<Stage> STAGES = List.of(Stage.PIXEL, Stage.COMPUTE, Stage.RAYGENERATION, Stage.ANYHIT,
      Stage.INTERSECTION);

  private final HlslOverload overload;
  private final StringBuilder globals = new StringBuilder();
  private final StringBuilder body = new StringBuilder();
  private int count;

  private SampleCalls(HlslOverload overload) {
    this.overload = overload;
  }

  /** The library; empty if the overload needs more than this class can write. */
  static String of(HlslOverload overload) {
    List<Stage> allowed = overload.calls().isEmpty() ? STAGES
        : List.copyOf(DxilOp.table().byOpcode(overload.calls().getFirst().opcode()).stages());
    Stage stage = overload.reaches(DxilOp.BARRIER.opcode()) ? Stage.COMPUTE
        : STAGES.stream().filter(allowed::contains).findFirst().orElse(null);
    if (stage == null || SPECIAL.contains(overload.expansion()) || !overload.refusal().isEmpty()) {
      return "";
    }
    SampleCalls calls = new SampleCalls(overload);
    List<String> members = overload.parameters().stream().map(parameter -> parameter.type().components())
        .filter(set -> set.form() == Form.NUMBER).findFirst().map(HlslValue.Components::members).orElse(KINDS);
    for (String owner : overload.objects().isEmpty() ? List.of("") : overload.objects()) {
      for (String kind : members.size() == 1 || !owner.isEmpty() ? members.subList(0, 1)
          : KINDS.stream().filter(members::contains).toList()) {
        calls.call(owner, kind, true);
        calls.call(owner, kind, false);
      }
    }
    return """
        struct [raypayload] Data { float x : read(caller, anyhit) : write(caller, anyhit); };
        struct Plain { float2 y; };
        RWByteAddressBuffer memory;
        %s[shader("%s")] %s void main(%s) {
        %s}
        """.formatted(calls.globals, stage.spelling(), stage == Stage.COMPUTE ? "[numthreads(1, 1, 1)]" : "",
        stage == Stage.ANYHIT ? "inout Data data, Plain plain" : "",
        calls.body);
  }

  private void call(String owner, String kind, boolean complete) {
    String callee = (owner.isEmpty() ? "" : object(owner) + ".") + overload.name();
    List<String> arguments = new ArrayList<>();
    StringBuilder afterwards = new StringBuilder();
    for (HlslOverload.Parameter parameter : overload.parameters()) {
      HlslValue value = parameter.type();
      if (complete || !value.passing().isOptional()) {
        arguments.add(argument(parameter, kind));
        afterwards.append(value.passing().writes() ? keep(arguments.getLast()) : "");
      }
    }
    String call = callee + "(" + String.join(", ", arguments) + ")";
    if (overload.result().form() == Form.OBJECT) {
      body.append(overload.name().equals("select") ? keep(object("Texture2D") + ".Sample(" + call + ", 0)")
          : keep(call + ".IsHit()"));
    } else {
      body.append(overload.result().form() == Form.VOID ? call + ";\n" : keep(call));
    }
    body.append(afterwards);
  }

  private String argument(HlslOverload.Parameter parameter, String kind) {
    HlslValue value = parameter.type();
    List<String> members = value.components().members();
    if (value.form() == Form.OBJECT) {
      return object(members.getFirst());
    }
    if (overload.result().form() == Form.OBJECT && overload.name().equals("select")) {
      return "true";
    }
    String type = switch (value.form()) {
      case NUMBER -> (members.contains(kind) ? kind : members.getFirst()) + shape(value);
      case STRUCT -> !members.isEmpty() ? members.getFirst() : parameter.name().equals("payload") ? "Data" : "Plain";
      default -> "float4";
    };
    if (value.passing() == HlslValue.Passing.IN_PLACE) {
      return global("RWStructuredBuffer<" + type + ">") + "[0]";
    }
    body.append("%s v%s = memory.Load<%1$s>(%s);\n".formatted(type, ++count, 64 * count));
    return "v" + count;
  }

  private static String shape(HlslValue value) {
    int columns = value.columns() > 0 ? value.columns() : 2;
    return switch (value.shape()) {
      case SCALAR -> "";
      case VECTOR, EACH -> "" + columns;
      case MATRIX -> (value.rows() > 0 ? value.rows() : 2) + "x" + columns;
    };
  }

  private String object(String name) {
    if (name.equals("RayQuery") || name.equals("dx::HitObject")) {
      body.append(name + (name.equals("RayQuery") ? "<0>" : "") + " v" + ++count + ";\n");
      return "v" + count;
    }
    boolean typed = name.contains("Texture") || (name.contains("Buffer") && !name.contains("ByteAddress"));
    return global(name + (name.startsWith("Feedback") ? "<SAMPLER_FEEDBACK_MIN_MIP>"
        : !typed ? "" : overload.name().equals("GatherRaw") ? "<uint>" : "<float4>"));
  }

  private String global(String type) {
    globals.append(type + " g" + ++count + ";\n");
    return "g" + count;
  }

  private String keep(String expression) {
    return "memory.Store(" + 64 * ++count + ", " + expression + ");\n";
  }
}
