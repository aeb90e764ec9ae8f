package dev.dxilkit.dxil.validation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever is wrong with a file, the validator gives findings or a refusal. */
class DamagedInputTest {
  private static final Pattern NUMBER = Pattern.compile("(?<=i(8|32|64) )-?\\d+");
  private static final List<String> ODD_NUMBERS = List.of("0", "1", "-1", "4", "33", "127", "undef");

  @Test
  void survivesAnyBitOfAContainerFlipped() {
    byte[] valid = ContainerRulesTest.valid().toBytes();
    Random random = new Random(1);
    for (int offset = 0; offset < valid.length; offset++) {
      byte[] damaged = valid.clone();
      damaged[offset] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      assertThatCode(() -> ValidatorFuzzer.fuzzerTestOneInput(damaged)).as("at %s", offset).doesNotThrowAnyException();
    }
  }

  @Test
  void survivesOddNumbersInEachCase() {
    Random random = new Random(2);
    for (Case shader : Case.all()) {
      String listing = shader.listing();
      List<MatchResult> numbers = NUMBER.matcher(listing).results().toList();
      for (int i = 0; i < 4; i++) {
        MatchResult number = numbers.get(random.nextInt(numbers.size()));
        String damaged = listing.substring(0, number.start()) + ODD_NUMBERS.get(random.nextInt(ODD_NUMBERS.size()))
            + listing.substring(number.end());
        assertThatCode(() -> ValidatorFuzzer.fuzzerTestOneInput(damaged.getBytes(UTF_8))).as("%s", damaged)
            .doesNotThrowAnyException();
      }
    }
  }

  @Test
  void visitsASharedPartOfAConstantOnce() {
    IrModule module = Case.parse("[valid]").getFirst().module();
    Constant tree = module.addVariable("leaf", Types.I32, ShaderMetadata.GROUP_SHARED_SPACE);
    tree = ConstantExpr.cast(Opcode.PTRTOINT, tree, Types.I32);
    for (int depth = 0; depth < 100; depth++) {
      tree = new ConstantExpr(Opcode.ADD, Types.I32, List.of(tree, tree), 0, null, null);
    }
    module.addVariable("root", Types.I32, 0).setInitializer(tree);
    assertThat(new Validator().validate(module, null)).isEmpty();
  }
}
