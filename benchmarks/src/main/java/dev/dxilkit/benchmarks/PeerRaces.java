package dev.dxilkit.benchmarks;

import static dev.dxilkit.benchmarks.Setup.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The races against LLVM's and DXC's tools, and against a bare JVM. Those that lack a path are left out. */
final class PeerRaces {
  /** The small inputs come from the corpus, since the start-up cache is trained on the examples. */
  static final String SMALL_SHADER = "shaders/Feature-HLSLLib-lerp.32";

  private final Setup setup;
  private final List<Race> races = new ArrayList<>();

  private PeerRaces(Setup setup) {
    this.setup = setup;
  }

  static List<Race> all(Setup setup) throws IOException {
    PeerRaces all = new PeerRaces(setup);
    Optional<Path> source = setup.path("llvm-source");
    Optional<Path> tblgen = setup.path("llvm-tblgen");
    if (source.isPresent() && tblgen.isPresent()) {
      all.addTableGen(source.get(), tblgen.get());
    }
    Optional<Path> corpus = setup.path("corpus");
    Optional<Path> llc = setup.path("llc");
    if (corpus.isPresent() && llc.isPresent()) {
      all.addCompile(corpus.get(), llc.get());
    }
    if (corpus.isPresent()) {
      all.addContainers(corpus.get());
    }
    return all.races;
  }

  private void addTableGen(Path source, Path tblgen) {
    for (String name : List.of("X86/X86", "RISCV/RISCV", "AArch64/AArch64", "DirectX/DXIL", "AMDGPU/AMDGPU")) {
      Path file = source.resolve("lib/Target/" + name + ".td");
      List<String> arguments = command("-I", file.resolveSibling(""), "-I", source.resolve("include"), file);
      add("tblgen: the records of " + file.getFileName(), command("tblgen", arguments), "llvm-tblgen",
          command(tblgen, arguments), !name.startsWith("AMDGPU"));
    }
  }

  /** The cold form of a job is a further race, and so is the resident one of a job that is no {@code headline}. */
  private void add(String name, List<String> ours, String peerName, List<String> peer, boolean headline) {
    races.add(new Race((headline ? "" : Benchmarks.FURTHER) + name + ", resident", setup.resident(setup.launcher(ours)),
        peerName, setup.process(peer)));
    races.add(new Race(Benchmarks.FURTHER + name + ", cold", setup.cold(ours), peerName, setup.process(peer)));
  }

  private void addCompile(Path corpus, Path llc) throws IOException {
    List<String> peer = command(llc, "-filetype=obj");
    List<Path> modules = Files.readAllLines(corpus.resolve("shaders.tsv")).stream().map(row -> row.split("\t"))
        .filter(row -> row[3].equals("valid")).map(row -> corpus.resolve("shaders/" + row[0] + "/clang21.ll")).toList();
    for (int copies : List.of(1, 10)) {
      Path folder = Files.createDirectories(setup.scratch("modules" + copies));
      List<Path> inputs = new ArrayList<>();
      for (int i = 0; i < copies * modules.size(); i++) {
        inputs.add(Files.copy(modules.get(i % modules.size()), folder.resolve(i + ".ll")));
      }
      add("ir: " + inputs.size() + " modules", command("compile", setup.listOf(inputs), "-o", folder.resolve("out")),
          "llc", setup.forEach(peer, inputs.stream().map(input -> command(input, "-o", input + ".dxil")).toList()),
          copies == 1);
    }
    for (String name : List.of("large/stages2000.ll", "large/stages200.ll", SMALL_SHADER + "/clang21.ll")) {
      List<String> arguments = command(corpus.resolve(name), "-o", setup.scratch("out.dxil"));
      add("ir: " + (name.startsWith("large") ? Path.of(name).getFileName() : "a small shader"),
          command("compile", arguments), "llc", command(peer, arguments), name.contains("2000"));
    }
  }

  private void addContainers(Path corpus) throws IOException {
    List<Path> containers = Setup.filesIn(corpus.resolve("containers"), ".dxil");
    List<List<String>> each = containers.stream().map(Setup::command).toList();
    String all = setup.listOf(containers);
    Optional<Path> dxv = setup.path("dxv");
    if (dxv.isPresent()) {
      add("containers: validate " + each.size(), command("validate", all), "dxv",
          setup.forEach(command(dxv.get()), each), true);
    }
    Optional<Path> dxc = setup.path("dxc");
    if (dxc.isPresent()) {
      add("containers: list " + each.size(), command("dis", all), "dxc -dumpbin",
          setup.forEach(command(dxc.get(), "-dumpbin"), each), true);
      List<String> hlsl = command("-T", "cs_6_5", corpus.resolve(SMALL_SHADER + "/source.hlsl"), "-Fo",
          setup.scratch("out.dxil"));
      add("hlsl: a small shader", command("compile", hlsl), "dxc", command(dxc.get(), hlsl), true);
    }
  }

  /** Each command on one small input, beside a JVM that runs an empty program. */
  static List<Race> startUp(Setup setup, Path corpus) {
    Path shader = corpus.resolve(SMALL_SHADER);
    Path container = shader.resolve("dxc.dxil");
    Path out = setup.scratch("out.dxil");
    Path listing = corpus.resolve("containers/Buffer-check_status2-afdd.txt");
    List<String> bare = command(Path.of(System.getProperty("java.home"), "bin/java"), "-cp",
        EmptyProgram.class.getProtectionDomain().getCodeSource().getLocation().getPath(), EmptyProgram.class.getName());
    List<List<String>> commands = List.of(command("compile", shader.resolve("clang22.ll"), "-o", out),
        command("opt", "-S", "-dxil-intrinsic-expansion", shader.resolve("clang22.ll")),
        command("validate", container), command("dis", container), command("as", listing, "-o", out),
        command("reflect", container), command("run", shader.resolve("pipeline.yaml"), container),
        command("ops", "Cos"), command("tblgen", corpus.resolve("tablegen/MultiClass.td")));
    return commands.stream()
        .map(line -> new Race("start: " + line.getFirst(), setup.cold(line), "bare JVM", setup.process(bare)))
        .toList();
  }

  /** What a bare JVM runs. */
  public static final class EmptyProgram {
    private EmptyProgram() {}

    public static void main(String[] arguments) {}
  }
}
