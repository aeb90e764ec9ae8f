package dev.dxilkit.ir;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTest {
  private final IrModule module = new IrModule(false);
  private final Function function = module.addFunction("f", Types.function(Types.I32, Types.I32));
  private final Argument argument = function.arguments().getFirst();
  private final BasicBlock entry = function.addBlock("entry");
  private final IrBuilder builder = new IrBuilder(module).atEnd(entry);

  @Test
  void usesFollowReplacingAndErasing() {
    Instruction sum = builder.binary(Opcode.ADD, argument, argument);
    Instruction product = builder.binary(Opcode.MUL, sum, argument);
    Instruction ret = builder.ret(product);
    assertThat(argument.users()).containsExactly(sum, sum, product);

    sum.replaceWith(Constants.i32(2));
    assertThat(product.operands()).containsExactly(Constants.i32(2), argument);
    assertThat(argument.users()).containsExactly(product);
    assertThat(function.instructions()).containsExactly(product, ret);
  }

  @Test
  void splittingABlockUpdatesThePhisAfterIt() {
    BasicBlock exit = function.addBlock("exit");
    Instruction branch = builder.branch(exit);
    Instruction phi = builder.atEnd(exit).phi(Types.I32);
    phi.addIncoming(Constants.i32(0), exit);
    phi.addIncoming(argument, entry);
    phi.removeIncoming(0);

    BasicBlock tail = entry.splitBefore(branch, "tail");
    assertThat(function.blocks()).containsExactly(entry, tail, exit);
    assertThat(exit.predecessors()).containsExactly(tail);
    assertThat(phi.incomingBlock(0)).isEqualTo(tail);
    assertThat(argument.uses().getFirst().index()).isZero();
  }

  @Test
  void idsOutlastMovesAndAreNotGivenOutAgain() {
    Instruction sum = builder.binary(Opcode.ADD, argument, 1);
    builder.binary(Opcode.SUB, argument, 1).erase();
    BasicBlock late = new BasicBlock("late");
    Instruction product = builder.atEnd(late).binary(Opcode.MUL, sum, sum);
    function.insertBlockAfter(late, null);
    late.append(sum);
    function.appendBlock(late);

    assertThat(List.of(argument.id(), sum.id(), product.id(), function.valueIdLimit())).containsExactly(0, 1, 3, 4);
    assertThat(List.of(entry.id(), late.id(), function.blockIdLimit())).containsExactly(0, 1, 2);
  }

  @Test
  void anOperandThatWasAConstantBecomesAUse() {
    Instruction sum = builder.binary(Opcode.ADD, Constants.i32(1), argument);
    sum.setOperand(0, argument);
    assertThat(argument.uses()).map(Use::index).containsExactly(1, 0);
    sum.setOperand(0, Constants.i32(2));
    Instruction product = builder.binary(Opcode.MUL, argument, 3);
    assertThat(argument.users()).containsExactly(sum, product);
  }

  @Test
  void repeatedNamesAreSetApart() {
    argument.setName("entry1");
    Instruction sum = builder.binary(Opcode.ADD, argument, 1);
    sum.setName("entry");
    function.makeNamesUnique();
    assertThat(sum.name()).isEqualTo("entry2");
    assertThat(module.addVariable("f", Types.I8, 0).name()).isEqualTo("f.1");
  }

  @Test
  void constantsHaveOneForm() {
    Type pair = new VectorType(Types.FLOAT, 2);
    assertThat(Constants.floating(pair, 0)).isEqualTo(Constants.zero(pair));
    assertThat(Constants.floating(pair, -0.0)).isInstanceOf(ConstantAggregate.class);
    assertThat(new ConstantInt(Types.integer(3), 13))
        .isEqualTo(new ConstantInt(Types.integer(3), BigInteger.valueOf(-3)));
  }

  @Test
  void aDoubleIsRoundedToAHalfOnlyOnce() {
    assertThat(ConstantFloat.of(Types.HALF, 1 + 0x1p-11).bits()).isEqualTo(0x3C00);
    assertThat(ConstantFloat.of(Types.HALF, 1 + 0x1p-11 + 0x1p-40).bits()).isEqualTo(0x3C01);
  }

  @Test
  void vectorsCanBeAlignedAsTheirElements() {
    StructType struct = Types.struct(Types.I32, new VectorType(Types.FLOAT, 3), new VectorType(Types.DOUBLE, 2));
    DataLayout layout = new DataLayout("e-m:e-ve-p:32:32-i64:64-n8:16:32:64", false);
    assertThat(layout.unknownEntry()).isNull();
    assertThat(List.of(layout.offsetOf(struct, 1), layout.offsetOf(struct, 2), layout.sizeOf(struct)))
        .containsExactly(4L, 16L, 32L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"E", "vx", "a:64", "p:16:16", "p:64:32", "p3:32:32", "i32:24", "i32", "A5", "q", ""})
  void anEntryOfALayoutIsUnderstoodOrNamed(String entry) {
    assertThat(new DataLayout("e-" + entry + "-i64:64", false).unknownEntry()).isEqualTo(entry);
  }

  @Test
  void llvmPadsVectorsAndDxcDoesNot() {
    String text = "e-p:32:32-i1:32-i64:64";
    StructType struct = Types.struct(Types.I1, new VectorType(Types.FLOAT, 3), Types.I64, Types.PTR);
    DataLayout llvm = new DataLayout(text, false);
    DataLayout dxc = new DataLayout(text, true);
    assertThat(List.of(llvm.offsetOf(struct, 1), llvm.offsetOf(struct, 2), llvm.sizeOf(struct))).containsExactly(16L,
        32L, 48L);
    assertThat(List.of(dxc.offsetOf(struct, 1), dxc.offsetOf(struct, 2), dxc.sizeOf(struct))).containsExactly(4L, 16L,
        32L);
    assertThat(llvm.sizeOf(new ArrayType(struct, Long.MAX_VALUE / 2))).isEqualTo(Long.MAX_VALUE);
  }
}
