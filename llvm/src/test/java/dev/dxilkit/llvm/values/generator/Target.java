package dev.dxilkit.llvm.values.generator;

import java.util.List;

/**
 * What a module is written for.
 *
 * @param clang the version whose data layout, intrinsics and buffer types it has
 * @param model the minor number of shader model 6
 * @param native16Bit whether it has halves, and 16-bit values in buffers
 * @param groupSize the threads in a group
 */
record Target(int clang, int model, boolean native16Bit, int groupSize) {
  private static final String LAYOUT = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";

  static Target choose(Dice dice) {
    int model = dice.oneOf(0, 2, 3, 5, 6, 6, 8, 9);
    return new Target(dice.oneOf(21, 22), model, model >= 2 && dice.percent(70), dice.oneOf(1, 4));
  }

  /** The alignment that the data layout gives. */
  int alignment(Type type) {
    if (clang == 22 && type.lanes() > 0 && List.of(6, 12, 24).contains(type.bytes())) {
      return type.bytes() / 3;
    }
    return Integer.highestOneBit(2 * type.bytes() - 1);
  }

  String module(String definitions, String body) {
    return """
        target datalayout = "%s"
        target triple = "dxilv1.%d-unknown-shadermodel6.%2$d-compute"

        %s

        define void @main() #0 {
        %s}

        attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="%d,1,1" }
        !dx.valver = !{!0}
        !llvm.module.flags = !{!1}
        !0 = !{i32 1, i32 %d}
        !1 = !{i32 1, !"dx.nativelowprec", i32 %d}
        """.formatted(LAYOUT + (clang == 22 ? "-v48:16:16-v96:32:32-v192:64:64" : ""), model, definitions, body,
        groupSize, Math.max(8, model), native16Bit ? 1 : 0);
  }
}
