package dev.dxilkit.dxil.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.validation.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesPageTest {
  private static final Path PAGE = Path.of("../docs/validation-rules.md");

  @Test
  void theCatalogueHasEachOfDxcsRulesOnce() {
    assertThat(Arrays.stream(Rule.values()).map(Rule::dxcName)).hasSize(304).doesNotHaveDuplicates()
        .contains("INSTR.NOUDIVBYZERO", "SM.64BITRAWBUFFERLOADSTORE");
  }

  @Test
  void thePageIsCurrent() throws IOException {
    if (Boolean.getBoolean("dxilkit.update")) {
      Files.writeString(PAGE, page());
    }
    assertThat(Files.readString(PAGE)).as("run the tests with -Ddxilkit.update=true to rewrite %s", PAGE)
        .isEqualToNormalizingNewlines(page());
  }

  private static String page() {
    StringBuilder page = new StringBuilder(
        """
            # Validation rules

            <!-- Generated from Rule.java by RulesPageTest, with -Ddxilkit.update=true. -->

            `dxilkit validate` checks all %s rules of DXC's validator 1.10. For each rule, a test holds a
            small shader or container that breaks it. [Validation](validation.md) describes the command, and the known
            places where a rule differs from DXC's.
            """
            .formatted(Rule.values().length));
    List<String> labels = Case.all().stream().flatMap(shader -> shader.rules().stream()).toList();
    String group = "";
    for (Rule rule : Rule.values()) {
      String prefix = rule.dxcName().substring(0, rule.dxcName().indexOf('.'));
      if (!prefix.equals(group)) {
        group = prefix;
        page.append("\n## ").append(group).append("\n\n| Rule | In a valid shader | Checked |\n|---|---|---|\n");
      }
      page.append("| `%s` | %s | %s |\n".formatted(rule.dxcName(), rule.demand(),
          status(rule, labels)));
    }
    return page.toString();
  }

  private static String status(Rule rule, List<String> labels) {

    boolean onlyWarns = labels.contains(rule.dxcName() + "?") && !labels.contains(rule.dxcName());
    return onlyWarns ? "as a warning, since dxv lets it pass" : "yes";
  }
}
