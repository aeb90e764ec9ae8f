package dev.dxilkit.dxil.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import org.junit.jupiter.api.Test;

/** In a listing, a finding points at the text to change. */
class PlacesTest {
  private static String textAtFault(String shader) {
    String listing = Case.parse("[valid]\n" + shader).getFirst().listing();
    Finding finding = new Validator().validate(Listing.read(Source.of("listing", listing)).module(), null).getFirst();
    return listing.substring(finding.offset()).lines().findFirst().orElseThrow();
  }

  @Test
  void aResourceIsAtItsNode() {
    assertThat(textAtFault("uav: kind=11\nuav: kind=11 register=0")).startsWith("!{i32 1, %resource* undef");
  }

  @Test
  void aSignatureElementIsAtItsNode() {
    assertThat(textAtFault("model: vs 6.0\ninput: A\ninput: B mode=2")).startsWith("!{i32 1, !\"B\"");
  }

  @Test
  void aSettingIsAtTheProperties() {
    assertThat(textAtFault("properties: 4, !{1, 1, 65}")).startsWith("!{i32 0, i64 0, i32 4");
  }

  @Test
  void aMissingFlagIsAtTheFirstInstructionThatNeedsIt() {
    assertThat(textAtFault("flags: 0\n  %a = add i32 1, 2\n  %b = fadd double 1.0, 2.0")).contains("fadd double");
  }
}
