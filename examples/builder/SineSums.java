import static dev.dxilkit.ir.Constants.f32;
import static dev.dxilkit.ir.Constants.i32;

import dev.dxilkit.dxil.builder.Ops;
import dev.dxilkit.dxil.builder.ShaderBuilder;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.ThreadGroup;
import dev.dxilkit.dxil.op.SignedOpKind;
import dev.dxilkit.dxil.op.WaveOpKind;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a signed compute shader in which each thread adds up four sines, and each wave stores its total. */
public final class SineSums {
  public static void main(String[] arguments) throws IOException {
    ShaderBuilder shader = new ShaderBuilder(6, 6, ThreadGroup.of(4, 1, 1));
    Ops ops = shader.ops();
    IrBuilder ir = shader.ir();

    ResourceProperties floats = ResourceProperties.structured(4, 2);
    Value angles = shader.bind("Angles", 0, 0, floats); // StructuredBuffer<float> at t0
    Value totals = shader.bind("Totals", 0, 0, floats.asUav(UavOptions.NONE)); // RWStructuredBuffer<float> at u0

    Value thread = ops.threadId(i32(0));
    Value first = ir.binary(Opcode.MUL, thread, 4);
    Value sum = shader.flow().forRange(first, ir.binary(Opcode.ADD, first, 4), f32(0), (index, sofar) -> {
      Value angle = ir.extractValue(ops.rawBufferLoad(Types.FLOAT, angles, index, i32(0), 1, 4), 0);
      return ir.binary(Opcode.FADD, sofar, ops.sin(angle));
    });

    Value total = ops.waveActiveOp(sum, WaveOpKind.SUM, SignedOpKind.SIGNED);
    Value unused = Constants.undef(Types.FLOAT);
    shader.flow().ifThen(ops.waveIsFirstLane(),
        () -> ops.rawBufferStore(totals, thread, i32(0), total, unused, unused, unused, 1, 4));

    Files.write(Path.of(arguments[0]), shader.build().toBytes());
  }
}
