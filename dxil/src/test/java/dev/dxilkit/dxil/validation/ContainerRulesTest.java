package dev.dxilkit.dxil.validation;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ContainerRulesTest {
  private static final String SHADER = """
      [valid] a pixel shader
      model: ps 6.0
      input: Colour mode=2
      uav: kind=11
        %a = op float loadInput.f32(4, 0, 0, i8 0, _)
        op void bufferStore.f32(69, %uav0, 0, _, float %a, _f, _f, _f, i8 1)
      """;

  /** Two sections: the strings, with "main" at 1, and a table with that one function, of the stage 6 (library). */
  private static final int[] RUNTIME_DATA = {0x10, 2, 16, 32, 1, 8, 'm' << 8 | 'a' << 16 | 'i' << 24, 'n', 4, 60, 1, 52,
      1, 1, -1, -1, 6, 0, 0, 0, 0, 0xffff, 0x60060, 0, -1};

  record Damage(Rule rule, String says, UnaryOperator<Container> change) {}

  static List<Damage> damages() {
    return List.of(
        new Damage(Rule.CONTAINER_PART_INVALID, "WHAT", c -> c.with(new Part("WHAT", new byte[4]))),
        new Damage(Rule.CONTAINER_PART_INVALID, "only in a library", c -> c.with(new Part("RDAT", new byte[4]))),
        new Damage(Rule.CONTAINER_PART_INVALID, "HASH", c -> c.with(new Part("HASH", new byte[4]))),
        new Damage(Rule.CONTAINER_PART_MISSING, "PSV0", c -> c.without("PSV0")),
        new Damage(Rule.CONTAINER_PART_MISSING, "OSG1", c -> c.without("OSG1")),
        new Damage(Rule.CONTAINER_PART_REPEATED, "SFI0",
            c -> Container.of(Stream.concat(c.parts().stream(), Stream.of(new Part("SFI0", new byte[8]))).toList())),
        new Damage(Rule.CONTAINER_PART_MATCHES, "Double", c -> withWord(c, "SFI0", 0, 1)),
        new Damage(Rule.CONTAINER_PART_MATCHES, "ISG1", c -> withWord(c, "ISG1", 16, 3)),
        new Damage(Rule.CONTAINER_PART_MATCHES, "PSG1", c -> c.with(new Part("PSG1", data(c, "OSG1")))),
        new Damage(Rule.CONTAINER_CONTENT_MATCHES, "Wave", c -> withWord(c, "PSV0", 20, 8)),
        new Damage(Rule.CONTAINER_CONTENT_INVALID, "PSV0",
            c -> c.with(new Part("PSV0", Arrays.copyOf(data(c, "PSV0"), 30)))),
        new Damage(Rule.CONTAINER_UNUSED_ITEM_IN_TABLE, "UnusedString", ContainerRulesTest::withUnusedString),
        new Damage(Rule.CONTAINER_CONTENT_INVALID, "digest", c -> {
          byte[] bytes = c.signed().toBytes();
          bytes[4] ^= 1;
          return Container.read(bytes);
        }),
        new Damage(Rule.CONTAINER_ROOT_SIGNATURE_INCOMPATIBLE, "u0",
            c -> c.with(new Part("RTS0", words(2, 0, 24, 0, 24, 0)))),
        new Damage(Rule.CONTAINER_CONTENT_INVALID, "9999 words", c -> withWord(c, "DXIL", 4, 9999)),
        new Damage(Rule.SM_PROGRAM_VERSION, "6.1", c -> withWord(c, "DXIL", 0, 0x61)),
        new Damage(Rule.BITCODE_VALID, "offset", c -> {
          Program program = c.program("DXIL");
          return c
              .with(new Part("DXIL", new Program(program.header(), Arrays.copyOf(program.bitcode(), 200)).toBytes()));
        }));
  }

  static Container container(IrModule module) {
    return ContainerBuilder.build(module, ShaderMetadata.read(module), BitcodeWriter.write(module), null);
  }

  static Container valid() {
    return container(Case.parse(SHADER).getFirst().module());
  }

  @Test
  void aContainerIsValidSignedOrNot() {
    assertThat(new Validator().validate(valid())).isEmpty();
    assertThat(new Validator().validate(valid().signed())).isEmpty();
    assertThat(new Validator().validate(valid().with(new Part("PRIV", new byte[4])))).isEmpty();
  }

  @TestFactory
  Stream<DynamicTest> eachDamageBreaksJustItsRule() {
    return DynamicTest.stream(damages().stream(), damage -> damage.rule + " " + damage.says, damage -> {
      List<Finding> findings = new Validator().validate(damage.change.apply(valid()));
      assertThat(findings).extracting(Finding::rule).containsOnly(damage.rule);
      assertThat(findings.getFirst().message()).contains(damage.says);
    });
  }

  @Test
  void aLibraryNeedsItsRuntimeDataAndTakesAWellFormedCompilerVersion() {
    Container library = container(Case.parse("[valid]\nmodel: lib 6.3").getFirst().module());
    assertThat(new Validator().validate(library.without("RDAT"))).extracting(Finding::rule)
        .containsExactly(Rule.CONTAINER_PART_MISSING);
    assertThat(data(library, "RDAT")).isEqualTo(words(RUNTIME_DATA));
    assertThat(new Validator().validate(library.with(new Part("VERS", words(0, 0, 0, 3, 'a' | 'b' << 8))))).isEmpty();
    assertThat(new Validator().validate(library.with(new Part("VERS", words(0, 0, 0, 2, 'a' | 'b' << 8)))))
        .extracting(Finding::rule).containsExactly(Rule.CONTAINER_PART_INVALID);
  }

  @Test
  void aLibrarysRuntimeDataMustDescribeItsModule() {
    Container library = container(Case.parse("[valid]\nmodel: lib 6.3").getFirst().module())
        .with(new Part("RDAT", words(RUNTIME_DATA)));
    assertMismatch(withWord(library, "RDAT", 0, 17), "version is 17");
    assertMismatch(withWord(library, "RDAT", 4, -1), "is damaged");
    assertMismatch(withWord(library, "RDAT", 44, 4), "too few");
    assertMismatch(withWord(library, "RDAT", 48, 2), "Functions[0].Name is ain in the part, but main in the module");
    assertMismatch(withWord(library, "RDAT", 40, 2), "runs past");
    assertMismatch(withWord(library, "RDAT", 64, 7), "Functions[0].ShaderKind is 7");
    assertThat(
        new Validator().validate(container(Case.parse("[valid]\nmodel: lib 6.3\nsampler: mode=0").getFirst().module())
            .with(new Part("RDAT", words(RUNTIME_DATA)))))
        .extracting(Finding::message)
        .contains("part RDAT does not match the module: Resources is absent in the part, but 1 in the module");
  }

  private static void assertMismatch(Container library, String says) {
    assertThat(new Validator().validate(library)).singleElement().satisfies(finding -> {
      assertThat(finding.rule()).isEqualTo(Rule.CONTAINER_PART_MATCHES);
      assertThat(finding.message()).contains(says);
    });
  }

  private static byte[] data(Container container, String name) {
    return Objects.requireNonNull(container.part(name)).data();
  }

  private static ByteBuffer buffer(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static byte[] words(int... words) {
    byte[] bytes = new byte[words.length * Integer.BYTES];
    buffer(bytes).asIntBuffer().put(words);
    return bytes;
  }

  private static Container withWord(Container container, String name, int offset, int word) {
    return container.with(new Part(name, buffer(data(container, name).clone()).putInt(offset, word).array()));
  }

  private static Container withUnusedString(Container container) {
    byte[] old = data(container, "PSV0");
    int resources = 4 + buffer(old).getInt(0);
    int table = resources + 8 + buffer(old).getInt(resources + 4);
    int size = buffer(old).getInt(table);
    int end = table + 4 + size;
    byte[] grown = new byte[old.length + 4];
    buffer(grown).put(old, 0, end).put("new\0".getBytes(US_ASCII))
        .put(old, end, old.length - end).putInt(table, size + 4);
    return container.with(new Part("PSV0", grown));
  }
}
