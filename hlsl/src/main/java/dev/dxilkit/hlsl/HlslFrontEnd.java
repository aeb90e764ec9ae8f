package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.spec.table.OpTable;
import java.nio.file.Path;

/** Reads HLSL. It remembers the headers that it has read and checked, and threads may share it. */
public final class HlslFrontEnd {
  private final OpTable table;

  public HlslFrontEnd(OpTable table) {
    this.table = table;
  }

  /** The bytes are a source as it was saved. Its path names it in messages, and tells the folder of its includes. */
  public Translation translate(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    throw new DiagnosticException("HLSL cannot be compiled with " + table);
  }

  public Preprocessed preprocess(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    throw new DiagnosticException("HLSL cannot be preprocessed");
  }

  public RootSignature rootSignature(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    throw new DiagnosticException("HLSL cannot be preprocessed");
  }
}
