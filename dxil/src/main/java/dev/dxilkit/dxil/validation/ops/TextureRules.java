package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import org.jspecify.annotations.Nullable;

/** The ops that sample, gather, load, store and measure textures. */
final class TextureRules {
  private final ValidatedModule validated;
  private final HandleRules handles;
  private final ComponentsRead componentsRead;

  TextureRules(ValidatedModule validated, HandleRules handles) {
    this.validated = validated;
    this.handles = handles;
    this.componentsRead = new ComponentsRead(validated);
  }

  void checkSample(CheckedCall call) {
    boolean compares = call.has(OperandName.COMPARE_VALUE);
    if (call.has(OperandName.BIAS) && call.operand(OperandName.BIAS) instanceof ConstantFloat bias
        && (bias.value() < -16 || bias.value() > 15.99f)) {
      call.report(Rule.INSTR_IMM_BIAS_FOR_SAMPLE_B, "has the bias " + (float) bias.value() + ", outside -16 to 15.99");
    }
    checkSampler(call, compares);
    ResourceProperties texture = sampledTexture(call);
    if (texture == null) {
      return;
    }
    ComponentType type = texture.componentType();
    boolean integersToo = validated.hasModel(7) && !compares;
    boolean isPacked = type.compareTo(ComponentType.PACKED_S8X32) >= 0;
    if ((type.bits() != 16 && type.bits() != 32) || isPacked || !(type.isFloat() || integersToo)) {
      call.report(Rule.INSTR_SAMPLE_COMP_TYPE,
          "reads components of type " + type + ", but needs 16-bit or 32-bit floats"
              + (integersToo ? " or integers" : compares ? "" : " before shader model 6.7"));
    }
    if (!canBeSampled(texture.kind()) || (compares && texture.kind() == ResourceKind.TEXTURE_3D)) {
      HandleRules.wrong(call, compares ? Rule.INSTR_RESOURCE_KIND_FOR_SAMPLE_C : Rule.INSTR_RESOURCE_KIND_FOR_SAMPLE,
          texture, compares ? "a 1D, 2D or cube texture" : "a 1D, 2D, 3D or cube texture");
      return;
    }
    checkCoordinates(call, texture, 4, dimensions(texture.kind()) + (isArray(texture.kind()) ? 1 : 0));
    checkOffsets(call, texture, 3, !validated.hasModel(7));
  }

  void checkGather(CheckedCall call) {
    checkSampler(call, call.has(OperandName.COMPARE_VALUE));
    ResourceProperties texture = sampledTexture(call);
    if (texture == null) {
      return;
    }
    if (!canBeSampled(texture.kind()) || !(dimensions(texture.kind()) == 2 || isCube(texture.kind()))) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_KIND_FOR_GATHER, texture, "a 2D or cube texture");
      return;
    }
    checkCoordinates(call, texture, 4, dimensions(texture.kind()) + (isArray(texture.kind()) ? 1 : 0));
    checkOffsets(call, texture, 2, false);
    if (isCube(texture.kind()) && !call.isUndefined(OperandName.OFFSET0)) {
      call.report(Rule.INSTR_RESOURCE_OFFSET_TOO_MANY, "needs undef for offset0, since a cube has no offsets");
    }
  }

  void checkLevelOfDetail(CheckedCall call) {
    if (handles.resource(call, 1) instanceof ResourceProperties sampler
        && (sampler.kind() != ResourceKind.SAMPLER || (sampler.isComparisonSampler() && !validated.hasModel(8)))) {
      HandleRules.wrong(call, Rule.INSTR_SAMPLER_MODE_FOR_LOD, sampler,
          validated.hasModel(8) ? "a sampler" : "a default sampler before shader model 6.8");
    }
    ResourceProperties texture = sampledTexture(call);
    if (texture != null && !canBeSampled(texture.kind())) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_KIND_FOR_CALC_LOD, texture, "a 1D, 2D, 3D or cube texture");
    } else if (texture != null) {
      checkCoordinates(call, texture, 3, dimensions(texture.kind()));
    }
  }

  private void checkSampler(CheckedCall call, boolean compares) {
    if (handles.resource(call, 1) instanceof ResourceProperties sampler
        && (sampler.kind() != ResourceKind.SAMPLER || sampler.isComparisonSampler() != compares)) {
      HandleRules.wrong(call, compares ? Rule.INSTR_SAMPLER_MODE_FOR_SAMPLE_C : Rule.INSTR_SAMPLER_MODE_FOR_SAMPLE,
          sampler, compares ? "a comparison sampler" : "a default sampler");
    }
  }

  private @Nullable ResourceProperties sampledTexture(CheckedCall call) {
    ResourceProperties texture = handles.resource(call, 0);
    if (texture != null && texture.resourceClass() != ResourceClass.SRV) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_CLASS_FOR_SAMPLER_GATHER, texture, "an SRV");
      return null;
    }
    return texture;
  }

  private static void checkCoordinates(CheckedCall call, ResourceProperties texture, int slots, int needed) {
    int first = call.indexOf(OperandName.COORD0);
    for (int i = 0; i < slots; i++) {
      if (call.isUndefined(first + i) == (i < needed)) {
        call.report(i < needed ? Rule.INSTR_RESOURCE_COORDINATE_MISS : Rule.INSTR_RESOURCE_COORDINATE_TOO_MANY,
            "needs " + (i < needed ? "a value" : "undef") + " for coord" + i + ", since a " + texture.kind()
                + " takes " + Phrases.count(needed, "coordinate"));
      }
    }
  }

  private static void checkOffsets(CheckedCall call, ResourceProperties texture, int slots, boolean mustBeSmall) {
    int first = call.indexOf(OperandName.OFFSET0);
    int needed = isCube(texture.kind()) ? 0 : dimensions(texture.kind());
    boolean hasOffsets = !call.isUndefined(first);
    for (int i = 0; i < slots; i++) {
      if (i > 0 && i >= needed) {
        if (!call.isUndefined(first + i)) {
          call.report(Rule.INSTR_RESOURCE_OFFSET_TOO_MANY,
              "needs undef for offset" + i + ", since a " + texture.kind() + " takes "
                  + Phrases.count(needed, "offset"));
        }
      } else if (hasOffsets && call.isUndefined(first + i)) {
        call.report(Rule.INSTR_RESOURCE_OFFSET_MISS, "has offset0, so it needs offset" + i + " too");
      } else if (hasOffsets && mustBeSmall
          && !(call.operand(first + i) instanceof ConstantInt offset && offset.value() >= -8 && offset.value() <= 7)) {
        call.report(Rule.INSTR_TEXTURE_OFFSET,
            "needs a constant from -8 to 7 for offset" + i + " before shader model 6.7");
      }
    }
  }

  void checkLoad(CheckedCall call) {
    ResourceProperties texture = handles.resource(call, 0);
    if (texture == null) {
      return;
    }
    HandleRules.requireView(call, texture);
    boolean hasLevel = !call.isUndefined(OperandName.MIP_LEVEL_OR_SAMPLE_COUNT);
    if (texture.isUav()) {
      if (!call.isUndefined(OperandName.OFFSET0) || !call.isUndefined(OperandName.OFFSET1)
          || !call.isUndefined(OperandName.OFFSET2)) {
        call.report(Rule.INSTR_OFFSET_ON_UAV_LOAD, "reads a UAV, so its offsets must be undef");
      }
      if (hasLevel && !texture.kind().isMultisampled()) {
        call.report(Rule.INSTR_MIP_ON_UAV_LOAD, "reads a UAV, so its mip level must be undef");
      }
    }
    if (!hasLevel && texture.kind().isMultisampled()) {
      call.report(Rule.INSTR_SAMPLE_INDEX_FOR_LOAD_2DMS, "reads a multisampled texture, so it needs a sample index");
    }
    if (requireTexels(call, texture, Rule.INSTR_RESOURCE_KIND_FOR_TEXTURE_LOAD)) {
      checkOffsets(call, texture, 3, !validated.hasModel(7));
    }
  }

  void checkStore(CheckedCall call) {
    BufferRules.checkMask(call, true);
    if (handles.resource(call, 0) instanceof ResourceProperties texture) {
      HandleRules.requireUav(call, texture, Rule.INSTR_RESOURCE_CLASS_FOR_UAV_STORE);
      requireTexels(call, texture, Rule.INSTR_RESOURCE_KIND_FOR_TEXTURE_STORE);
    }
  }

  private static boolean requireTexels(CheckedCall call, ResourceProperties texture, Rule rule) {
    boolean hasTexels = texture.kind().isTexture() && !isCube(texture.kind());
    if (!hasTexels) {
      HandleRules.wrong(call, rule, texture, "a 1D, 2D or 3D texture");
    }
    return hasTexels;
  }

  void checkDimensions(CheckedCall call) {
    ResourceProperties resource = handles.resource(call, 0);
    if (resource == null) {
      return;
    }
    ResourceKind kind = resource.kind();
    int defined = 1;
    if (kind.isTexture()) {
      // The last component counts the mip levels or the samples.
      int sizes = (isCube(kind) ? 2 : dimensions(kind)) + (isArray(kind) ? 1 : 0);
      defined = ((1 << sizes) - 1) | 8;
    } else if (!kind.isRawOrStructured() && kind != ResourceKind.TYPED_BUFFER && kind != ResourceKind.TBUFFER) {
      HandleRules.wrong(call, Rule.INSTR_RESOURCE_KIND_FOR_GET_DIM, resource, "a texture or a buffer");
      return;
    } else if (!call.isUndefined(OperandName.MIP_LEVEL)) {
      call.report(Rule.INSTR_MIP_LEVEL_FOR_GET_DIMENSION, "measures a buffer, so its mip level must be undef");
    }
    int undefined = componentsRead.of(call.instruction) & ~defined;
    if (undefined != 0) {
      call.report(Rule.INSTR_UNDEF_RESULT_FOR_GET_DIMENSION, "gives only " + Phrases.components(defined) + " for a "
          + kind + ", but the code reads " + Phrases.components(undefined));
    }
  }

  private static boolean canBeSampled(ResourceKind kind) {
    return kind.isTexture() && !kind.isMultisampled();
  }

  private static boolean isCube(ResourceKind kind) {
    return kind == ResourceKind.TEXTURE_CUBE || kind == ResourceKind.TEXTURE_CUBE_ARRAY;
  }

  private static boolean isArray(ResourceKind kind) {
    return kind.isTexture() && kind.compareTo(ResourceKind.TEXTURE_1D_ARRAY) >= 0;
  }

  /** The coordinates of a place in one layer of a texture. A cube takes a direction. */
  private static int dimensions(ResourceKind kind) {
    return switch (kind) {
      case TEXTURE_1D, TEXTURE_1D_ARRAY -> 1;
      case TEXTURE_3D, TEXTURE_CUBE, TEXTURE_CUBE_ARRAY -> 3;
      default -> 2;
    };
  }
}
