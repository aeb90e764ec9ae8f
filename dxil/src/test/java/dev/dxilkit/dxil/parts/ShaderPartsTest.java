package dev.dxilkit.dxil.parts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.ir.IrModule;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShaderPartsTest {
  @Test
  void writesPsv0WordForWord() {
    assertThat(words(part(Samples.COMPUTE, 10, "PSV0"))).containsExactly(
        56, 0, 0, 0, 0, 32, 32, 5, 0, 0, 2, 3, 5, 1, 40,
        4, 24,
        2, 0, 1, 1, 13, 0,
        1, 0, 0, 0, 14, 0,
        5, 0, 0, 0, 12, 0,
        6, 2, 3, -1, 2, 0,
        8, 'm' << 8 | 'a' << 16 | 'i' << 24, (int) 'n',
        0);
  }

  @Test
  void sizesPsv0ForTheValidator() {
    int[][] recordAndBindingSize = {{0, 24, 16}, {1, 36, 16}, {5, 36, 16}, {6, 48, 24}, {7, 48, 24}, {8, 52, 24},
        {9, 52, 24}, {10, 56, 24}};
    for (int[] row : recordAndBindingSize) {
      Part part = part(Samples.COMPUTE, row[0], "PSV0");
      assertThat(fields(part)).containsEntry("RuntimeInfoSize", "" + row[1])
          .containsEntry("ResourceBindInfoSize", "" + row[2]).containsEntry("Resources[3].UpperBound", "4294967295");
      assertThat(DecodedPart.of(part).fault()).isNull();
    }
  }

  @Test
  void describesAHullShaderAndItsDependences() {
    assertThat(fields(part(Samples.HULL, 10, "PSV0")))
        .containsEntry("InputControlPointCount", "2")
        .containsEntry("OutputControlPointCount", "3")
        .containsEntry("TessellatorDomain", "1 (isoline)")
        .containsEntry("SigPatchConstOrPrimVectors", "2")
        .containsEntry("SigInputElements[1].SemanticName", "UV")
        .containsEntry("SigInputElements[1].StartCol", "2")
        .containsEntry("SigPatchConstOrPrimElements[0].SemanticIndexes", "0, 1")
        .containsEntry("OutputsDependentOnViewID", "{2}")
        .containsEntry("OutputsDependentOnInput[2]", "{1}")
        .containsEntry("PatchConstOrPrimOutputsDependentOnInput[2]", "{7}")
        .doesNotContainKey("OutputsDependentOnInput[1]");
  }

  @Test
  void writesARowForEachRegister() {
    assertThat(SignaturePart.read(part(Samples.HULL, 10, "ISG1").data())).containsExactly(
        new SignaturePart.Row(0, "UV", 0, 0, 3, 0, 0x3, 0x1, 0),
        new SignaturePart.Row(0, "UV", 1, 0, 6, 0, 0x4, 0x4, 1));
    assertThat(SignaturePart.read(part(Samples.HULL, 10, "OSG1").data()))
        .containsExactly(new SignaturePart.Row(0, "SV_Position", 0, 1, 3, 0, 0xf, 0x8, 0));
    assertThat(SignaturePart.read(part(Samples.HULL, 10, "PSG1").data())).map(SignaturePart.Row::systemValueName)
        .containsExactly("LINEDEN", "LINEDET");
  }

  @Test
  void laysSignaturesOutForOldValidators() {
    assertThat(part(Samples.HULL, 7, "ISG1").data()).hasSize(8 + 64 + 4);
    assertThat(part(Samples.HULL, 6, "ISG1").data()).hasSize(8 + 64 + 3 + 3);
    assertThat(SignaturePart.read(part(Samples.HULL, 4, "ISG1").data())).map(SignaturePart.Row::usage).containsOnly(0);
    assertThat(SignaturePart.read(part(Samples.HULL, 4, "OSG1").data()).getFirst().usage()).isEqualTo(0xf0);
  }

  @Test
  void hashesTheProgramFromValidator15() {
    Container container = build(Samples.HULL, 5);
    assertThat(container.parts()).map(Part::name).containsExactly("DXIL", "SFI0", "ISG1", "OSG1", "PSG1", "PSV0",
        "HASH");
    // RFC 1321's digest of "abc".
    assertThat(fields(requireNonNull(container.part("HASH")))).containsEntry("Digest",
        "900150983cd24fb0d6963f7d28e17f72");
    assertThat(words(requireNonNull(container.part("SFI0")))).containsExactly(0x10000, 0);
    assertThat(build(Samples.HULL, 4).part("HASH")).isNull();
  }

  @Test
  void namesTheFieldsThatDiffer() {
    Part right = part(Samples.COMPUTE, 10, "PSV0");
    byte[] wrong = right.data().clone();
    wrong[44] = 9;
    assertThat(ShaderParts.differences(new Part("PSV0", wrong), right))
        .containsExactly("NumThreadsY is 9 in the part, but 3 in the module");
    assertThat(ShaderParts.differences(new Part("PSV0", Arrays.copyOf(right.data(), 80)), right))
        .containsExactly("the part has 80 bytes, too few for a resource at offset 68 (24 bytes)");
  }

  @Test
  void acceptsTiedRowsInEitherOrder() {
    Part right = part(Samples.HULL, 10, "ISG1");
    byte[] swapped = right.data().clone();
    System.arraycopy(right.data(), 8, swapped, 40, 32);
    assertThat(ShaderParts.differences(new Part("ISG1", swapped.clone()), right)).isNotEmpty();
    System.arraycopy(right.data(), 40, swapped, 8, 32);
    assertThat(ShaderParts.differences(new Part("ISG1", swapped), right)).isEmpty();
  }

  @Test
  void noticesAChangeToAnyByteAndNeverThrows() {
    for (Part right : build(Samples.HULL, 10).parts().subList(1, 6)) {
      for (int at = 0; at < right.data().length; at++) {
        byte[] changed = right.data().clone();
        changed[at] ^= (byte) 0x80;
        // No validator looks at the empty name that starts PSV0's strings, which system values point to.
        boolean ignored = right.name().equals("PSV0") && at == 68;
        assertThat(ShaderParts.differences(new Part(right.name(), changed), right).isEmpty())
            .as(right.name() + " at " + at).isEqualTo(ignored);
        assertThat(ShaderParts.differences(new Part(right.name(), Arrays.copyOf(right.data(), at)), right))
            .isNotEmpty();
      }
    }
  }

  @Test
  void leavesTiesWhereGnuSortDoes() {
    record Item(int key, int id) implements Comparable<Item> {
      @Override
      public int compareTo(Item other) {
        return Integer.compare(key, other.key);
      }
    }
    List<Item> items = new ArrayList<>();
    for (int id = 0; id < 40; id++) {
      items.add(new Item(id * 7 % 5, id));
    }
    IntroSort.sort(items);
    assertThat(items).map(Item::id).containsExactly(10, 20, 25, 15, 30, 35, 5, 0, 33, 8, 28, 13, 3, 38, 23, 18,
        31, 1, 36, 26, 21, 6, 16, 11, 39, 19, 4, 34, 9, 29, 14, 24, 12, 27, 32, 7, 17, 37, 2, 22);
  }

  private static Container build(String sample, int validator) {
    IrModule module = Samples.read(sample, "!1 = !{i32 1, i32 10}", "!1 = !{i32 1, i32 " + validator + "}");
    return ContainerBuilder.build(module, ShaderMetadata.read(module), "abc".getBytes(UTF_8), null);
  }

  private static Part part(String sample, int validator, String name) {
    return requireNonNull(build(sample, validator).part(name));
  }

  private static Map<String, String> fields(Part part) {
    Map<String, String> fields = new HashMap<>();
    DecodedPart.of(part).fields().forEach(field -> fields.put(field.name(), field.value()));
    return fields;
  }

  private static int[] words(Part part) {
    int[] words = new int[part.data().length / Integer.BYTES];
    ByteBuffer.wrap(part.data()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }
}
