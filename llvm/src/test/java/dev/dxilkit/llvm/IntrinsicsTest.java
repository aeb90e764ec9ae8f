package dev.dxilkit.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Part;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every {@code llvm.dx} intrinsic of LLVM 23 that is not about resources lowers, or is refused by name. */
class IntrinsicsTest {
  /** A library function that passes its parameters on. Types have spaces between them, and {@code f3} is a vector. */
  private static Source caller(String name, String result, String parameters) {
    StringJoiner arguments = new StringJoiner(", ");
    String[] types = parameters == null ? new String[0] : parameters.split(" ", -1);
    for (int i = 0; i < types.length; i++) {
      arguments.add(types[i].matches("\\d") ? "i32 " + types[i] : type(types[i]) + " %a" + i);
    }
    String declared = arguments.toString().replaceAll("i32 \\d(, )?", "");
    String ending = result.equals("void") ? "ret void" : "ret " + type(result) + " %1";
    return Source.of("caller.ll", """
        target triple = "dxil-pc-shadermodel6.6-library"
        define %s @caller(%s) {
          call %s @llvm.dx.%s(%s)
          %s
        }
        !llvm.module.flags = !{!0}
        !0 = !{i32 1, !"dx.nativelowprec", i32 1}
        """.formatted(type(result), declared, type(result), name, arguments, ending));
  }

  private static String type(String shortName) {
    return switch (shortName) {
      case "f" -> "float";
      case "f3" -> "<3 x float>";
      case "i3" -> "<3 x i32>";
      case "i4" -> "<4 x i32>";
      case "pair" -> "{i32, i32}";
      case "b3" -> "<3 x i1>";
      default -> shortName;
    };
  }

  /** Ops that only some stages have are tried in a compute or pixel shader, with the passes alone. */
  private static String lower(Source source, String stage) {
    SinglePasses module = new TestCompiler().withTriple("dxil-pc-shadermodel6.6-" + stage).frontEnd().open(source);
    module.expandIntrinsics();
    module.scalarize(false);
    module.lowerOps();
    return module.text();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      all                     | i1     | f3                  | fcmp une
      any                     | i1     | i3                  | icmp ne
      asdouble                | double | i32 i32             | makeDouble.f64(i32 101
      uclamp                  | i3     | i3 i3 i3            | binary.i32(i32 40
      sclamp                  | i3     | i3 i3 i3            | binary.i32(i32 38
      nclamp                  | f3     | f3 f3 f3            | binary.f32(i32 36
      cross                   | f3     | f3 f3               | fsub
      saturate                | f3     | f3                  | unary.f32(i32 7
      dot2                    | f      | f f f f             | dot2.f32(i32 54
      dot3                    | f      | f f f f f f         | dot3.f32(i32 55
      dot4                    | f      | f f f f f f f f     | dot4.f32(i32 56
      fdot                    | f      | f3 f3               | dot3.f32(i32 55
      sdot                    | i32    | i3 i3               | tertiary.i32(i32 48
      udot                    | i32    | i3 i3               | tertiary.i32(i32 49
      dot2add                 | f      | f half half half half | dot2AddHalf.f32(i32 162
      dot4add.i8packed        | i32    | i32 i32 i32         | dot4AddPacked.i32(i32 163
      dot4add.u8packed        | i32    | i32 i32 i32         | dot4AddPacked.i32(i32 164
      frac                    | f3     | f3                  | unary.f32(i32 22
      degrees                 | f3     | f3                  | fmul
      radians                 | f3     | f3                  | fmul
      isinf                   | b3     | f3                  | isSpecialFloat.f32(i32 9
      isinf                   | i1     | half                | isSpecialFloat.f32(i32 9
      isnan                   | b3     | f3                  | isSpecialFloat.f32(i32 8
      isnan                   | i1     | double              | splitDouble.f64(i32 102
      legacyf16tof32          | f3     | i3                  | legacyF16ToF32(i32 131
      lerp                    | f3     | f3 f3 f3            | fadd
      imad                    | i3     | i3 i3 i3            | tertiary.i32(i32 48
      umad                    | i3     | i3 i3 i3            | tertiary.i32(i32 49
      normalize               | f3     | f3                  | unary.f32(i32 25
      rsqrt                   | f3     | f3                  | unary.f32(i32 25
      sign                    | i3     | f3                  | fcmp olt
      step                    | f3     | f3 f3               | select
      firstbitlow             | i3     | i3                  | unaryBits.i32(i32 32
      firstbituhigh           | i32    | i64                 | unaryBits.i64(i32 33
      firstbitshigh           | i32    | i16                 | unaryBits.i16(i32 34
      wave.active.countbits   | i32    | i1                  | waveAllOp(i32 135
      wave.all                | i1     | i1                  | waveAllTrue(i32 114
      wave.any                | i1     | i1                  | waveAnyTrue(i32 113
      wave.ballot             | i4     | i1                  | waveActiveBallot(i32 116
      wave.getlaneindex       | i32    |                     | waveGetLaneIndex(i32 111
      wave.get.lane.count     | i32    |                     | waveGetLaneCount(i32 112
      wave.is.first.lane      | i1     |                     | waveIsFirstLane(i32 110
      wave.readlane           | f3     | f3 i32              | waveReadLaneAt.f32(i32 117
      wave.reduce.sum         | f      | f                   | (i32 119, float %a0, i8 0, i8 0)
      wave.reduce.usum        | i32    | i32                 | (i32 119, i32 %a0, i8 0, i8 1)
      wave.product            | f      | f                   | (i32 119, float %a0, i8 1, i8 0)
      wave.uproduct           | i32    | i32                 | (i32 119, i32 %a0, i8 1, i8 1)
      wave.reduce.and         | i32    | i32                 | (i32 120, i32 %a0, i8 0)
      wave.reduce.or          | i32    | i32                 | (i32 120, i32 %a0, i8 1)
      wave.reduce.xor         | i32    | i32                 | (i32 120, i32 %a0, i8 2)
      wave.prefix.sum         | f      | f                   | (i32 121, float %a0, i8 0, i8 0)
      wave.prefix.usum        | i32    | i32                 | (i32 121, i32 %a0, i8 0, i8 1)
      wave.prefix.product     | f      | f                   | (i32 121, float %a0, i8 1, i8 0)
      wave.prefix.uproduct    | i32    | i32                 | (i32 121, i32 %a0, i8 1, i8 1)
      wave.prefix.bit.count   | i32    | i1                  | wavePrefixOp(i32 136
      wave.all.equal          | b3     | f3                  | waveActiveAllEqual.f32(i32 115
      quad.read.across.x      | f      | f                   | (i32 123, float %a0, i8 0)
      quad.read.across.y      | f      | f                   | (i32 123, float %a0, i8 1)
      quad.read.across.diagonal | f    | f                   | (i32 123, float %a0, i8 2)
      legacyf32tof16          | i3     | f3                  | legacyF32ToF16(i32 130
      wave.reduce.min         | i32    | i32                 | (i32 119, i32 %a0, i8 2, i8 0)
      wave.reduce.umin        | i32    | i32                 | (i32 119, i32 %a0, i8 2, i8 1)
      wave.reduce.max         | i32    | i32                 | (i32 119, i32 %a0, i8 3, i8 0)
      wave.reduce.umax        | i32    | i32                 | (i32 119, i32 %a0, i8 3, i8 1)
      """)
  void lowersInALibrary(String name, String result, String parameters, String expected) {
    Source source = caller(name, result, parameters);
    assertThat(new TestCompiler().text(source)).contains(expected).doesNotContain("@llvm.");
    assertThat(new TestCompiler().withoutValidation().compile(source).container().part(Part.PROGRAM)).isNotNull();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      thread.id                            | compute | i32  | 1  | threadId.i32(i32 93, i32 1)
      group.id                             | compute | i32  | 2  | groupId.i32(i32 94, i32 2)
      thread.id.in.group                   | compute | i32  | 0  | threadIdInGroup.i32(i32 95, i32 0)
      flattened.thread.id.in.group         | compute | i32  |    | flattenedThreadIdInGroup.i32(i32 96)
      group.memory.barrier.with.group.sync | compute | void |    | barrier(i32 80, i32 9)
      group.memory.barrier                 | compute | void |    | barrier(i32 80, i32 8)
      device.memory.barrier                | compute | void |    | barrier(i32 80, i32 2)
      device.memory.barrier.with.group.sync | compute | void |   | barrier(i32 80, i32 3)
      all.memory.barrier                   | compute | void |    | barrier(i32 80, i32 10)
      all.memory.barrier.with.group.sync   | compute | void |    | barrier(i32 80, i32 11)
      imul                                 | compute | pair | i32 i32 | binaryWithTwoOuts.i32(i32 41
      umul                                 | compute | pair | i32 i32 | binaryWithTwoOuts.i32(i32 42
      ddx.coarse                           | compute | f3   | f3 | unary.f32(i32 83
      ddy.coarse                           | compute | f3   | f3 | unary.f32(i32 84
      ddx.fine                             | compute | f3   | f3 | unary.f32(i32 85
      ddy.fine                             | compute | f3   | f3 | unary.f32(i32 86
      discard                              | pixel   | void | i1 | discard(i32 82
      """)
  void lowersInItsStage(String name, String stage, String result, String parameters, String expected) {
    assertThat(lower(caller(name, result, parameters), stage)).contains(expected).doesNotContain("@llvm.");
  }

  @ParameterizedTest
  @CsvSource({"load.input, f, i32 i32 i32 i8 i32", "store.output, void, i32 i32 i32 i8 i32 f"})
  void signatureAccessIsRefusedByName(String name, String result, String parameters) {
    assertThatThrownBy(() -> new TestCompiler().text(caller(name, result, parameters)))
        .hasMessageContaining("llvm.dx." + name + " is not supported: clang's IR does not describe the signature");
  }
}
