package dev.dxilkit.ir.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
  @Property(seed = "1", tries = 300)
  void aRandomModuleSurvives(@ForAll long seed) {
    assertSurvives(RandomModule.of(seed));
  }

  @Example
  void everyKindOfRecordSurvives() {
    assertSurvives(Modules.everything());
  }

  @Example
  void comdatsSurvive() {
    String text = """

        $inline = comdat any

        $"a b" = comdat any

        @first = linkonce_odr global i32 0, comdat($inline), align 4
        @second = linkonce_odr global i32 0, comdat($"a b")

        define linkonce_odr void @inline() comdat align 2 {
          ret void
        }
        """;
    assertThat(Modules.print(BitcodeReader.read(BitcodeWriter.write(Modules.parse(text))))).isEqualTo(text);
  }

  @Example
  void anEmptyModuleSurvives() {
    assertSurvives(new IrModule(true));
  }

  @Example
  void aLongChainOfNodesNeedsNoStack() {
    MdNode node = MdNode.tuple();
    for (int i = 0; i < 30_000; i++) {
      node = MdNode.tuple(node);
    }
    IrModule module = new IrModule(true);
    module.setNamedMetadata("chain", List.of(node));
    assertSurvives(module);
  }

  @Property(seed = "2")
  void signedNumbersSurvive(@ForAll long value) {
    assertThat(Encodings.decodeSigned(Encodings.encodeSigned(value))).isEqualTo(value);
  }

  private static void assertSurvives(IrModule module) {
    byte[] bitcode = BitcodeWriter.write(module);
    IrModule read = BitcodeReader.read(bitcode);
    assertThat(withoutComments(read)).isEqualTo(withoutComments(module));
    assertThat(BitcodeWriter.write(read)).isEqualTo(bitcode);
  }

  /** The order of a block's predecessors is that in which the branches were made. */
  private static String withoutComments(IrModule module) {
    return Modules.print(module).replaceAll("; preds = .*", "");
  }
}
