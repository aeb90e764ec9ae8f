package dev.dxilkit.benchmarks;

import static dev.dxilkit.benchmarks.Setup.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Races each command on a generated input against itself on a tenth of that input. */
final class GrowthRaces {
  private static final String BUFFER = "target(\"dx.RawBuffer\", i32, 1, 0)";
  private static final String PIPELINE = """
      Shaders: [{Stage: Compute, Entry: main}]
      Buffers: [{Name: Data, Format: UInt32, Stride: 4, Data: [3]}]
      DescriptorSets:
        - Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]
      """;

  private final Setup setup;
  private final List<Race> races = new ArrayList<>();

  private GrowthRaces(Setup setup) {
    this.setup = setup;
  }

  /** The ways in which sources grow. */
  static List<Race> ofSources(Setup setup) throws IOException {
    GrowthRaces all = new GrowthRaces(setup);
    all.addHlsl("functions", 10_000, HlslGrowth::functions);
    all.addHlsl("macros", 20_000, HlslGrowth::macros);
    all.addHlsl("includes", 3_000, count -> HlslGrowth.includes(count, setup.scratch("")));
    all.addHlsl("unrolled steps", 20_000, HlslGrowth::unrolledSteps);
    all.addHlsl("resources", 10_000, HlslGrowth::resources);
    all.addHlsl("locals across a switch", 3_000, HlslGrowth::localsAcrossSwitch);
    all.addTableGen("single-bit lets", 60_000, count -> "def R { bits<" + count + "> B;\n"
        + lines(count, i -> "  let B{" + i + "} = " + i % 2 + ";\n") + "}\n");
    return all.races;
  }

  /** The races must run in order: later commands read what {@code compile} and {@code dis} wrote. */
  static List<Race> ofCommands(Setup setup) throws IOException {
    GrowthRaces all = new GrowthRaces(setup);
    all.addShader("instructions", 200_000, GrowthRaces::instructions, true);
    all.addShader("blocks", 40_000, GrowthRaces::blocks, true);
    all.addShader("nested branches", 20_000, GrowthRaces::nestedBranches, true);
    all.addShader("resources", 10_000, GrowthRaces::resources, false);
    all.addTableGen("records", 300_000, count -> "class C<int n> { int N = n; string S = \"s\" # n; }\n"
        + lines(count, i -> "def R" + i + " : C<" + i + ">;\n"));
    all.addTableGen("nested classes", 1_000, count -> "class C0 { int N = 0; }\n"
        + lines(count, i -> "class C" + (i + 1) + " : C" + i + " { let N = " + i + "; }\n"));
    return all.races;
  }

  private void addShader(String kind, int count, IntFunction<String> body, boolean runs) throws IOException {
    List<Path> inputs = write(kind, count, ".ll", size -> shader(body.apply(size)));
    String what = " " + count + " " + kind;
    add("compile" + what, inputs, ir -> command("compile", ir, "-o", ir + ".dxil"));
    add("opt" + what, inputs, ir -> command("opt", "-S", "-scalarizer", ir));
    add("validate" + what, inputs, ir -> command("validate", ir + ".dxil"));
    add("reflect" + what, inputs, ir -> command("reflect", ir + ".dxil"));
    add("dis" + what, inputs, ir -> command("dis", ir + ".dxil", "-o", ir + ".txt"));
    add("as" + what, inputs, ir -> command("as", ir + ".txt", "-o", ir + ".dxil"));
    if (runs) {
      Path pipeline = Files.writeString(setup.scratch("pipeline.yaml"), PIPELINE);
      add("run" + what, inputs, ir -> command("run", pipeline, ir + ".dxil"));
    }
  }

  private void addHlsl(String kind, int count, IntFunction<String> text) throws IOException {
    add("hlsl " + count + " " + kind, write(kind, count, ".hlsl", text),
        file -> command("compile", file, "-o", file + ".dxil"));
  }

  private void addTableGen(String kind, int count, IntFunction<String> text) throws IOException {
    add("tblgen " + count + " " + kind, write(kind, count, ".td", text), file -> command("tblgen", file));
  }

  private List<Path> write(String kind, int count, String extension, IntFunction<String> text) throws IOException {
    return List.of(Files.writeString(setup.scratch(kind + extension), text.apply(count)),
        Files.writeString(setup.scratch("fewer " + kind + extension), text.apply(count / 10)));
  }

  private void add(String name, List<Path> inputs, Function<Path, List<String>> arguments) {
    races.add(new Race("grow: " + name, setup.cold(arguments.apply(inputs.get(0))), "a tenth",
        setup.cold(arguments.apply(inputs.get(1)))));
  }

  /** The body gets {@code %v0}, and leaves {@code %result}. */
  private static String shader(String body) {
    return """
        target triple = "dxilv1.6-unknown-shadermodel6.6-compute"
        define void @main() #0 {
        b0:
        %s  %%v0 = load i32, ptr %%p
        %s  store i32 %%result, ptr %%p
          ret void
        }
        declare %s @llvm.dx.resource.handlefrombinding.t(i32, i32, i32, i32, ptr)
        declare ptr @llvm.dx.resource.getpointer.p0.t(%3$s, i32)
        attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
        """.formatted(pointer("", 0), body, BUFFER);
  }

  private static String pointer(String suffix, int register) {
    return """
          %%h%s = call %s @llvm.dx.resource.handlefrombinding.t(i32 0, i32 %d, i32 1, i32 0, ptr null)
          %%p%1$s = call ptr @llvm.dx.resource.getpointer.p0.t(%2$s %%h%1$s, i32 0)
        """.formatted(suffix, BUFFER, register);
  }

  private static String instructions(int count) {
    return lines(count, i -> "  %%v%d = %s i32 %%v%d, %d\n".formatted(i + 1, i % 2 == 0 ? "mul" : "xor", i, 2 * i + 3))
        + "  %result = add i32 %v" + count + ", 1\n";
  }

  private static String blocks(int count) {
    return lines(count / 2, i -> """
          %%c%1$d = icmp ult i32 %%v%1$d, %2$d
          br i1 %%c%1$d, label %%t%1$d, label %%b%2$d
        t%1$d:
          %%m%1$d = mul i32 %%v%1$d, 3
          br label %%b%2$d
        b%2$d:
          %%v%2$d = phi i32 [ %%v%1$d, %%b%1$d ], [ %%m%1$d, %%t%1$d ]
        """.formatted(i, i + 1)) + "  %result = add i32 %v" + count / 2 + ", 1\n";
  }

  private static String nestedBranches(int depth) {
    return lines(depth, i -> """
          %%v%2$d = add i32 %%v%1$d, %%v0
          %%c%1$d = icmp ne i32 %%v%2$d, 0
          br i1 %%c%1$d, label %%b%2$d, label %%e%1$d
        b%2$d:
        """.formatted(i, i + 1)) + "  br label %%e%1$d\ne%1$d:\n  %%r%1$d = add i32 %%v%1$d, 1\n".formatted(depth)
        + lines(depth, i -> """
              br label %%e%1$d
            e%1$d:
              %%r%1$d = phi i32 [ %%v%2$d, %%b%1$d ], [ %%r%2$d, %%e%2$d ]
            """.formatted(depth - 1 - i, depth - i)) + "  %result = add i32 %r0, 1\n";
  }

  private static String resources(int count) {
    return lines(count, i -> pointer("." + i, i + 1) + "  store i32 %v0, ptr %p." + i + "\n")
        + "  %result = add i32 %v0, 1\n";
  }

  static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }
}
