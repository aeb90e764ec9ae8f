package dev.dxilkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MainTest {
  @ParameterizedTest
  @EnumSource
  void everyCommandHasHelpWithAnExample(Commands command) {
    Cli help = Cli.run(command.word(), "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).startsWith("usage: dxilkit " + command.word())
        .contains("example: dxilkit " + command.word());
    assertThat(Cli.run("help", command.word())).isEqualTo(help);
    assertThat(Cli.run("--help").out()).contains("\n  " + command.word() + " ");
  }

  @Test
  void suggestsAMistypedCommand() {
    Cli run = Cli.run("compiel");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("dxilkit: error: unknown command 'compiel'; did you mean 'compile'?");
  }
}
