package dev.dxilkit.dxil.finish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** Small drafts for tests, whose code is given as text. */
final class Drafts {
  static final ResourceProperties OUTPUT = ResourceProperties.structured(4, 2).asUav(UavOptions.NONE);
  static final DataType FLOAT = new DataType.Numeric(ComponentType.F32, DataType.Shape.SCALAR, 1, 1);

  private static final String PRELUDE = """
      %dx.types.Handle = type { i8* }
      %dx.types.Dimensions = type { i32, i32, i32, i32 }
      %dx.types.CBufRet.f32 = type { float, float, float, float }
      @kept = internal global i32 0
      declare %dx.types.Handle @dx.draft.handle(i32, i32)
      declare i32 @dx.draft.nonUniform(i32)
      declare i1 @dx.break()
      declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32)
      declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32)
      declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8)
      declare i32 @dx.op.waveGetLaneIndex(i32)
      declare i32 @dx.op.viewID.i32(i32)
      declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
      declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)
      """;

  private Drafts() {}

  /** A draft whose function {@code main} has this body. A line {@code use(A, B) as x} makes a handle and uses it. */
  static Draft of(String profile, DraftOptions options, String body) {
    String[] words = profile.split("_", -1);
    ShaderModel model = new ShaderModel(ShaderModel.stageOfPrefix(words[0]), 6, Integer.parseInt(words[2]));
    String code = body.replaceAll("(?m)use\\((.*), (.*)\\) as (\\w+)$",
        "%$3.h = call %dx.types.Handle @dx.draft.handle(i32 $1, i32 $2)\n"
            + "%$3 = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %$3.h, i32 undef)");
    IrModule module = IrReader.read(Source.of("a.ll", "define void @main() {\n" + code + "\nret void\n}\n" + PRELUDE),
        Dialect.LLVM_3_7);
    module.setTriple("dxil-ms-dx");
    module.setDataLayout(Draft.dataLayout(options.native16BitTypes()));
    return new Draft(module, model, options, DxilOp.table());
  }

  /** The same with {@code main} as a compute shader. */
  static Draft compute(String profile, DraftOptions options, String body) {
    Draft draft = of(profile, options, body);
    draft.add(EntryPoint.of(draft.module().function("main"), Stage.COMPUTE, Workgroup.of(1, 1, 1)));
    return draft;
  }

  static ResourceDeclaration buffer(String name, int space, int register, Integer... dimensions) {
    return new ResourceDeclaration(name, 0, ResourceProperties.raw(), ResourceDeclaration.Source.BOUND, space, register,
        List.of(dimensions), "ByteAddressBuffer", null);
  }

  static ResourceDeclaration bound(String name, ResourceProperties properties, DataType element) {
    return new ResourceDeclaration(name, 0, properties, ResourceDeclaration.Source.BOUND, -1, -1, List.of(), "",
        element);
  }

  /** Finishes a draft, and checks the container as any other would be. */
  static Container finish(Draft draft) {
    Container container = Finisher.finish(draft).container();
    assertThat(new Validator().validate(container)).isEmpty();
    assertThat(container.signing()).isEqualTo(Container.Signing.SIGNED);
    return container;
  }

  static String listing(byte[] file) {
    return new String(Disassembly.of(file).toBytes(), UTF_8);
  }

  static String listing(Draft draft) {
    return listing(finish(draft).toBytes());
  }
}
