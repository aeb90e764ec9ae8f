package dev.dxilkit.dxil.op;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.Generators;
import dev.dxilkit.spec.Specification;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a user's specification calls things, the Java made of it compiles with the code around it. */
class GeneratedJavaTest {
  private static final Path PACKAGE = Path.of("src/main/java/dev/dxilkit/dxil/op");

  @Test
  void enumsMayHaveTheNamesOfClasses(@TempDir Path folder) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString(), "-cp",
        System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", ""),
        "src/main/java/dev/dxilkit/dxil/builder/OpCalls.java"));
    List<String> names =
        new ArrayList<>(List.of("Ops", "Value", "Type", "String", "List", "DxilOp", "Nullable", "Math"));
    try (Stream<Path> files = Files.list(PACKAGE)) {
      files.filter(file -> !file.endsWith("package-info.java")).forEach(file -> {
        arguments.add(file.toString());
        names.add(file.getFileName().toString().replace(".java", ""));
      });
    }
    StringBuilder text = new StringBuilder("include \"dxil.td\"\n");
    for (int i = 0; i < names.size(); i++) {
      text.append("""
          def "%1$s" : OperandEnum<"", ["value", "class"]>;
          def mine%2$d : DXILOpClass;
          def Mine%2$d : Op<%2$d, mine%2$d, "", VoidTy, (ins !cast<OperandEnum>("%1$s"):$dev)>;
          """.formatted(names.get(i), 1000 + i));
    }
    Map<String, String> sources = Generators.java(Specification.tableGen().parse(Source.of("t.td", text.toString())));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey());
      Files.createDirectories(file.getParent());
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(new String[0]));
    assertThat(status).as(messages.toString()).isZero();
  }
}
