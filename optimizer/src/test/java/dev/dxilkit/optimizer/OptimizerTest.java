package dev.dxilkit.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** What must go, and what must stay. A body sees {@code %x}, {@code %c}, {@code %f} and the handles of t0 and u0. */
class OptimizerTest {
  private static final String MODULE = """
      %dx.types.Handle = type { i8* }
      %Four = type { i32, i32, i32, i32, i32 }
      @shared = addrspace(3) global [4 x i32] undef
      declare %dx.types.Handle @dx.draft.handle(i32, i32) readnone
      declare i1 @dx.break()
      declare %Four @dx.op.load(i32, %dx.types.Handle, i32, i32) readonly
      declare %Four @dx.op.texel(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) readonly
      declare i32 @dx.op.atomic(i32, %dx.types.Handle, i32, i32, i32, i32, i32)
      declare float @dx.op.unary(i32, float) readnone
      declare i32 @dx.op.first(i32, i32)
      declare void @dx.op.barrier(i32, i32)
      declare void @use(i32)
      declare void @useFloat(float)
      define void @main(i32 %x, i1 %c, float %f) {
      entry:
        %t0 = call %dx.types.Handle @dx.draft.handle(i32 0, i32 0)
        %u0 = call %dx.types.Handle @dx.draft.handle(i32 1, i32 0)
      BODY
        ret void
      }
      !0 = distinct !{!0, !"dx.controlflow.hints", i32 1}
      !1 = distinct !{!1, !2}
      !2 = !{!"llvm.loop.unroll.disable"}
      """;
  private static final String LOOP = """
        br label %top
      top:
        %i = phi i32 [ 0, %entry ], [ %next, %top ]
        WORK
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, COUNT
        br i1 %more, label %top, label %end HINT
      end:
      """;

  /** The instructions that are left, without the last; calls by their callees, and with constant last arguments. */
  private static String left(String body, boolean optimize) {
    String text = MODULE.replace("BODY", body.replaceAll("LOAD (\\S+) (\\S+) (\\S+)",
        "$1.all = call %Four @dx.op.load(i32 68, %dx.types.Handle $2, i32 $3, i32 undef)\n"
            + "$1 = extractvalue %Four $1.all, 0")
        .replaceAll("USE (\\S+)", "call void @use(i32 $1)"));
    IrModule module = IrReader.read(Source.of("test.ll", text), Dialect.LLVM_3_7);
    Draft draft = new Draft(module, TestShader.MODEL, DraftOptions.DEFAULT.withOptimize(optimize), DxilOp.table());
    TestShader.declareBuffers(draft);
    TestShader.optimize(draft);
    StringJoiner names = new StringJoiner(" ");
    for (Instruction each : module.function("main").instructions()) {
      Function callee = each.calledFunction();
      if (callee != null) {
        String name = callee.name().replaceAll(".*\\.", "");
        names.add(name.equals("use") && each.operand(0) instanceof ConstantInt number ? "use" + number.value() : name);
      } else if (each.opcode() != Opcode.EXTRACTVALUE && each.opcode() != Opcode.RET) {
        names.add(each.opcode().keyword());
      }
    }
    return names.toString();
  }

  private static String left(String body) {
    return left(body, true);
  }

  private static String loop(String work, String count, String hint) {
    return LOOP.replace("WORK", work).replace("COUNT", count).replace("HINT", hint);
  }

  private static String conditionally(String work, String hint) {
    return "br i1 %c, label %then, label %merge" + hint + "\nthen:\n" + work + "\nbr label %merge\nmerge:\n";
  }

  @Test
  void aResourceThatOnlyDecidesDeadCodeGoes() {
    assertThat(left("LOAD %n %t0 %x\n" + loop("", "%n", ""), false)).isEmpty();
  }

  @Test
  void aResourceNumberIsFollowedThroughPhisAndMemory() {
    assertThat(left("""
          %array = alloca [2 x i32]
          %one = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 1
        """ + conditionally("store i32 0, i32* %one", "") + """
          %number = load i32, i32* %one
          %handle = call %dx.types.Handle @dx.draft.handle(i32 %number, i32 0)
          LOAD %a %handle %x
          LOAD %b %t0 %x
          %none = sub i32 %a, %b
          USE %none
        """, false)).isEqualTo("use0");
  }

  @Test
  void aFunctionIsOptimizedAfterAllWhereOnlyThatSettlesAResource() {
    assertThat(left("""
          %above = icmp sgt i32 %x, 0
          %rest = icmp sle i32 %x, 0
          %always = or i1 %above, %rest
          %number = select i1 %always, i32 0, i32 1
          %handle = call %dx.types.Handle @dx.draft.handle(i32 %number, i32 0)
          LOAD %a %handle %x
          USE %a
        """, false)).isEqualTo("handle load use");
  }

  @Test
  void aResourceThatIsMultipliedByZeroGoesUnlessTheProductIsPrecise() {
    String product = """
          LOAD %a %t0 %x
          %b = uitofp i32 %a to float
          %none = fmul FLAGS float 0.0, %b
          call void @useFloat(float %none)
        """;
    assertThat(left(product.replace("FLAGS", "fast"), false)).isEqualTo("useFloat");
    assertThat(left(product.replace("FLAGS", ""))).isEqualTo("handle load uitofp fmul useFloat");
  }

  @Test
  void aValueThatALoopOnlyEverSetsToOneConstantIsThatConstant() {
    assertThat(left(loop("""
          %old = phi i32 [ undef, %entry ], [ %new, %top ]
          %hit = icmp eq i32 %i, 5
          %new = select i1 %hit, i32 7, i32 %old
        """, "%x", "") + "USE %new")).isEqualTo("use7");
  }

  @Test
  void aWriteSeparatesLoadsOfAUavButNotOfAnSrv() {
    String twice = "LOAD %a BUFFER %x\nUSE %a\nLOAD %b BUFFER %x\nUSE %b";
    assertThat(left(twice.replace("BUFFER", "%t0"))).isEqualTo("handle load use use");
    assertThat(left(twice.replace("BUFFER", "%u0"))).isEqualTo("handle load use load use");
  }

  @Test
  void aBarrierSeparatesAccessesOfSharedMemory() {
    String accesses = """
          %cell = getelementptr [4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 %x
          store i32 7, i32 addrspace(3)* %cell
          BETWEEN
          %value = load i32, i32 addrspace(3)* %cell
          store i32 8, i32 addrspace(3)* %cell
          USE %value
        """;
    assertThat(left(accesses.replace("BETWEEN", ""))).isEqualTo("getelementptr store use7");
    assertThat(left(accesses.replace("BETWEEN", "call void @dx.op.barrier(i32 80, i32 9)")))
        .isEqualTo("getelementptr store barrier load store use");
  }

  @Test
  void anArrayOfConstantsBecomesATableAndOneThatIsNeverReadGoes() {
    String array = """
          %array = alloca [2 x i32]
          %one = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 1
          %any = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 %x
        """;
    assertThat(left(array + "store i32 5, i32* %one\n%v = load i32, i32* %any\nUSE %v"))
        .isEqualTo("getelementptr load use");
    assertThat(left(array + "LOAD %v %t0 %x\nstore i32 %v, i32* %any")).isEmpty();
  }

  @Test
  void whatTheValidatorRefusesBecomesANumber() {
    assertThat(left("""
          %array = alloca [2 x i32]
          %past = getelementptr [2 x i32], [2 x i32]* %array, i32 0, i32 2
          store i32 %x, i32* %past
          %outside = load i32, i32* %past
          USE %outside
          %unset = add i32 undef, 3
          USE %unset
          %quotient = udiv i32 %x, 0
          USE %quotient
        """, false)).isEqualTo("use0 use3 use-1");
  }

  @Test
  void onlyFastFloatsAreRegrouped() {
    String sum = "%a = fadd FLAGS float %f, 1.0\n%b = fadd fast float %a, -1.0\ncall void @useFloat(float %b)";
    assertThat(left(sum.replace("FLAGS", "fast"))).isEqualTo("useFloat");
    assertThat(left(sum.replace("FLAGS", ""))).isEqualTo("fadd fadd useFloat");
    assertThat(left(sum.replace("FLAGS", "fast"), false)).isEqualTo("fadd fadd useFloat");
  }

  @Test
  void scalarsThatEachLaneTakesAreCombinedFirst() {
    StringBuilder lanes = new StringBuilder("%k = uitofp i32 %x to float\n");
    for (int op = DxilOp.COS.opcode(); op <= DxilOp.TAN.opcode(); op++) {
      lanes.append("""
            %aN = call float @dx.op.unary(i32 N, float %f)
            %bN = fmul fast float %aN, %k
            %cN = fmul fast float %bN, %f
            call void @useFloat(float %cN)
          """.replace("N", "" + op));
    }
    assertThat(left(lanes.toString()).split(" ")).filteredOn("fmul"::equals).hasSize(4);
  }

  @Test
  void aSmallBranchBecomesASelectUnlessItHasAHintOrALoad() {
    String merge = "%v = phi i32 [ %x, %entry ], [ %y, %then ]\nUSE %v";
    assertThat(left(conditionally("%y = add i32 %x, 1", "") + merge)).isEqualTo("add select use");
    assertThat(left(conditionally("%y = add i32 %x, 1", ", !dx.controlflow.hints !0") + merge))
        .isEqualTo("br add br phi use");
    assertThat(left(conditionally("LOAD %y %t0 %x", "") + merge)).isEqualTo("handle br load br phi use");
  }

  @Test
  void derivativesAreNotMergedAcrossABranch() {
    String square = "%g = fmul fast float %f, %f\n%a = call float @dx.op.unary(i32 OP, float %g)\n";
    String body = square + conditionally("""
          %b = call float @dx.op.unary(i32 OP, float %g)
          call void @useFloat(float %a)
          call void @useFloat(float %b)
        """, "");
    assertThat(left(body.replace("OP", "" + DxilOp.SIN.opcode()))).isEqualTo("fmul unary br useFloat useFloat br");
    assertThat(left(body.replace("OP", "" + DxilOp.DERIV_FINE_X.opcode())))
        .isEqualTo("fmul unary br unary useFloat useFloat br");
  }

  @Test
  void arithmeticSinksToItsBranchUnlessItFeedsAWaveOp() {
    String before =
        "%y = mul i32 %x, %x\n%cell = getelementptr [4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 1\n";
    String store = "store i32 %z, i32 addrspace(3)* %cell";
    assertThat(left(before + conditionally("%z = add i32 %y, 1\n" + store, ""))).isEqualTo("br mul add store br");
    assertThat(left(before + conditionally("%z = call i32 @dx.op.first(i32 118, i32 %y)\n" + store, "")))
        .isEqualTo("mul br first store br");
  }

  @Test
  void aWaveOpStaysInItsLoopAndInvariantArithmeticLeaves() {
    assertThat(left(loop("%y = mul i32 %x, %x\n%w = call i32 @dx.op.first(i32 118, i32 %y)\nUSE %w", "%x", "")))
        .isEqualTo("mul br phi first use add icmp br");
  }

  @Test
  void theConditionOfABreakIsNotKnown() {
    assertThat(left("""
          br label %top
        top:
          %w = call i32 @dx.op.first(i32 118, i32 %x)
          USE %w
          %leave = call i1 @dx.break()
          br i1 %leave, label %end, label %top
        end:
        """)).isEqualTo("br first use break br");
  }

  @Test
  void smallLoopsAreUnrolledUnlessTheySayOtherwise() {
    assertThat(left(loop("USE %i", "3", ""))).isEqualTo("use0 use1 use2");
    assertThat(left(loop("USE %i", "3", ", !llvm.loop !1"))).contains("phi");
    assertThat(left(loop("USE %i", "3", ""), false)).contains("phi");
    assertThat(left(loop("USE %i", "300", ""))).contains("phi");
  }

  @Test
  void theOffsetsOfAnAtomicAreNoReasonToUnroll() {
    String add = "%old = call i32 @dx.op.atomic(i32 78, %dx.types.Handle %u0, i32 0, i32 %i, "
        + "i32 undef, i32 undef, i32 1)";
    assertThat(left(loop(add, "50", ""))).containsOnlyOnce("atomic");
  }

  @Test
  void aLoopIsUnrolledToMakeATextureOffsetImmediate() {
    assertThat(left(loop("""
          %texel = call %Four @dx.op.texel(i32 66, %dx.types.Handle %t0, i32 0, i32 %x, i32 %x, i32 undef, \
        i32 %i, i32 0, i32 undef)
          %red = extractvalue %Four %texel, 0
          USE %red
        """, "2", ""), false)).isEqualTo("handle texel use texel use");
  }
}
