package dev.dxilkit.dxil.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container.Signing;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ContainerTest {
  @Provide
  Arbitrary<List<Part>> parts() {
    return Combinators.combine(Arbitraries.strings().withCharRange((char) 0, (char) 255).ofLength(4),
        Arbitraries.bytes().array(byte[].class).ofMaxSize(90)).as(Part::new).list().ofMaxSize(5);
  }

  @Property(seed = "1", tries = 200)
  void keepsAnyPartsByteForByte(@ForAll("parts") List<Part> parts) {
    byte[] bytes = Container.of(parts).signed().toBytes();
    Container read = Container.read(bytes);
    assertThat(read.parts()).isEqualTo(parts);
    assertThat(read.signing()).isEqualTo(Signing.SIGNED);
    assertThat(Container.of(read.parts()).signed().toBytes()).isEqualTo(bytes);
  }

  @Property(seed = "2", tries = 200)
  void anyChangedBitIsNoticed(@ForAll("parts") List<Part> parts, @ForAll int where) {
    byte[] bytes = Container.of(parts).signed().toBytes();
    int bit = Math.floorMod(where, bytes.length * 8);
    bytes[bit / 8] ^= (byte) (1 << (bit % 8));
    try {
      assertThat(Container.read(bytes).signing()).isEqualTo(Signing.WRONG);
    } catch (DiagnosticException refused) {
      assertThat(refused).hasMessageFindingMatch("at offset \\d+|not a DXIL container");
    }
  }

  @Property(seed = "3", tries = 100)
  void namesATruncation(@ForAll("parts") List<Part> parts, @ForAll int where) {
    byte[] bytes = Container.of(parts).toBytes();
    int length = 4 + Math.floorMod(where, bytes.length - 4);
    assertThatThrownBy(() -> Container.read(Arrays.copyOf(bytes, length)))
        .hasMessageContaining("truncated: it ends at offset " + length);
  }

  @Property(seed = "4", tries = 300)
  void aProgramsHashIsMd5(@ForAll byte[] bitcode) throws NoSuchAlgorithmException {
    assertThat(new Program(new Program.Header(5, 6, 0, 1, 0), bitcode).hash())
        .isEqualTo(MessageDigest.getInstance("MD5").digest(bitcode));
  }

  /** The expected values are those of DXC's own function, for each way in which the last block is filled. */
  @Example
  void theDigestIsDirect3Ds() {
    byte[] counting = new byte[128];
    for (int i = 0; i < counting.length; i++) {
      counting[i] = (byte) i;
    }
    assertThat(Digest.of(counting, 0, 55)).asHexString().isEqualToIgnoringCase("842e55534ba93daa93e94bd5af9b0c03");
    assertThat(Digest.of(counting, 0, 56)).asHexString().isEqualToIgnoringCase("00f9cc964ff2ec81959d4a3f092ce63f");
    assertThat(Digest.of(counting, 0, 128)).asHexString().isEqualToIgnoringCase("7f0468e3c7a668781a3d62e31d49bf72");
  }

  @Example
  void changingAPartTakesTheSignatureAway() {
    Part first = new Part("PRIV", new byte[] {1});
    Part second = new Part("PRIV", new byte[] {2});
    Container changed = Container.of(List.of(first)).signed().with(second);
    assertThat(changed.parts()).containsExactly(second);
    assertThat(changed.signing()).isEqualTo(Signing.UNSIGNED);
  }

  @Example
  void aPreviewModelCarriesTwos() {
    Program program = new Program(new Program.Header(5, 6, 10, 1, 10), new byte[] {1, 2, 3, 4});
    Container container = Container.of(List.of(new Part(Part.PROGRAM, program.toBytes()))).signed();
    assertThat(container.digest()).hasSize(16).containsOnly(2);
    assertThat(container.program(Part.PROGRAM).header()).isEqualTo(program.header());
    assertThat(container.program(Part.PROGRAM).bitcode()).containsExactly(1, 2, 3, 4);
  }

  @Example
  void namesOtherFormats() {
    assertThatThrownBy(() -> Container.read(new byte[0])).hasMessageEndingWith("the file is empty");
    assertThatThrownBy(() -> Container.read(new byte[] {3, 2, 0x23, 7, 0})).hasMessageContaining("SPIR-V");
    assertThatThrownBy(() -> Container.read("define".getBytes(ISO_8859_1))).hasMessageEndingWith("is text");
    Container old = Container.of(List.of(new Part("SHEX", new byte[8])));
    assertThatThrownBy(() -> old.program(Part.PROGRAM)).hasMessageContaining("shader model 5");
  }

  @Example
  void trustsNoBitcodeSize() {
    byte[] data = new Program(new Program.Header(5, 6, 0, 1, 0), new byte[4]).toBytes();
    data[23] = (byte) 0xFF;
    Container container = Container.of(List.of(new Part(Part.PROGRAM, data)));
    assertThatThrownBy(() -> container.program(Part.PROGRAM)).hasMessageContaining("4278190084 bytes of bitcode");
  }
}
