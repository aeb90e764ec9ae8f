package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaveTest {
  @Test
  void aSumOfDenormalsIsFlushedLikeAnyOther() {
    assertThat(new Kernel("""
        %tiny = bitcast i32 %id to float
        %sum = call float @dx.op.waveActiveOp.f32(i32 119, float %tiny, i8 0, i8 0)
        %bits = bitcast float %sum to i32
        emit %bits
        """).threads(4).run()).containsOnly(0);
  }
  private static final RunOptions FOUR_LANES = RunOptions.DEFAULT.withWaveSize(4);

  /** Thread 1 stays out, and the second wave has two threads. Each thread's %x is its id plus 2. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      waveActiveOp.i32(i32 119, i32 %x, i8 0, i8 0)                                       | 11 0 11 11 13 13
      waveActiveOp.i32(i32 119, i32 %negative, i8 3, i8 0)                                | 2 0 2 2 4 4
      waveActiveOp.i32(i32 119, i32 %negative, i8 3, i8 1)                                | -1 0 -1 -1 4 4
      waveActiveBit.i32(i32 120, i32 %x, i8 2)                                            | 3 0 3 3 1 1
      wavePrefixOp.i32(i32 121, i32 %x, i8 1, i8 0)                                       | 1 0 2 8 1 6
      wavePrefixOp(i32 136, i1 true)                                                      | 0 0 1 2 0 1
      waveMultiPrefixOp.i32(i32 166, i32 %x, i32 12, i32 0, i32 0, i32 0, i8 0, i8 0)     | 0 0 0 4 0 0
      waveReadLaneFirst.i32(i32 118, i32 %x)                                              | 2 0 2 2 6 6
      waveReadLaneAt.i32(i32 117, i32 %x, i32 1)                                          | 0 0 0 0 7 7
      quadOp.i32(i32 123, i32 %x, i8 0)                                                   | 0 0 5 4 7 6
      quadReadLaneAt.i32(i32 122, i32 %x, i32 0)                                          | 2 0 2 2 6 6
      waveGetLaneIndex(i32 111)                                                           | 0 0 2 3 0 1
      """)
  void opsSeeTheActiveLanesOfOneWave(String call, String expected) {
    int[] actual = new Kernel("""
          %x = add i32 %id, 2
          %negative = sub i32 %id, 1
          %skips = icmp eq i32 %id, 1
          br i1 %skips, label %done, label %active
        active:
          %result = call i32 @dx.op.CALL
          emit %result
          br label %done
        done:
        """.replace("CALL", call)).threads(6).run(FOUR_LANES);
    assertThat(Arrays.toString(actual)).isEqualTo("[" + expected.replace(" ", ", ") + "]");
  }

  @Test
  void aBallotFillsAllWordsOfAWideWave() {
    assertThat(new Kernel("""
        %vote = icmp eq i32 %id, 100
        %mask = call %Four @dx.op.waveActiveBallot(i32 116, i1 %vote)
        %word = extractvalue %Four %mask, 3
        emit %word
        """).threads(128).run(RunOptions.DEFAULT.withWaveSize(128))).containsOnly(1 << 4);
  }

  @Test
  void matchFindsLanesWithTheSameValue() {
    assertThat(new Kernel("""
        %key = urem i32 %id, 3
        %mask = call %Four @dx.op.waveMatch.i32(i32 165, i32 %key)
        %word = extractvalue %Four %mask, 0
        emit %word
        """).threads(5).run()).containsExactly(0b01001, 0b10010, 0b00100, 0b01001, 0b10010);
  }

  @ParameterizedTest
  @CsvSource({"83, 0 0 0 0 0 0 0 0", "85, 0 0 0 0 1 1 1 1", "84, 0 0 2 2 0 0 2 2", "86, 0 1 2 3 0 1 2 3"})
  void derivativesOfXTimesYUseSquareQuads(int opcode, String expected) {
    int[] actual = new Kernel("""
        %y = call i32 @dx.op.threadId.i32(i32 93, i32 1)
        %product = mul i32 %id, %y
        %real = sitofp i32 %product to float
        %slope = call float @dx.op.unary.f32(i32 OPCODE, float %real)
        %result = fptosi float %slope to i32
        %flat = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
        %at = shl i32 %flat, 2
        call void @dx.op.rawBufferStore.i32(i32 140, %Handle %out, i32 %at, i32 undef, i32 %result, i32 undef, \
        i32 undef, i32 undef, i8 1, i32 4)
        """.replace("OPCODE", Integer.toString(opcode))).threads(4, 2).run();
    assertThat(Arrays.toString(actual)).isEqualTo("[" + expected.replace(" ", ", ") + "]");
  }

  @Test
  void theShaderAndTheOptionsAgreeOnTheWaveSize() {
    Kernel kernel = new Kernel("%lanes = call i32 @dx.op.waveGetLaneCount(i32 112)\nemit %lanes");
    assertThat(kernel.run()).containsExactly(32);
    assertThat(kernel.waveSizes(8, 16).run()).containsExactly(16);
    assertThat(kernel.run(RunOptions.DEFAULT.withWaveSize(8))).containsExactly(8);
    assertThatThrownBy(() -> kernel.run(FOUR_LANES)).hasMessageContaining("WaveSize asks for 8 to 16");
  }
}
