package dev.dxilkit.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.executor.diff.DiffOptions;
import dev.dxilkit.executor.diff.DiffReport;
import dev.dxilkit.executor.diff.Difference;
import dev.dxilkit.executor.diff.ShaderDiff;
import dev.dxilkit.ir.IrModule;
import org.junit.jupiter.api.Test;

class DiffTest {
  /** Gives {@code %x} and {@code %y} from a constant buffer, and stores {@code %r}. */
  private static Kernel floats(String body) {
    return new Kernel("""
        %constants = bind b0 constants
        %row = call %Row @dx.op.cbufferLoadLegacy.f32(i32 59, %Handle %constants, i32 0)
        %x = extractvalue %Row %row, 0
        %y = extractvalue %Row %row, 1
        BODY
        call void @dx.op.rawBufferStore.f32(i32 140, %Handle %out, i32 %address, i32 undef, float %r, float undef, \
        float undef, float undef, i8 1, i32 4)
        """.replace("BODY", body)).globals("%Row = type { float, float, float, float }");
  }

  private static Kernel integers(String body) {
    return new Kernel("""
        %constants = bind b0 constants
        %row = call %Four @dx.op.cbufferLoadLegacy.i32(i32 59, %Handle %constants, i32 0)
        %n = extractvalue %Four %row, 0
        """ + body);
  }

  static DiffReport compare(Kernel first, Kernel second) {
    return ShaderDiff.compare(first.module(), second.module(), DiffOptions.DEFAULT);
  }

  @Test
  void aDifferenceNamesTheOutputBothValuesAndOnlyTheInputsThatCauseIt() {
    Difference found =
        compare(floats("%r = fadd fast float %x, %y"), floats("%r = fsub fast float %x, %y")).difference();
    assertThat(found.output()).startsWith("register(u0) byte ");
    assertThat(found.inputs()).filteredOn(input -> input.name().startsWith("register")).singleElement()
        .satisfies(input -> {
          assertThat(input.name()).isEqualTo("register(b0) byte 4");
          assertThat(Float.parseFloat(found.first())).isEqualTo(Float.parseFloat(input.value()))
              .isEqualTo(-Float.parseFloat(found.second()));
        });
  }

  @Test
  void moreEffortMakesMoreTrials() {
    Kernel kernel = floats("%r = fadd fast float %x, %y");
    assertThat(ShaderDiff.compare(kernel.module(), kernel.module(), DiffOptions.DEFAULT.withEffort(3)).trials())
        .isEqualTo(3 * compare(kernel, kernel).trials());
  }

  @Test
  void roundingIsNoDifferenceEvenWhereFloorMagnifiesIt() {
    DiffReport report = compare(floats("""
        %product = fmul fast float %x, 3.0
        %q = fdiv fast float %product, %x
        %r = call float @dx.op.unary.f32(i32 27, float %q)"""), floats("%r = fadd fast float 3.0, 0.0"));
    assertThat(report.agrees()).isTrue();
    assertThat(report.unstable()).isPositive().isLessThan(report.outputs() / 2);
  }

  @Test
  void aConstantThatIsOffByAHundredThousandthIsADifference() {
    assertThat(compare(floats("%r = fmul fast float %x, 1.5"), floats("%r = fmul fast float %x, 0x3FF8001000000000"))
        .agrees()).isFalse();
  }

  @Test
  void anUndefinedOutputMatchesAnythingAndIsCounted() {
    DiffReport report = compare(floats("%r = fadd fast float %x, 1.0"), floats("%r = fadd fast float %x, undef"));
    assertThat(report.agrees()).isTrue();
    assertThat(report.toString()).contains("agree on 0 outputs", "only in the second");
  }

  @Test
  void aLostStoreIsADifference() {
    assertThat(compare(new Kernel("emit 7"), new Kernel("")).difference().first()).isEqualTo("7");
    assertThat(compare(new Kernel(""), new Kernel("emit 7")).difference().second()).isEqualTo("7");
  }

  @Test
  void theConstantsOfComparisonsAreTried() {
    String body = """
          %rare = icmp eq i32 %n, 271828
          br i1 %rare, label %then, label %done
        then:
          emit VALUE
          br label %done
        done:
        """;
    assertThat(compare(integers(body.replace("VALUE", "1")), integers(body.replace("VALUE", "2"))).difference()
        .inputs()).contains(new Difference.Input("register(b0) byte 0", "271828"));
  }

  @Test
  void theThreadThatADifferenceNamesLiesInItsGroup() {
    String body = """
        %index = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)
        %chosen = icmp eq i32 %index, 37
        %value = select i1 %chosen, i32 VALUE, i32 0
        emit %value
        """;
    Difference found = compare(new Kernel(body.replace("VALUE", "1")).threads(40),
        new Kernel(body.replace("VALUE", "2")).threads(40)).difference();
    assertThat(found.inputs()).filteredOn(input -> input.name().matches("SV_GroupIndex.*|threads skipped.*"))
        .isNotEmpty().allSatisfy(input -> assertThat(Integer.parseInt(input.value())).isBetween(1, 39));
  }

  @Test
  void agreementSaysHowLittleRan() {
    Kernel kernel = integers("""
          %square = mul i32 %n, %n
          %never = icmp eq i32 %square, 2
          br i1 %never, label %then, label %done
        then:
          emit 1
          br label %done
        done:
        """);
    DiffReport report = compare(kernel, kernel);
    assertThat(report.first().instructions() - report.first().reached()).isEqualTo(2);
    assertThat(report.first().executed()).isPositive().isEqualTo(report.second().executed());
    assertThat(report.first().executed() % report.first().reached()).isZero();
    assertThat(report.toString()).contains("agree on 0 outputs").doesNotContain("100%");
  }

  @Test
  void theOrderOfTwoBranchesThatRaceIsNoDifference() {
    String body = """
          %odd = trunc i32 %id to i1
          BRANCH
        a:
          call void @dx.op.rawBufferStore.i32(i32 140, %Handle %out, i32 0, i32 undef, i32 1, i32 undef, i32 undef, \
          i32 undef, i8 1, i32 4)
          br label %done
        b:
          call void @dx.op.rawBufferStore.i32(i32 140, %Handle %out, i32 0, i32 undef, i32 2, i32 undef, i32 undef, \
          i32 undef, i8 1, i32 4)
          br label %done
        done:
        """;
    DiffReport report = compare(new Kernel(body.replace("BRANCH", "br i1 %odd, label %a, label %b")),
        new Kernel(body.replace("BRANCH", "%even = xor i1 %odd, true\nbr i1 %even, label %b, label %a")));
    assertThat(report.agrees()).isTrue();
    assertThat(report.undefined()).isPositive();
  }

  @Test
  void aLoopThatNeverEndsIsADifferenceOrLeavesNothingToCompare() {
    Kernel endless = new Kernel("br label %loop\nloop:\nemit 1\nbr label %loop\ndone:");
    assertThat(compare(new Kernel("emit 1"), endless).difference().second()).contains("still looping");
    assertThatThrownBy(() -> compare(endless, endless)).hasMessageContaining("no run finished");
  }

  @Test
  void everyOperandOfASampleCountsButThoseThatTheTextureLacks() {
    String sample = """
        %volume = bind t0 volume
        %sampler = bind s0 sampler
        %texel = call %Floats @dx.op.sampleLevel.f32(i32 62, %Handle %volume, %Handle %sampler, float %x, float %y, \
        float 0.5, float undef, i32 0, i32 0, i32 0, float 1.0)
        %r = extractvalue %Floats %texel, 2""";
    for (String[] change : new String[][] {{"float 0.5", "float 0.25"}, {"s0", "s1"}, {"t0", "t1"},
        {"i32 0, float 1.0", "i32 1, float 1.0"}, {"float 1.0", "float 2.0"}, {"texel, 2", "texel, 3"}}) {
      assertThat(compare(floats(sample), floats(sample.replace(change[0], change[1]))).agrees()).as(change[0])
          .isFalse();
    }
    assertThat(compare(floats(sample), floats(sample.replace("float undef", "float 7.0"))).agrees()).isTrue();
  }

  @Test
  void shadersThatDoNotFitOrCannotRunAreRefused() {
    assertThatThrownBy(() -> compare(new Kernel("").threads(4), new Kernel("").threads(8)))
        .hasMessageContainingAll("do not fit", "numthreads is (4, 1, 1) in the first, and (8, 1, 1) in the second");
    assertThatThrownBy(() -> compare(new Kernel(""), new Kernel("").stage("ps", "")))
        .hasMessageContaining("the stage is compute in the first, and pixel in the second");
    assertThatThrownBy(() -> compare(new Kernel(""), new Kernel("call void @dx.op.ignoreHit(i32 155)")))
        .hasMessageContaining("in the second shader: cannot run the op IgnoreHit");
  }

  @Test
  void theSeedAloneDecidesTheInputs() {
    IrModule first = floats("%r = fadd fast float %x, %y").module();
    IrModule second = floats("%r = fmul fast float %x, %y").module();
    DiffReport report = ShaderDiff.compare(first, second, DiffOptions.DEFAULT);
    assertThat(ShaderDiff.compare(first, second, DiffOptions.DEFAULT)).isEqualTo(report);
    assertThat(ShaderDiff.compare(first, second, DiffOptions.DEFAULT.withSeed(1))).isNotEqualTo(report);
  }
}
