package dev.dxilkit.cli.compile;

import dev.dxilkit.cli.Cli;
import dev.dxilkit.dxil.container.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A working folder with a pixel shader and its header. */
record Folder(Path path) {
  static Folder withShader(Path path) throws IOException {
    Folder folder = new Folder(path);
    folder.write("src/a.hlsl", """
        #include "a.hlsli"
        cbuffer C : register(b0) { float4 tint; }
        float4 main() : SV_Target { return tint * SCALE; }
        float4 other() : SV_Target { return SCALE; }
        """);
    folder.write("src/a.hlsli", """
        #ifndef SCALE
        #define SCALE 2
        #endif
        #define ROOT "CBV(b0)"
        #define UNFIT "CBV(b1)"
        """);
    return folder;
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(path.resolve(name).getParent());
    Files.writeString(path.resolve(name), text);
  }

  Cli compile(String line) {
    return Cli.runIn(path, "", (Object[]) ("compile " + line).split(" "));
  }

  byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(path.resolve(name));
  }

  String text(String name) throws IOException {
    return Files.readString(path.resolve(name));
  }

  Container container(String name) throws IOException {
    return Container.read(bytes(name));
  }

  List<String> filesIn(String name) throws IOException {
    try (Stream<Path> files = Files.walk(path.resolve(name))) {
      return files.filter(Files::isRegularFile).map(file -> path.resolve(name).relativize(file).toString()).toList();
    }
  }
}
