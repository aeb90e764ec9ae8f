package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
  private static final String SHARED = "@slots = addrspace(3) global [4 x i32] undef";
  private static final String SLOT = "getelementptr [4 x i32], [4 x i32] addrspace(3)* @slots, i32 0, i32";

  private static Kernel kernel(String body) {
    return new Kernel(body.replace("SLOT", SLOT)).globals(SHARED).threads(4);
  }

  @Test
  void eachGroupHasItsOwnSharedMemory() {
    Kernel kernel = kernel("""
        %own = and i32 %id, 3
        %mine = SLOT %own
        store i32 %id, i32 addrspace(3)* %mine
        call void @dx.op.barrier(i32 80, i32 9)
        %other = sub i32 3, %own
        %theirs = SLOT %other
        %value = load i32, i32 addrspace(3)* %theirs
        emit %value
        """);
    assertThat(kernel.run(kernel.pipeline(2)).ints()).containsExactly(3, 2, 1, 0, 7, 6, 5, 4);
  }

  @Test
  void atomicsTakeTurnsAndNoGroupSeesAnEarlierOnesMemory() {
    Kernel kernel = kernel("""
        %slot = SLOT 0
        %old = atomicrmw add i32 addrspace(3)* %slot, i32 2 seq_cst
        emit %old
        """);
    int[] expected = new int[4 * 600];
    Arrays.setAll(expected, id -> id % 4 * 2);
    assertThat(kernel.shader().run(kernel.pipeline(600).build(), RunOptions.DEFAULT.withChecks(false)).buffer("Out")
        .ints()).isEqualTo(expected);
  }

  @Test
  void oneThreadWinsACompareExchange() {
    assertThat(kernel("""
        %slot = SLOT 0
        %pair = cmpxchg i32 addrspace(3)* %slot, i32 0, i32 7 seq_cst seq_cst
        %won = extractvalue { i32, i1 } %pair, 1
        %old = extractvalue { i32, i1 } %pair, 0
        %result = select i1 %won, i32 -1, i32 %old
        emit %result
        """).run(RunOptions.DEFAULT.withChecks(false))).containsExactly(-1, 7, 7, 7);
  }

  @Test
  void eachThreadHasItsOwnStaticVariables() {
    assertThat(new Kernel("""
        %at = getelementptr [3 x i16], [3 x i16]* @table, i32 0, i32 %id
        %last = getelementptr [3 x i16], [3 x i16]* @table, i32 0, i32 2
        store i16 -1, i16* %at
        %value = load i16, i16* %last
        %wide = sext i16 %value to i32
        emit %wide
        """).globals("@table = internal global [3 x i16] [i16 5, i16 6, i16 7]").threads(3).run())
        .containsExactly(7, 7, -1);
  }

  @Test
  void aBarrierThatPartOfAGroupMissesNamesBothThreads() {
    Kernel kernel = kernel("""
          %skips = icmp eq i32 %id, 6
          br i1 %skips, label %done, label %wait
        wait:
          call void @dx.op.barrier(i32 80, i32 9)
          br label %done
        done:
        """);
    assertThatThrownBy(() -> kernel.run(kernel.pipeline(3))).hasMessageContainingAll(
        "thread (0, 0, 0) of group (1, 0, 0) waits at a barrier that thread (2, 0, 0) of group (1, 0, 0) does not",
        "@dx.op.barrier(i32 80, i32 9)");
  }

  @Test
  void aWholeGroupMayMissABarrier() {
    Kernel kernel = kernel("""
          %skips = icmp ult i32 %id, 4
          br i1 %skips, label %done, label %wait
        wait:
          call void @dx.op.barrier(i32 80, i32 9)
          emit 1
          br label %done
        done:
        """);
    assertThat(kernel.run(kernel.pipeline(2)).ints()).containsExactly(0, 0, 0, 0, 1, 1, 1, 1);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      add i32 %id, 1  | thread (3, 0, 0) of group (0, 0, 0) writes 4 bytes at offset 16 outside
      sub i32 %id, 1  | thread (0, 0, 0) of group (0, 0, 0) writes 4 bytes at offset -4 outside
      shl i32 %id, 30 | thread (1, 0, 0) of group (0, 0, 0) writes 4 bytes far outside
      """)
  void anAccessOutsideSharedMemoryIsAnError(String index, String message) {
    assertThatThrownBy(kernel("%index = " + index + "\n%at = SLOT %index\nstore i32 1, i32 addrspace(3)* %at")::run)
        .hasMessageContainingAll(message + " the group-shared variable 'slots' of 16 bytes", "store i32 1");
  }

  @Test
  void anAccessOutsideALocalArrayIsAnError() {
    assertThatThrownBy(kernel("""
        %array = alloca [2 x double]
        %at = getelementptr [2 x double], [2 x double]* %array, i32 0, i32 %id
        %value = load double, double* %at
        """)::run).hasMessageContaining("(2, 0, 0) of group (0, 0, 0) reads 8 bytes at offset 16 outside the local");
  }
}
