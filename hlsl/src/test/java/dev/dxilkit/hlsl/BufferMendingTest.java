package dev.dxilkit.hlsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The inputs are in the forms that clang 22 prints. */
class BufferMendingTest {
  private static final String LAYOUTS = """
      *** Dumping AST Record Layout
               0 | struct Base
               0 |   float __attribute__((ext_vector_type(3))) p
              16 |   float r
                 | [sizeof=20, dsize=20, align=4,
      *** Dumping AST Record Layout
               0 | struct N::Light<float __attribute__((ext_vector_type(4)))>
               0 |   struct Base (base)
               0 |     float __attribute__((ext_vector_type(3))) p
              16 |     float r
              20 |   float k
              24 |   float __attribute__((matrix_type(3, 4)))[2] m
      *** Dumping AST Record Layout
               0 | struct __cblayout_C
               0 |   struct Base b
               0 |     float __attribute__((ext_vector_type(3))) p
              16 |     float r
              20 |   float __attribute__((matrix_type(2, 1))) v
      """;
  private static final String IR_TYPES = """
      *** Dumping IRgen Record Layout
      Record: CXXRecordDecl 0x1 <a.hlsl:1:1, col:20> col:8 referenced struct Base definition
        LLVMType:%struct.Base = type { <3 x float>, [4 x i8], float }
      *** Dumping IRgen Record Layout
      Record: ClassTemplateSpecializationDecl 0x2 <a.hlsl:2:1, col:61> col:43 struct Light definition
        LLVMType:%"struct.N::Light" = type { %struct.Base, float, [2 x [12 x float]] }
      """;
  private static final String TYPES = """
      %Base = type <{ <3 x float>, float, i8 }>
      %"N::Light.0" = type <{ <3 x float>, float, float, target("dx.Padding", 12), [2 x [12 x float]] }>
      %__cblayout_C = type <{ %Base, [2 x float] }>
      """;

  private final BufferTypes types = new BufferTypes(TYPES, new RecordDump(LAYOUTS, IR_TYPES));

  @Test
  void looksOnlyAtBuffersWithStructsOrMatricesOfUnknownShape() {
    assertThat(BufferTypes.mayBeWrongIn(TYPES)).isTrue();
    assertThat(BufferTypes.mayBeWrongIn("%__cblayout_C = type <{ [12 x float] }>")).isTrue();
    assertThat(BufferTypes.mayBeWrongIn("%__cblayout_C = type <{ [16 x float], [2 x <4 x float>] }>")).isFalse();
  }

  @Test
  void renumbersMembersPastFillersBasesAndPadding() {
    String ir = """
        %1 = getelementptr inbounds nuw %"N::Light.0", ptr addrspace(2) %0, i32 0, i32 LIGHT, !dbg !1
        %2 = load float, ptr addrspace(2) getelementptr inbounds nuw (%Base, ptr addrspace(2) \
        getelementptr (%Base, ptr addrspace(2) @b, i32 2, i32 0), i32 0, i32 BASE), align 4
        %3 = getelementptr inbounds nuw %struct.Base, ptr %local, i32 0, i32 2
        """;
    assertThat(MemberAddresses.renumber(ir.replace("LIGHT", "2").replace("BASE", "2"), types))
        .isEqualTo(ir.replace("LIGHT", "4").replace("BASE", "1"));
  }

  @Test
  void writesMatricesAsTheirColumnsAndSpareMembersAsPadding() {
    assertThat(types.redefineIn(TYPES, true)).isEqualTo("""
        %Base = type <{ <3 x float>, float, target("dx.Padding", 1) }>
        %"N::Light.0" = type <{ <3 x float>, float, float, target("dx.Padding", 12), [2 x [4 x <3 x float>]] }>
        %__cblayout_C = type <{ %Base, <2 x float> }>
        """);
    assertThat(types.redefineIn(TYPES, false)).contains("[2 x [12 x float]]");
  }

  @Test
  void refusesWhatItCannotMend() {
    String copy = "%1 = getelementptr inbounds [2 x %Base], ptr addrspace(2) @b, i32 0, i32 1, i32 1\n";
    assertThatThrownBy(() -> MemberAddresses.renumber(copy, types)).hasMessageContaining("copies structs");
    String member = "%1 = getelementptr inbounds nuw %Base, ptr addrspace(2) @b, i32 0, i32 2\n";
    var unknown = new BufferTypes(TYPES, new RecordDump(LAYOUTS, ""));
    assertThatThrownBy(() -> MemberAddresses.renumber(member, unknown)).hasMessageContaining("members of 'Base'");
    var bits = new BufferTypes(TYPES, new RecordDump(LAYOUTS.replace("16 |   float", "16:0-2 |   int"), IR_TYPES));
    assertThatThrownBy(() -> MemberAddresses.renumber("", bits)).hasMessageContaining("bit-fields of 'Base'");
  }

  @Test
  void addsSpareMembersOnlyToStructs() {
    String source = """
        # 1 "struct/a.hlsl"
        cbuffer C { float a; };
        enum class E { P, Q };
        template <class T> T f(T x) { return x; }
        struct S : B { float3 a, b; int g() { return 1; } SPARESPARE};
        """;
    assertThat(SpareMembers.addTo(source.replace("SPARE", ""))).isEqualTo(source.replace("SPARE", "decltype('a'):0;"));
  }
}
