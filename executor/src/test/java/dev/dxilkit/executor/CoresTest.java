package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Dispatches that are large enough to be shared among cores give what one core gives. */
class CoresTest {
  private static final int GROUPS = 1024;
  private static final int THREADS = GROUPS * 64;

  /** Each thread adds 1 to the word at an address, and stores that as its own. */
  private static Kernel adding(String address) {
    return new Kernel("%from = " + address + """

        %loaded = call %Ints @dx.op.rawBufferLoad.i32(i32 139, %Handle %out, i32 %from, i32 undef, i8 1, i32 4)
        %before = extractvalue %Ints %loaded, 0
        %after = add i32 %before, 1
        emit %after
        """).threads(64);
  }

  @Test
  void everyGroupRunsOnce() {
    Kernel kernel = adding("add i32 %address, 0");
    assertThat(kernel.run(kernel.pipeline(GROUPS)).ints()).hasSize(THREADS).containsOnly(1);
  }

  @Test
  void groupsThatMeetAcrossCoresRaceOrElseRunInOrder() {
    Kernel kernel = adding("add i32 %address, " + -THREADS / 2 * Integer.BYTES);
    assertThatThrownBy(() -> kernel.run(kernel.pipeline(GROUPS))).hasMessageContaining(
        "thread (0, 0, 0) of group (512, 0, 0) reads byte 0 of register(u0), in a race with thread (0, 0, 0) of group (0,");
    int[] out =
        kernel.shader().run(kernel.pipeline(GROUPS).build(), RunOptions.DEFAULT.withChecks(false)).buffer("Out").ints();
    assertThat(Arrays.copyOfRange(out, 0, THREADS / 2)).containsOnly(1);
    assertThat(Arrays.copyOfRange(out, THREADS / 2, THREADS)).containsOnly(2);
  }
}
