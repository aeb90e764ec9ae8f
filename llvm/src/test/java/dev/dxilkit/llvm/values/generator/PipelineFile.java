package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The text of a pipeline that checks every buffer that a shader can write to. */
final class PipelineFile {
  private final int groups;
  private final StringBuilder buffers = new StringBuilder();
  private final StringBuilder resources = new StringBuilder();
  private final StringBuilder results = new StringBuilder();

  PipelineFile(int groups) {
    this.groups = groups;
  }

  void add(String name, String kind, int register, String format, List<Integer> before, List<Integer> after) {
    buffer(name, format, before);
    resources.append("    - { Name: %s, Kind: %s, DirectXBinding: { Register: %d, Space: 0 } }\n"
        .formatted(name, kind, register));
    if (kind.startsWith("RW")) {
      buffer("Expected" + name, format, after);
      results.append("  - { Result: %s, Rule: BufferExact, Actual: %1$s, Expected: Expected%1$s }\n".formatted(name));
    }
  }

  private void buffer(String name, String format, List<Integer> values) {
    buffers.append("  - { Name: %s, %s, Data: [ %s ] }\n".formatted(name, format,
        values.stream().map(value -> "0x" + Integer.toHexString(value)).collect(joining(", "))));
  }

  @Override
  public String toString() {
    return """
        DispatchParameters: { DispatchGroupCount: [ %d, 1, 1 ] }
        Buffers:
        %sDescriptorSets:
          - Resources:
        %sResults:
        %s""".formatted(groups, buffers, resources, results);
  }
}
