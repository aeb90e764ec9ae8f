package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.util.ArrayList;
import java.util.List;

/** Checks each value of a root signature by itself. */
final class ValueChecks {
  private static final int FIRST_RESERVED_SPACE = 0xfffffff0;
  private static final int DOCUMENTED_ROOT_FLAGS = 0xfff;
  private static final int LOW_TIER_CONSTANT_BUFFER_LIMIT = 0x80000000;
  private static final int REDUCTION_BITS = 0x180;
  private static final int COMPARISON_REDUCTION = 0x80;
  private static final int MOST_ANISOTROPY = 16;
  private static final float LEAST_BIAS = -16;
  private static final float MOST_BIAS = 15.99f;

  private final boolean strict;
  private final List<String> faults = new ArrayList<>();
  private String where = "";

  private ValueChecks(boolean strict) {
    this.strict = strict;
  }

  /**
   * Lists the illegal values.
   *
   * @param strict whether to add what Direct3D's documentation forbids but Microsoft's validator lets through
   */
  static List<String> check(RootSignature signature, boolean strict) {
    ValueChecks checks = new ValueChecks(strict);
    checks.run(signature);
    return checks.faults;
  }

  private void run(RootSignature signature) {
    int unknown = signature.flags() & ~DOCUMENTED_ROOT_FLAGS & ~LOW_TIER_CONSTANT_BUFFER_LIMIT;
    if (unknown != 0) {
      faults.add("the root signature's flags have the unknown bits 0x" + Integer.toHexString(unknown));
    }
    for (int i = 0; i < signature.parameters().size(); i++) {
      where = "root parameter " + i;
      parameter(signature.parameters().get(i));
    }
    for (int i = 0; i < signature.samplers().size(); i++) {
      where = "static sampler " + i;
      sampler(signature.samplers().get(i));
    }
  }

  private void parameter(RootParameter parameter) {
    known("shader visibility", parameter.visibility(), Vocabulary.VISIBILITY);
    if (parameter instanceof RootParameter.Constants constants) {
      register(constants.register(), constants.space());
    } else if (parameter instanceof RootParameter.Descriptor descriptor) {
      register(descriptor.register(), descriptor.space());
      flags(descriptor.flags(), Vocabulary.DATA_FLAGS);
    } else if (parameter instanceof RootParameter.Table table) {
      String tableName = where;
      for (int i = 0; i < table.ranges().size(); i++) {
        where = "range " + i + " of " + tableName;
        range(table.ranges().get(i));
      }
    }
  }

  private void range(RootParameter.Range range) {
    Binding binding = range.binding();
    register(binding.lowerBound(), binding.space());
    if (binding.size() == 0) {
      fault("has 0 descriptors, and needs at least 1");
    }
    int flags = range.flags();
    flags(flags, Vocabulary.DESCRIPTORS_VOLATILE | Vocabulary.KEEPING_BOUNDS_CHECKS
        | (binding.resourceClass() == ResourceClass.SAMPLER ? 0 : Vocabulary.DATA_FLAGS));
    if ((flags & Vocabulary.DESCRIPTORS_VOLATILE) != 0) {
      int clash = flags & (Vocabulary.DATA_STATIC | (strict ? Vocabulary.KEEPING_BOUNDS_CHECKS : 0));
      if (clash != 0) {
        fault("has the flag DESCRIPTORS_VOLATILE, which rules out " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(clash));
      }
    }
  }

  private void flags(int flags, int allowed) {
    if ((flags & ~allowed) != 0) {
      fault("cannot have the flags " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(flags & ~allowed));
    }
    if (Integer.bitCount(flags & Vocabulary.DATA_FLAGS) > 1) {
      fault("may have only one of the flags " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(flags & Vocabulary.DATA_FLAGS));
    }
  }

  private void sampler(StaticSampler sampler) {
    known("filter", sampler.filter(), Vocabulary.FILTER);
    known("addressU", sampler.addressU(), Vocabulary.ADDRESS_MODE);
    known("addressV", sampler.addressV(), Vocabulary.ADDRESS_MODE);
    known("addressW", sampler.addressW(), Vocabulary.ADDRESS_MODE);
    if (!(sampler.mipLodBias() >= LEAST_BIAS && sampler.mipLodBias() <= MOST_BIAS)) {
      fault("has the mipLODBias " + sampler.mipLodBias() + ", which is not from " + LEAST_BIAS + " to " + MOST_BIAS);
    }
    if (Integer.compareUnsigned(sampler.maxAnisotropy(), MOST_ANISOTROPY) > 0) {
      fault("has the maxAnisotropy " + Integer.toUnsignedString(sampler.maxAnisotropy()) + ", but the most is "
          + MOST_ANISOTROPY);
    }
    if (strict || (sampler.filter() & REDUCTION_BITS) == COMPARISON_REDUCTION) {
      known("comparisonFunc", sampler.comparisonFunc(), Vocabulary.COMPARISON);
    }
    if (strict) {
      known("borderColor", sampler.borderColor(), Vocabulary.BORDER_COLOR);
    }
    if (Float.isNaN(sampler.minLod())) {
      fault("has a minLOD that is not a number");
    }
    if (Float.isNaN(sampler.maxLod())) {
      fault("has a maxLOD that is not a number");
    }
    register(sampler.register(), sampler.space());
    known("shader visibility", sampler.visibility(), Vocabulary.VISIBILITY);
  }

  private void register(int register, int space) {
    if (strict && register == -1) {
      fault("has the shader register 4294967295, but the last is 4294967294");
    }
    if (Integer.compareUnsigned(space, FIRST_RESERVED_SPACE) >= 0) {
      fault("has the register space " + Integer.toUnsignedString(space) + ", but the system reserves those from "
          + Integer.toUnsignedString(FIRST_RESERVED_SPACE));
    }
  }

  private void known(String setting, int value, Vocabulary vocabulary) {
    if (!vocabulary.has(value)) {
      fault("has the unknown " + setting + " " + Integer.toUnsignedString(value));
    }
  }

  private void fault(String what) {
    faults.add(where + " of the root signature " + what);
  }
}
