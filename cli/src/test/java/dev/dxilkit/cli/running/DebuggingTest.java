package dev.dxilkit.cli.running;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebuggingTest {
  @TempDir Path folder;

  private Cli run(int groups, String body, Object... options) {
    return new Scene(folder).compute(groups, body, options);
  }

  @Test
  void aRaceNamesBothThreadsBothLinesAndTheVariable() {
    String body = "shared4[i] = i;\nOut[i] = shared4[3 - i];";
    assertThat(run(1, body).err()).containsSubsequence("s.hlsl:5:",
        "error: thread (0, 0, 0) of group (0, 0, 0) reads byte 12 "
            + "of the group-shared variable 'shared4', in a race with thread (3, 0, 0)",
        "s.hlsl:4:", "writes it");
    assertThat(Scene.data(run(1, body, "--unchecked"))).isEqualTo("3, 2, 1, 0");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"1 | Out[0] = i;", "1 | Out[0] += 1;", "2 | Out[i] = id;",
      "1 | Out[i] = 0; GroupMemoryBarrierWithGroupSync(); Out[3 - i] = 1;",
      "1 | Out[i] = 0; DeviceMemoryBarrier(); Out[3 - i] = 1;",
      "2 | if (id == 0) Out[0] = 7; AllMemoryBarrierWithGroupSync(); if (id == 4) Out[1] = Out[0];",
      "1 | InterlockedAdd(Out[0], 1); if (i == 1) Out[1] = Out[0];",
      "1 | shared4[i] = i; GroupMemoryBarrierWithGroupSync(); Out[i] = shared4[0]; if (i == 0) shared4[0] = Out[0] + 1;"
          + " GroupMemoryBarrierWithGroupSync(); Out[i] += shared4[0];"})
  void theseAreRaces(int groups, String body) {
    Cli run = run(groups, body);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("in a race with");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"3 | Out[0] = 9; | 9, 2, 3, 4", "3 | InterlockedAdd(Out[0], 1); | 13, 2, 3, 4",
      "1 | int mine = Out[i]; DeviceMemoryBarrierWithGroupSync(); Out[3 - i] = mine; | 4, 3, 2, 1",
      "1 | int mine = Out[i]; DeviceMemoryBarrier(); GroupMemoryBarrierWithGroupSync(); Out[3 - i] = mine; | 4, 3, 2, 1",
      "900 | shared4[i] = id; GroupMemoryBarrierWithGroupSync(); Out[i] = shared4[3 - i] % 4; | 3, 2, 1, 0",
      "1 | if (i == 0) shared4[0] = 5; GroupMemoryBarrierWithGroupSync(); int x = shared4[i]; Out[i] = i == 0 ? x : 0;"
          + " | 5, 0, 0, 0",
      "1 | if (i == 0) shared4[0] = 5; GroupMemoryBarrierWithGroupSync(); Out[i] = WaveReadLaneAt(shared4[i], 0);"
          + " | 5, 5, 5, 5"})
  void theseAreRight(int groups, String body, String data) {
    assertThat(Scene.data(run(groups, body))).isEqualTo(data);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"Out[i] = 2 * x + 1; | stores", "if (x > 0) Out[i] = 1; | branches on",
      "Out[x] = 1; | writes at an address that depends on",
      "int copy[4] = {0, 0, 0, 0}; copy[i] = x; Out[i] = copy[Out[i] - 1]; | stores"})
  void unwrittenMemoryIsAnErrorWhereItMatters(String use, String action) {
    assertThat(run(1, "if (i < 3) shared4[i] = 1;\nint x = shared4[i];\n" + use).err()).containsSubsequence("s.hlsl:6:",
        "thread (3, 0, 0) of group (0, 0, 0) " + action + " an undefined value", "s.hlsl:5:",
        "reading the group-shared variable 'shared4' before any write");
  }

  @Test
  void aTraceShowsEachLineWithItsValues() {
    assertThat(run(2, "int x = id * 10;\nif (id == 6) Out[0] = x + 1;", "--trace", "6").err()).containsSubsequence(
        "thread (2, 0, 0) of group (1, 0, 0):\n", "s.hlsl:5: if (id == 6) Out[0] = x + 1;", "61\n");
    assertThat(run(1, "Out[i] = 0;", "--trace", "6").err()).contains("warning: nothing ran at --trace 6");
  }

  @Test
  void printfPrintsUnderRunAndIsRefusedElsewhere() {
    assertThat(
        run(1, "if (i == 2) printf(\"é %d%% %5.2f %g %x %u\\n\", -Out[i], i / 3.0, float2(i, 0.1), 255ull << 40, -1);")
            .err())
        .isEqualTo("thread (2, 0, 0) of group (0, 0, 0): é -3%  0.67 2.0, 0.1 ff0000000000 4294967295\n");
    assertThat(Cli.run("compile", "-T", "cs_6_0", folder.resolve("s.hlsl"), "-Fo", folder.resolve("s.dxil")).err())
        .contains("prints only under 'dxilkit run'");
    assertThat(run(1, "printf(\"%s\", 1);").err()).contains("s.hlsl:4:", "printf has no conversion '%s'");
    assertThat(run(1, "printf(\"%d %d\", 1);").err()).contains("printf needs a number");
  }

  @Test
  void aRootDescriptorHasNoBounds() {
    assertThat(new Scene(folder).run("""
        RuntimeSettings:
          DirectX:
            RootParameters: [ { Kind: RootDescriptor, Resource: { Name: B, Kind: RWStructuredBuffer } } ]
        DispatchParameters: {}
        Buffers: [ { Name: B, Format: Int32, Stride: 4, Data: [ 1, 2 ] } ]
        DescriptorSets: []
        """, """
        RWStructuredBuffer<int> Numbers : register(u0);
        [RootSignature("UAV(u0)")] [numthreads(3, 1, 1)] void main(uint i : SV_GroupIndex) { Numbers[i] = 0; }
        """).err()).contains("thread (2, 0, 0)", "'Numbers' at register(u0)", "no root parameter checks its bounds");
  }
}
