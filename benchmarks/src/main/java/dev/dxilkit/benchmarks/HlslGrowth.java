package dev.dxilkit.benchmarks;

import static dev.dxilkit.benchmarks.GrowthRaces.lines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shaders that grow in one way each. */
final class HlslGrowth {
  private HlslGrowth() {}

  private static String shader(String declarations, String body) {
    return """
        RWStructuredBuffer<uint> Data : register(u0);
        %s[numthreads(1, 1, 1)] void main() {
          uint v = Data[0];
        %s  Data[0] = v;
        }
        """.formatted(declarations, body);
  }

  private static String function(int i) {
    return "uint f%d(uint v) { return (v ^ %d) * 3 + (v >> 5); }\n".formatted(i, i);
  }

  private static String calls(int count) {
    return lines(count, i -> "  v = f" + i + "(v);\n");
  }

  static String functions(int count) {
    return shader(lines(count, HlslGrowth::function), calls(count));
  }

  static String macros(int count) {
    return shader(lines(count, i -> "#define f%d(v) (((v) ^ %d) * 3)\n".formatted(i, i)), calls(count));
  }

  static String includes(int count, Path folder) {
    return shader(lines(count, i -> {
      try {
        Path header = Files.writeString(folder.resolve(i + ".hlsli"), "#pragma once\n" + function(i));
        return "#include \"" + header + "\"\n";
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }), calls(count));
  }

  static String unrolledSteps(int count) {
    return shader("", """
          [unroll] for (uint i = 0; i < %d; i++) {
            [unroll] for (uint j = 0; j < 100; j++) v = (v ^ (100 * i + j)) * 3;
          }
        """.formatted(count / 100));
  }

  static String resources(int count) {
    return shader(lines(count, i -> "Buffer<uint> b" + i + ";\n"), lines(count, i -> "  v = b" + i + "[v];\n"));
  }

  static String localsAcrossSwitch(int count) {
    return shader("", lines(count, i -> "  uint a%d = v + %d;\n".formatted(i, i)) + "  switch (v) {\n"
        + lines(count, i -> "  case %d: Data[0] = a%d; break;\n".formatted(i, i)) + "  }\n"
        + lines(count, i -> "  v = v * 3 + a" + i + ";\n"));
  }
}
