package dev.dxilkit.dxil.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.dxil.validation.rules.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RulesTest {
  @TestFactory
  Stream<DynamicTest> eachCaseBreaksJustItsRules() {
    return DynamicTest.stream(Case.all().stream(), Case::title, shader -> {
      List<Finding> findings = new Validator().validate(shader.module(), null);
      assertThat(findings.stream().map(RulesTest::label).distinct())
          .as("%s: %s", shader, findings).containsExactlyInAnyOrderElementsOf(shader.rules());
      assertThat(findings.stream().map(Finding::message).toList().toString()).contains(shader.value("says", ""));
    });
  }

  @Test
  void aCaseShowsEachRuleToFire() {
    Stream<String> inModules = Case.all().stream().flatMap(shader -> shader.rules().stream());
    Stream<String> inContainers = ContainerRulesTest.damages().stream().map(damage -> damage.rule().dxcName());
    assertThat(Stream.concat(inModules, inContainers).map(rule -> rule.replace("?", "")).distinct())
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Rule.values()).map(Rule::dxcName).toList());
  }

  private static String label(Finding finding) {
    return finding.rule().dxcName() + (finding.severity() == Severity.ERROR ? "" : "?");
  }
}
