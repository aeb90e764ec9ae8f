package dev.dxilkit.cli.running;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A shader in HLSL with its pipeline, as files in a folder. */
record Scene(Path folder) {
  static final String ONE_BUFFER = """
      DispatchParameters: { DispatchGroupCount: [ GROUPS, 1, 1 ] }
      Buffers:
        - { Name: Out, Format: Int32, Stride: 4, Data: [ 1, 2, 3, 4 ] }
      DescriptorSets:
        - Resources:
            - { Name: Out, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
      """;

  /** Runs them, and leaves the folder out of what is printed. */
  Cli run(String pipeline, String shader, Object... options) {
    List<Object> arguments = new ArrayList<>(List.of("run", write("p.yaml", pipeline), write("s.hlsl", shader)));
    Collections.addAll(arguments, options);
    Cli run = Cli.run(arguments.toArray());
    return new Cli(run.status(), run.out(), run.err().replace(folder + "/", ""));
  }

  /**
   * Runs four threads of each group, which see {@code i}, {@code id}, {@code Out} and {@code shared4}, from line 4 on.
   */
  Cli compute(int groups, String body, Object... options) {
    return run(ONE_BUFFER.replace("GROUPS", Integer.toString(groups)), """
        RWStructuredBuffer<int> Out : register(u0);
        groupshared int shared4[4];
        [numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex, uint id : SV_DispatchThreadID) {
        """ + body + "\n}\n", options);
  }

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the values of the last buffer that a run printed. */
  static String data(Cli run) {
    assertThat(run.err()).isEmpty();
    int start = run.out().lastIndexOf("Data: [ ") + "Data: [ ".length();
    return run.out().substring(start, run.out().indexOf(" ]", start));
  }
}
