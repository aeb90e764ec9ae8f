package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.validation.context.Faults;
import dev.dxilkit.dxil.validation.context.Site;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.spec.table.Stage;

/** The wave size that an entry point asks for. */
public final class WaveSizeRules {
  private static final int SINGLE_TAG = 11;
  private static final int RANGE_TAG = 23;

  private WaveSizeRules() {}

  /** Checks the wave-size tuples as they are written, and tells whether they are right. */
  public static boolean checkShapes(IrModule module, Faults faults) {
    int before = faults.all().size();
    MdNode model = module.namedMetadata("dx.shaderModel").getFirst();
    if (!"cs".equals(model.string(0)) && !"lib".equals(model.string(0))) {
      return true;
    }
    long minor = model.integer(2) instanceof ConstantInt number ? number.value() : 0;
    for (MdNode entry : module.namedMetadata("dx.entryPoints")) {
      boolean seen = false;
      for (int i = 0; entry.node(4) instanceof MdNode tags && i < tags.size(); i += 2) {
        if (tags.integer(i) instanceof ConstantInt tag && (tag.value() == SINGLE_TAG || tag.value() == RANGE_TAG)
            && tags.node(i + 1) instanceof MdNode sizes) {
          Site site = faults.at(null, sizes);
          if (seen) {
            site.error(Rule.SM_WAVE_SIZE_TAG_DUPLICATE, "an entry point has two wave sizes; keep one");
          }
          seen = true;
          checkShape(site, sizes, tag.value() == RANGE_TAG, minor);
        }
      }
    }
    return faults.all().size() == before;
  }

  private static void checkShape(Site site, MdNode sizes, boolean isRange, long minor) {
    boolean singleSizesOnly = minor == 6 || minor == 7;
    if (isRange && singleSizesOnly) {
      site.error(Rule.SM_WAVE_SIZE_RANGE_NEEDS_SM68_PLUS,
          "a range of wave sizes (tag 23) needs shader model 6.8; use a single size (tag 11)");
    } else if (!isRange && !singleSizesOnly) {
      site.error(Rule.SM_WAVE_SIZE_NEEDS_SM66_OR67,
          "a single wave size (tag 11) is for shader models 6.6 and 6.7; later ones have a range (tag 23)");
    }
    int expected = isRange ? 3 : 1;
    site.requireRange(isRange ? Rule.SM_WAVE_SIZE_RANGE_EXPECTS_THREE_PARAMS : Rule.SM_WAVE_SIZE_EXPECTS_ONE_PARAM,
        "the count of a wave size's numbers", sizes.size(), expected, expected);
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.integer(i) == null) {
        site.error(Rule.SM_WAVE_SIZE_NEEDS_CONSTANT_OPERANDS, "operand " + i + " of a wave size is no integer");
      }
    }
  }

  static void check(Site site, EntryPoint entry) {
    WaveSize size = entry.group().waveSize();
    if (!size.isDefined()) {
      if (size.max() != 0 || size.preferred() != 0) {
        site.error(Rule.SM_WAVE_SIZE_ALL_ZERO_WHEN_UNDEFINED,
            "the least wave size is 0, so the greatest and the preferred must be 0 too");
      }
      return;
    }
    if (entry.stage() != Stage.COMPUTE && entry.stage() != Stage.NODE) {
      site.error(Rule.SM_WAVE_SIZE_ON_COMPUTE_OR_NODE,
          "a " + entry.stage() + " shader cannot ask for a wave size; only compute and node shaders can");
    }
    if (!checkValue(site, size.min())) {
      return;
    }
    if (!size.isRange()) {
      if (size.preferred() != 0) {
        site.error(Rule.SM_WAVE_SIZE_MAX_AND_PREFERRED_ZERO_WHEN_NO_RANGE,
            "the wave size has no range, so the preferred size must be 0");
      }
    } else if (checkValue(site, size.max()) && size.max() < size.min()) {
      site.error(Rule.SM_WAVE_SIZE_MAX_GREATER_THAN_MIN,
          "the greatest wave size, " + size.max() + ", is below the least, " + size.min());
    } else if (size.max() != size.min() && size.preferred() != 0 && checkValue(site, size.preferred())) {
      site.requireRange(Rule.SM_WAVE_SIZE_PREFERRED_IN_RANGE, "the preferred wave size",
          size.preferred(), size.min(), size.max());
    }
  }

  private static boolean checkValue(Site site, int lanes) {
    boolean exists = lanes >= 4 && lanes <= 128 && Integer.bitCount(lanes) == 1;
    if (!exists) {
      site.error(Rule.SM_WAVE_SIZE_VALUE,
          "a wave size is " + Integer.toUnsignedString(lanes) + ", but must be 4, 8, 16, 32, 64 or 128");
    }
    return exists;
  }
}
