package dev.dxilkit.executor.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineReaderTest {
  private static Pipeline read(String text) {
    return PipelineReader.read(Source.of("p.yaml", text));
  }

  private static Buffer buffer(String fields) {
    return read("DescriptorSets: []\nBuffers:\n  - { Name: B, " + fields + " }").buffers().values().iterator().next();
  }

  @ParameterizedTest
  @CsvSource({"Int16, -32768, 8000", "Int32, 0xFFFFFFFF, ffffffff", "UInt32, 010, 8", "Hex8, 0b101, 5",
      "UInt64, 18446744073709551615, ffffffffffffffff", "Float16, 0X3c00, 3c00", "Float32, -nan, ffc00000",
      "Float32, -Inf, ff800000", "Float32, 0x1.8p+1, 40400000", "Float32, -0, 80000000", "Float32, .5, 3f000000",
      "Float64, 1e-1, 3fb999999999999a", "Bool, true, 1"})
  void readsNumbersAsLlvmDoes(String format, String text, String bits) {
    assertThat(Long.toHexString(buffer("Format: " + format + ", Data: [ " + text + " ]").bits(0, 0))).isEqualTo(bits);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      Format: Int16, Data: [ 32768 ]                       | p.yaml:3:39: error: '32768' is not a value of format Int16
      Format: UInt32, Data: [ -1 ]                         | '-1' is not a value
      Format: Float32, Data: [ 1f ]                        | '1f' is not a value
      Format: Float16, Data: [ 1.5 ]                       | write a half as its bits
      Format: Flaot32, Data: []                            | unknown format 'Flaot32'; did you mean 'Float32'?
      Format: Int32, Chanels: 2, Data: []                  | unknown key 'Chanels'; did you mean 'Channels'?
      Format: Int32, Format: Int32                         | the key 'Format' is given twice
      Format: Int32                                        | the key 'Data' is missing
      Format: Int32, ArraySize: 2, Data: [ 1, 2 ]          | expected 2 lists here
      Format: Int32, ArraySize: 2, Data: [ [ 1 ], [] ]     | p.yaml:3:5: error: the members of 'B' must be
      Format: Int32, FillSize: 2000000000                  | at most 268435456 bytes in its buffers
      Format: Int32, FillSize: 8, OutputProps: { Width: 2, Height: 2 } | holds 8 bytes, but its texture needs 16
      Format: [                                            | invalid YAML
      """)
  void saysWhatIsWrongAndWhere(String fields, String message) {
    assertThatThrownBy(() -> buffer(fields)).isInstanceOf(DiagnosticException.class).hasMessageContaining(message);
  }

  @Test
  void placesCountBytesAfterTextThatIsNotAscii() {
    assertThatThrownBy(() -> read("# größe 😀\nBufers: []")).hasMessageContaining("p.yaml:2:1: error: unknown key");
  }

  @Test
  void refusesDeepNestingAndAliasesThatMultiply() {
    assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("nest at most");
    StringBuilder text = new StringBuilder("- &a0 [ 1 ]\n");
    for (int i = 1; i < 30; i++) {
      text.append("- &a" + i + " [ *a" + (i - 1) + " , *a" + (i - 1) + " ]\n");
    }
    assertThatThrownBy(() -> read(text.toString())).hasMessageContaining("a pipeline file has at most");
  }

  @Test
  void refusesShortEntriesThatTogetherAskForTooMuch() {
    String array = "Buffers:\n  - { Name: A, Format: Int32, ArraySize: 600000, FillSize: 12 }\n";
    String binding = "      - { Name: A, Kind: RWBuffer, DirectXBinding: { Register: 0, Space: 0 } }\n";
    assertThatThrownBy(() -> read(array + "  - { Name: B, Format: Int32, ArraySize: 600000, FillSize: 4 }"))
        .hasMessageContaining("p.yaml:3:5: error: a pipeline file has at most 1048576 buffers");
    assertThatThrownBy(() -> read(array + "  - { Name: B, Format: Int32, FillSize: 268435456 }"))
        .hasMessageContaining("p.yaml:3:5: error: a pipeline file has at most 268435456 bytes");
    assertThatThrownBy(() -> read(array + "DescriptorSets:\n  - Resources:\n" + binding + binding))
        .hasMessageContaining("p.yaml:6:9: error: a pipeline file has at most 1048576 bound registers");
    assertThatThrownBy(() -> read(array + "AccelerationStructures: { BLAS: [ { Name: S, Triangles: "
        + "[ { VertexBuffer: A, VertexStride: 0, VertexCount: 20000000 } ] } ] }"))
        .hasMessageContaining("a pipeline file has at most 4194304 corners");
  }

  @Test
  void ignoresKeysForOtherApisAndRefusesOverlappingArrays() {
    String text = """
        Buffers:
          - { Name: A, Format: Int32, ArraySize: 2, FillSize: 8, FillValue: 7 }
          - { Name: B, Format: Int32, FillSize: 8 }
        DescriptorSets:
          - Resources:
              - { Name: B, Kind: RWBuffer, DirectXBinding: { Register: 2, Space: 0 }, VulkanBinding: { Binding: 1 } }
              - { Name: A, Kind: RWBuffer, DirectXBinding: { Register: 0, Space: 0 } }
        """;
    assertThat(((Buffer) read(text).bindings().getLast().resource()).ints(1)).containsExactly(7, 7);
    assertThatThrownBy(() -> read(text.replace("Register: 0", "Register: 1")))
        .hasMessageContaining("p.yaml:7:9: error: 'A' is bound where 'B' already is");
  }

  @Test
  void tabsMaySeparateValues() {
    assertThat(buffer("Format:\tInt32,\tData:\t[\t1,\t# one\n\t\t2\t]").ints()).containsExactly(1, 2);
  }

  @Property(tries = 100, seed = "3")
  void writtenBuffersReadBackTheSame(@ForAll Format format, @ForAll @Size(max = 5) long[] bits,
      @ForAll @IntRange(max = 0xFF) int character) throws IOException {
    Buffer written = Buffer.ofBits("a: #\"" + (char) character, format, bits);
    StringBuilder text = new StringBuilder("DescriptorSets: []\n");
    new BufferWriter(text).write(written, List.of());
    Buffer read = read(text.toString()).buffers().values().iterator().next();
    assertThat(read.name()).isEqualTo(written.name());
    if (format.isFloat()) {
      assertThat(read.doubles()).isEqualTo(written.doubles());
    } else {
      assertThat(read.longs()).isEqualTo(written.longs());
    }
  }
}
