package dev.dxilkit.dxil.flags;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags that single ops call for. The analysis goes by the opcode, so most operands are undefined. */
class OpFlagsTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      MSAD                      | MSAD
      CHECK_ACCESS_FULLY_MAPPED | TILED_RESOURCES
      INNER_COVERAGE            | INNER_COVERAGE
      VIEW_ID                   | VIEW_ID
      ATTRIBUTE_AT_VERTEX       | BARYCENTRICS
      ALLOCATE_RAY_QUERY        | RAYTRACING_TIER_1_1
      GEOMETRY_INDEX            | RAYTRACING_TIER_1_1
      START_VERTEX_LOCATION     | EXTENDED_COMMAND_INFO
      QUAD_VOTE                 | WAVE_OPS
      WRITE_SAMPLER_FEEDBACK    | SAMPLER_FEEDBACK
      SAMPLE_CMP_LEVEL          | ADVANCED_TEXTURE_OPS
      TEXTURE_GATHER_RAW        | ADVANCED_TEXTURE_OPS
      TEXTURE_STORE_SAMPLE      | ADVANCED_TEXTURE_OPS WRITEABLE_MSAA_TEXTURES
      SAMPLE_CMP_GRAD           | SAMPLE_CMP_GRADIENT_OR_BIAS
      SAMPLE_CMP_BIAS           | SAMPLE_CMP_GRADIENT_OR_BIAS
      SAMPLE                    | ''
      """)
  void anOpNeedsItsFeature(DxilOp op, String expected) {
    assertThat(flags(op, 10, -1, "")).isEqualTo(expected);
  }

  @Test
  void aVariableOffsetIsAnAdvancedTextureOp() {
    assertThat(flags(DxilOp.SAMPLE_LEVEL, 10, 8, "i32 %x")).isEqualTo("ADVANCED_TEXTURE_OPS");
    assertThat(flags(DxilOp.TEXTURE_LOAD, 10, 6, "i32 %x")).isEqualTo("ADVANCED_TEXTURE_OPS");
    assertThat(flags(DxilOp.TEXTURE_LOAD, 10, 5, "i32 %x")).isEmpty();
  }

  @Test
  void aClampNeedsTiledResourcesFromValidator18() {
    assertThat(flags(DxilOp.SAMPLE, 8, 10, "float 1.0")).isEqualTo("TILED_RESOURCES");
    assertThat(flags(DxilOp.SAMPLE, 8, 10, "float 0.0")).isEmpty();
    assertThat(flags(DxilOp.SAMPLE, 7, 10, "float 1.0")).isEmpty();
  }

  @Test
  void feedbackCountsFromValidator19() {
    assertThat(flags(DxilOp.WRITE_SAMPLER_FEEDBACK, 8, -1, "")).isEmpty();
  }

  /** The flags of a pixel shader that calls an op, with the given argument at one position. */
  private static String flags(DxilOp op, int validator, int position, String argument) {
    List<String> arguments = new ArrayList<>(Collections.nCopies(op.op().operands().size() + 1, "i32 undef"));
    arguments.set(0, "i32 " + op.opcode());
    if (position >= 0) {
      arguments.set(position, argument);
    }
    String call = String.join(", ", arguments);
    IrModule module = Samples.read("""
        define void @main(i32 %x) {
          call void @dx.op.any(ARGUMENTS)
          ret void
        }
        declare void @dx.op.any(TYPES)
        """, "ARGUMENTS", call, "TYPES", call.replaceAll("(i32|float) [^,]+", "$1"));
    EntryPoint main = EntryPoint.of(requireNonNull(module.function("main")), Stage.PIXEL, Workgroup.NONE);
    ShaderMetadata metadata = ShaderMetadata.of(new ShaderModel(Stage.PIXEL, 6, 8), new ValidatorVersion(1, validator),
        Resources.NONE, List.of(main));
    return ShaderFlag.in(ShaderFlags.analyze(module, metadata, FlagOptions.DEFAULT).ofModule()).stream().map(Enum::name)
        .collect(Collectors.joining(" "));
  }
}
