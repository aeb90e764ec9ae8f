package dev.dxilkit.ir.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InConstants;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitcode.Codes.InModule;
import dev.dxilkit.ir.bitcode.Codes.InTypes;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BrokenBitcodeTest {
  private final BitstreamWriter out = new BitstreamWriter(Codes.MAGIC);

  @Test
  void namesTheFunctionTheRecordAndBothTypes() {
    IrModule module = Modules.parse("""
        @g = external addrspace(3) global [4 x float]
        define void @main(float addrspace(3)* %p) {
          %x = load float, float addrspace(3)* %p
          store float %x, float addrspace(3)* %p
          ret void
        }""");
    module.functions().getFirst().instructions().get(1).setOperand(1, module.variables().getFirst());
    BitcodeReader.Recovery recovery = BitcodeReader.recover(BitcodeWriter.write(module));

    assertThat(recovery.faults()).singleElement().satisfies(fault -> {
      assertThat(fault.message()).startsWith("malformed bitcode in function 'main', instruction 2, record INST_STORE")
          .endsWith("the pointer @g has the wrong type: expected float addrspace(3)*, found [4 x float] addrspace(3)*");
      assertThat(fault.subject()).isSameAs(recovery.module().functions().getFirst().instructions().get(1));
    });
    assertThat(Modules.print(recovery.module())).contains("[4 x float] addrspace(3)* @g\n  ret void");
  }

  @Test
  void checksAValueThatIsUsedBeforeItIsDefined() {
    IrModule module = Modules.parse("""
        define void @main(float %f) {
        top:
          %a = phi i32 [ %a, %top ]
          %b = fadd float %f, %f
          br label %top
        }""");
    List<Instruction> instructions = module.functions().getFirst().instructions();
    instructions.get(0).setOperand(0, instructions.get(1));
    assertThatThrownBy(() -> BitcodeReader.read(BitcodeWriter.write(module)))
        .hasMessageContaining("INST_BINOP").hasMessageEndingWith("expected i32, found float");
  }

  @Test
  void goesOnAfterABrokenFunction() {
    startModule(new long[] {InTypes.VOID}, new long[] {InTypes.FUNCTION, 0, 0});
    record(InModule.FUNCTION, 1, 0, 0, 0, 0, 0, 0, 0);
    record(InModule.FUNCTION, 1, 0, 0, 0, 0, 0, 0, 0);
    block(Block.FUNCTION, new long[] {InFunction.DECLARE_BLOCKS, 1L << 40}, new long[] {InFunction.BRANCH, 1L << 39},
        new long[] {58, 1});
    block(Block.FUNCTION, new long[] {InFunction.DECLARE_BLOCKS, 1}, new long[] {InFunction.RETURN});
    BitcodeReader.Recovery recovery = finish();

    assertThat(recovery.faults()).singleElement().extracting(BitcodeFault::message).asString()
        .contains("instruction 2, record INST_FREEZE").endsWith("DXIL has no such instruction");
    assertThat(Modules.print(recovery.module())).contains("br label", "ret void");
  }

  @Test
  void refusesAStructThatContainsItself() {
    startModule(new long[] {InTypes.NAMED_STRUCT, 0, 0});
    assertThat(finish().faults().getFirst().message()).contains("a type contains itself");
  }

  @Test
  void refusesATypeWhoseSpellingDoublesAtEachStep() {
    long[][] types = new long[60][];
    Arrays.setAll(types,
        i -> i == 0 ? new long[] {InTypes.FLOAT} : new long[] {InTypes.LITERAL_STRUCT, 0, i - 1, i - 1});
    startModule(types);
    assertThat(finish().faults().getFirst().message()).contains("more than the limit of 65536 parts");
  }

  @Test
  void refusesAConstantThatContainsItself() {
    startModule(new long[] {InTypes.INTEGER, 32});
    block(Block.CONSTANTS, new long[] {InConstants.BINARY, 0, 0, 0});
    assertThat(finish().faults().getFirst().message()).contains("a constant contains itself");
  }

  @Test
  void refusesAnExpressionWhoseSpellingDoublesAtEachStep() {
    startModule(new long[] {InTypes.INTEGER, 32});
    long[][] constants = new long[18][];
    Arrays.setAll(constants,
        i -> i == 0 ? new long[] {InConstants.UNDEF} : new long[] {InConstants.BINARY, 0, i - 1, i - 1});
    block(Block.CONSTANTS, constants);
    assertThat(finish().faults().getFirst().message()).endsWith("more than the limit of 65536 parts");
  }

  @Test
  void refusesTwoNamesForOneStruct() {
    startModule(new long[] {InTypes.STRUCT_NAME, 'a'}, new long[] {InTypes.STRUCT_NAME, 'b'});
    assertThat(finish().faults().getFirst().message())
        .endsWith("the name 'a' is followed by another, and by no struct");
  }

  @Test
  void trustsNoParameterNumber() {
    out.enterBlock(Block.MODULE, 3);
    block(Block.ATTRIBUTE_GROUPS, new long[] {Codes.InAttributes.GROUP, 1, 2_000_000_000, 0, 9});
    block(Block.ATTRIBUTE_LISTS, new long[] {Codes.InAttributes.LIST, 1});
    assertThat(finish().faults().getFirst().message()).contains("more than the limit of 1048576 parameters");
  }

  @Test
  void refusesAnUndefinedComdat() {
    startModule(new long[] {InTypes.VOID}, new long[] {InTypes.FUNCTION, 0, 0});
    record(InModule.FUNCTION, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    assertThat(finish().faults().getFirst().message()).endsWith("comdat 1 is not defined");
  }

  @Test
  void refusesAKindOfAttachmentThatIsDefinedTwice() {
    startModule();
    block(Block.METADATA, new long[] {Codes.InMetadata.KIND, 3, 'a'}, new long[] {Codes.InMetadata.KIND, 3, 'b'});
    assertThat(finish().faults().getFirst().message()).endsWith("the kind of attachment 3 is defined twice");
  }

  @Test
  void namesTheProducerOfModernBitcode() {
    out.enterBlock(Block.IDENTIFICATION, 5);
    out.add("LLVM22.1.0");
    out.emit(1);
    assertThatThrownBy(this::finish).hasMessageContaining("that of LLVM22.1.0; DXIL is the bitcode of LLVM 3.7");
  }

  @Test
  void aTruncationIsOneFault() {
    byte[] bitcode = BitcodeWriter.write(Modules.everything());
    for (int length = 8; length < bitcode.length; length += 7) {
      assertThat(BitcodeReader.recover(Arrays.copyOf(bitcode, length)).faults()).as("%d bytes", length)
          .singleElement().extracting(BitcodeFault::message).asString().contains("truncated");
    }
  }

  @Test
  void damageGivesFaultsAndAModuleThatPrints() {
    byte[] bitcode = BitcodeWriter.write(Modules.everything());
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      byte[] damaged = bitcode.clone();
      damaged[8 + random.nextInt(damaged.length - 8)] ^= (byte) (1 << random.nextInt(8));
      BitcodeReader.Recovery recovery = BitcodeReader.recover(damaged);
      refused += recovery.faults().isEmpty() ? 0 : 1;
      assertThat(Modules.print(recovery.module())).doesNotContain("dev.dxilkit");
    }
    assertThat(refused).isGreaterThan(500);
  }

  /** Each record is its code and then its operands. */
  private void startModule(long[]... types) {
    out.enterBlock(Block.MODULE, 3);
    record(InModule.VERSION, 1);
    long[][] records = Arrays.copyOf(types, types.length + 1);
    records[types.length] = new long[] {InTypes.COUNT, types.length};
    block(Block.TYPES, records);
  }

  private void block(int id, long[]... records) {
    out.enterBlock(id, 3);
    for (long[] values : records) {
      record(values);
    }
    out.exitBlock();
  }

  private void record(long... values) {
    for (int i = 1; i < values.length; i++) {
      out.add(values[i]);
    }
    out.emit((int) values[0]);
  }

  private BitcodeReader.Recovery finish() {
    out.exitBlock();
    return BitcodeReader.recover(out.toBytes());
  }
}
