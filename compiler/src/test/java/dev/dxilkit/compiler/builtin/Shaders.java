package dev.dxilkit.compiler.builtin;

import dev.dxilkit.compiler.Compiler;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.RunOptions;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.hlsl.HlslOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Compiles and runs the tests' HLSL. */
final class Shaders {
  private static final Compiler COMPILER = new Compiler();

  private Shaders() {}

  static HlslOptions options(String arguments) {
    return DxcArguments.parse(List.of(arguments.split(" "))).hlslOptions();
  }

  static Container compile(String arguments, String text) {
    return COMPILER.compileHlsl(Path.of("test.hlsl"), text, options(arguments)).container();
  }

  static List<OpCall> calls(Container container) {
    return container.module("DXIL").functions().stream().flatMap(function -> function.instructions().stream())
        .map(OpCall::of).filter(Objects::nonNull).toList();
  }

  static List<DxilOp> ops(Container container) {
    return calls(container).stream().map(OpCall::builtIn).toList();
  }

  /** Runs a shader in waves of four on one buffer at {@code u0}, and gives what it then holds. */
  static Buffer run(String arguments, String text, BindingKind kind, Buffer buffer) {
    return ComputeShader.of(compile(arguments, text))
        .run(Pipeline.builder().bind(kind, 0, buffer).build(), RunOptions.DEFAULT.withWaveSize(4))
        .buffer(buffer.name());
  }
}
