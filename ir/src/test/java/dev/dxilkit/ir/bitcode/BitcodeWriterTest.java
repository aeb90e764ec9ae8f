package dev.dxilkit.ir.bitcode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class BitcodeWriterTest {
  private final IrModule module = new IrModule(true);
  private final Function function = module.addFunction("f", Types.function(Types.VOID, Types.FLOAT));
  private final IrBuilder builder = new IrBuilder(module).atEnd(function.addBlock(""));
  private final Value argument = function.arguments().getFirst();

  @Test
  void refusesAnOpaquePointer() {
    builder.load(Types.I32, Constants.zero(Types.PTR), 4);
    assertRefused("the type 'ptr', in @f");
  }

  @Test
  void refusesATargetType() {
    module.addVariable("g", Types.struct(new TargetType("dx.Padding", List.of(), List.of(4))), 0);
    assertRefused("the type 'target(\"dx.Padding\", 4)', in @g");
  }

  @Test
  void refusesAModernInstruction() {
    builder.insert(new Instruction(Opcode.FNEG, Types.FLOAT, argument));
    assertRefused("the instruction 'fneg', in @f");
  }

  @Test
  void refusesAnIntegerTooWideToReadBack() {
    assertThatThrownBy(() -> BitcodeWriter.write(Modules.parse("@wide = global i2000 0")))
        .hasMessageContaining("the type 'i2000', in @wide");
  }

  @Test
  void refusesAModernAttribute() {
    function.setAttributes(AttributeList.of("nounwind", "willreturn"));
    assertRefused("the attribute 'willreturn', in @f");
  }

  @Test
  void refusesAUseOfAnErasedInstruction() {
    Instruction sum = builder.binary(Opcode.FADD, argument, argument);
    builder.binary(Opcode.FMUL, sum, sum);
    sum.erase();
    assertRefused("a use of an instruction that is not in the function, in @f");
  }

  @Test
  void neverAllowsMoreThanTheModuleDid() {
    builder.fastMath(Flags.REASSOC | Flags.CONTRACT | Flags.NSZ)
        .binary(Opcode.FADD, argument, Constants.poison(Types.FLOAT));
    builder.ret();
    assertThat(Modules.print(BitcodeReader.read(BitcodeWriter.write(module)))).contains("fadd nsz float %0, undef");
  }

  private void assertRefused(String what) {
    builder.ret();
    assertThatThrownBy(() -> BitcodeWriter.write(module)).isInstanceOf(DiagnosticException.class)
        .hasMessage("error: LLVM 3.7 bitcode cannot hold " + what);
  }
}
