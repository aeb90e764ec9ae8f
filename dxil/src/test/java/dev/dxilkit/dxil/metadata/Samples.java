package dev.dxilkit.dxil.metadata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Small DXIL modules for the tests of metadata, flags, parts and reflection. */
public final class Samples {
  /** A compute shader with one resource of each class, group-shared memory and a wave size. */
  public static final String COMPUTE = """
      target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
      target triple = "dxil-ms-dx"
      %dx.types.Handle = type { i8* }
      %struct.Light = type { <3 x float>, i32 }
      %hostlayout.Scene = type { float, [2 x %struct.Light], [3 x [2 x <4 x float>]] }
      %class.Lights = type { %struct.Light }
      %class.Pixels = type { <4 x float> }
      %struct.SamplerState = type { i32 }
      @tile = addrspace(3) global [10 x float] undef
      define void @main() {
        %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 3, i1 false)
        %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
        ret void
      }
      declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
      !dx.version = !{!0}
      !dx.valver = !{!1}
      !dx.shaderModel = !{!2}
      !dx.entryPoints = !{!3}
      !dx.typeAnnotations = !{!20}
      !0 = !{i32 1, i32 6}
      !1 = !{i32 1, i32 10}
      !2 = !{!"cs", i32 6, i32 6}
      !3 = !{void ()* @main, !"main", null, !4, !{i32 0, i64 32784, i32 4, !{i32 2, i32 3, i32 5}, i32 11, !{i32 32}}}
      !4 = !{!{!5}, !{!6}, !{!7}, !{!8}}
      !5 = !{i32 0, %class.Lights* undef, !"lights", i32 0, i32 0, i32 1, i32 12, i32 0, !{i32 1, i32 16}}
      !6 = !{i32 0, [0 x %class.Pixels]* undef, !"pixels", i32 2, i32 3, i32 -1, i32 2, i1 true, i1 false, i1 false,
             !{i32 0, i32 9}}
      !7 = !{i32 0, %hostlayout.Scene* undef, !"Sc\\C3\\A8ne", i32 0, i32 1, i32 1, i32 144, null}
      !8 = !{i32 0, %struct.SamplerState* undef, !"shadow", i32 0, i32 0, i32 1, i32 1, null}
      !20 = !{i32 0, %struct.Light undef, !21, %hostlayout.Scene undef, !22, %class.Lights undef, !23}
      !21 = !{i32 16, !{i32 6, !"color", i32 3, i32 0, i32 7, i32 9}, !{i32 6, !"on", i32 3, i32 12, i32 7, i32 1}}
      !22 = !{i32 144, !{i32 6, !"time", i32 3, i32 0, i32 7, i32 9}, !{i32 6, !"suns", i32 3, i32 16},
              !{i32 6, !"bones", i32 2, !{i32 2, i32 4, i32 1}, i32 3, i32 48, i32 7, i32 9}}
      !23 = !{i32 16, !{i32 6, !"h", i32 3, i32 0}}
      """;

  /** An isoline hull shader with all three signatures, whose outputs depend on its inputs and on the view. */
  public static final String HULL = """
      define void @main() {
        ret void
      }
      define void @constants() {
        ret void
      }
      !dx.version = !{!0}
      !dx.valver = !{!1}
      !dx.shaderModel = !{!2}
      !dx.entryPoints = !{!3}
      !dx.viewIdState = !{!9}
      !0 = !{i32 1, i32 1}
      !1 = !{i32 1, i32 10}
      !2 = !{!"hs", i32 6, i32 1}
      !3 = !{void ()* @main, !"main", !{!{!4, !5}, !{!6}, !{!7}}, null, !{i32 0, i64 2097152, i32 3, !8}}
      !4 = !{i32 0, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, !{i32 3, i32 1}}
      !5 = !{i32 1, !"UV", i8 8, i8 0, !{i32 1}, i8 2, i32 1, i8 1, i32 0, i8 2, !{i32 3, i32 1}}
      !6 = !{i32 0, !"sv_position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, !{i32 3, i32 7}}
      !7 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, !{i32 3, i32 1}}
      !8 = !{void ()* @constants, i32 2, i32 3, i32 1, i32 1, i32 2, float 64.0}
      !9 = !{[11 x i32] [i32 3, i32 4, i32 4, i32 1, i32 0, i32 2, i32 8, i32 0, i32 8, i32 0, i32 128]}
      """;

  private Samples() {}

  /** An RDAT part with the names a, b and c, a list of two exports, and six subobjects. */
  public static byte[] runtimeData() {
    int[] words = {0x10, 4, 24, 40, 60, 76,
        1, 8, 'a' << 8 | 'b' << 24, 'c' << 8,
        2, 12, 2, 1, 5,
        5, 8, 0, 0,
        6, 152, 6, 24,
        0, 1, 4, 0, 0, 0,
        2, 3, 0, 8, 0, 0,
        8, 5, 3, 0, 0, 0,
        9, 1, 16, 8, 0, 0,
        12, 3, 2, 0, 0, 0,
        11, 5, 0, 0, 1, 0};
    ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words);
    return bytes.array();
  }

  /** Reads a module after replacing each text of {@code edits} with the one that follows it. */
  public static IrModule read(String text, String... edits) {
    String edited = text;
    for (int i = 0; i < edits.length; i += 2) {
      assertThat(edited).contains(edits[i]);
      edited = edited.replace(edits[i], edits[i + 1]);
    }
    return IrReader.read(Source.of("sample.ll", edited), Dialect.LLVM_3_7);
  }
}
