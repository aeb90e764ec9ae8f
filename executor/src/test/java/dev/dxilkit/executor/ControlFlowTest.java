package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ControlFlowTest {
  private static final String COUNT_ACTIVE = "call i32 @dx.op.waveAllOp(i32 135, i1 true)";
  private static final Kernel COLLATZ = new Kernel("""
        %start = add i32 %id, 1
        br label %loop
      loop:
        %n = phi i32 [%start, %entry], [%half, %even], [%more, %odd]
        %steps = phi i32 [0, %entry], [%next, %even], [%next, %odd]
        %next = add i32 %steps, 1
        %finished = icmp eq i32 %n, 1
        br i1 %finished, label %done, label %step
      step:
        %bit = and i32 %n, 1
        switch i32 %bit, label %odd [i32 0, label %even]
      even:
        %half = lshr i32 %n, 1
        br label %loop
      odd:
        %triple = mul i32 %n, 3
        %more = add i32 %triple, 1
        br label %loop
      done:
        emit %next
      """);

  @Property(tries = 20, seed = "1")
  void eachThreadTakesItsOwnPathInAnyBatch(@ForAll @IntRange(min = 1, max = 200) int threads,
      @ForAll @IntRange(min = 1, max = 12) int groups) {
    int[] expected = new int[threads * groups];
    Arrays.setAll(expected, id -> {
      int length = 1;
      for (int n = id + 1; n != 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) {
        length++;
      }
      return length;
    });
    assertThat(COLLATZ.threads(threads).run(COLLATZ.pipeline(groups)).ints()).isEqualTo(expected);
  }

  @Test
  void phisTakeTheirValuesAtOnce() {
    assertThat(new Kernel("""
          br label %loop
        loop:
          %a = phi i32 [1, %entry], [%b, %loop]
          %b = phi i32 [2, %entry], [%c, %loop]
          %c = phi i32 [3, %entry], [%a, %loop]
          %i = phi i32 [0, %entry], [%next, %loop]
          %next = add i32 %i, 1
          %again = icmp ult i32 %i, %id
          br i1 %again, label %loop, label %done
        done:
          emit %a
        """).threads(5).run()).containsExactly(1, 2, 3, 1, 2);
  }

  @Test
  void threadsComeTogetherAfterALoopThatTheyLeaveAtDifferentTimes() {
    assertThat(new Kernel("""
          br label %loop
        done:
          %after = COUNT
          %tens = mul i32 %after, 10
          %both = add i32 %tens, %inside
          emit %both
          br label %end
        loop:
          %i = phi i32 [0, %entry], [%next, %loop]
          %inside = COUNT
          %next = add i32 %i, 1
          %leave = icmp eq i32 %i, %id
          br i1 %leave, label %done, label %loop
        end:
        """.replace("COUNT", COUNT_ACTIVE)).threads(4).run()).containsExactly(44, 43, 42, 41);
  }

  @Test
  void aThreadThatContinuesWaitsForTheNextIteration() {
    assertThat(new Kernel("""
          br label %loop
        loop:
          %i = phi i32 [0, %entry], [%next, %body], [%next, %slow]
          %sum = phi i32 [0, %entry], [%added, %body], [%added, %slow]
          %active = COUNT
          %added = add i32 %sum, %active
          %next = add i32 %i, 1
          %leave = icmp eq i32 %i, 2
          br i1 %leave, label %done, label %body
        body:
          %skips = icmp eq i32 %id, 0
          br i1 %skips, label %loop, label %slow
        slow:
          br label %loop
        done:
          emit %added
        """.replace("COUNT", COUNT_ACTIVE)).threads(3).run()).containsExactly(9, 9, 9);
  }

  @Test
  void callsKeepTheResultsOfEarlierCalls() {
    assertThat(new Kernel("""
          %a = call i32 @magnitude(i32 %id)
          %shifted = sub i32 %id, 2
          %b = call i32 @magnitude(i32 %shifted)
          %tens = mul i32 %a, 10
          %both = add i32 %tens, %b
          emit %both
        """).globals("""
        define i32 @magnitude(i32 %x) {
          %negative = icmp slt i32 %x, 0
          br i1 %negative, label %flip, label %keep
        flip:
          %flipped = sub i32 0, %x
          ret i32 %flipped
        keep:
          ret i32 %x
        }
        """).threads(4).run()).containsExactly(2, 11, 20, 31);
  }

  @Test
  void theBudgetCountsEachThreadsOwnIterations() {
    // The third thread starts from 3, which takes 7 steps.
    assertThat(COLLATZ.threads(4).run(RunOptions.DEFAULT.withMaxIterations(7))).containsExactly(1, 2, 8, 3);
    assertThatThrownBy(() -> COLLATZ.run(RunOptions.DEFAULT.withMaxIterations(6)))
        .hasMessageContaining("thread (2, 0, 0) of group (0, 0, 0) is still looping after 6 iterations");
  }

  @Test
  void aLoopWithTwoEntriesIsRefused() {
    assertThatThrownBy(new Kernel("""
          %c = icmp eq i32 %id, 0
          br i1 %c, label %a, label %b
        a:
          br label %b
        b:
          br i1 %c, label %a, label %done
        done:
        """)::shader).hasMessageContaining("a loop with more than one entry");
  }

  @Test
  void recursionIsRefused() {
    assertThatThrownBy(new Kernel("call void @main()")::shader).hasMessageContaining("recursive call");
  }

  @Test
  void anOpThatCannotRunIsRefusedEvenWhereNoThreadGoes() {
    assertThatThrownBy(new Kernel("""
          br i1 false, label %never, label %done
        never:
          call void @dx.op.discard(i32 82, i1 true)
          br label %done
        done:
        """)::shader).hasMessageContaining("cannot run the op Discard");
  }

  @Test
  void anOpWithTheWrongTypesIsRefused() {
    assertThatThrownBy(new Kernel("%x = call i32 @dx.op.unary.f32(i32 13, float 1.0)")::shader)
        .hasMessageContaining("the op Sin has the type");
  }

  @Test
  void aGroupMayWaitForAnEarlierOne() {
    Kernel kernel = new Kernel("""
          %turn = bind u1 raw
          br label %wait
        wait:
          %now = call i32 @dx.op.atomicBinOp.i32(i32 78, %Handle %turn, i32 0, i32 0, i32 undef, i32 undef, i32 0)
          %mine = icmp eq i32 %now, %id
          br i1 %mine, label %go, label %wait
        go:
          %old = call i32 @dx.op.atomicBinOp.i32(i32 78, %Handle %turn, i32 0, i32 0, i32 undef, i32 undef, i32 1)
          emit %old
        """);
    assertThat(kernel.run(kernel.pipeline(3).bind(BindingKind.RW_BYTE_ADDRESS_BUFFER, 1, Buffer.ofInts("Turn", 0)))
        .ints()).containsExactly(0, 1, 2);
  }

  @Test
  void progressEndsAtTheNumberOfGroups() {
    Kernel kernel = new Kernel("").threads(512);
    List<Long> reports = new ArrayList<>();
    kernel.shader().run(kernel.pipeline(1).groups(3, 2, 2).build(), RunOptions.DEFAULT.withProgress(reports::add));
    assertThat(reports).hasSizeGreaterThan(1).isSorted().endsWith(12L);
  }
}
