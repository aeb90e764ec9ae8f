package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * A root signature in the grammar of HLSL's {@code [RootSignature]} attribute, with two more elements for what HLSL
 * leaves to the compiler: {@code Version(1.0)} and {@code StaticSamplersOffset(0)}. A number stands for a value that
 * has no word, so illegal signatures print and read back too.
 */
public final class RootSignatureText {
  private static final String CONTINUATION = "    ";

  private RootSignatureText() {}

  /** The lines of the text. Each element starts a new one. */
  public static List<String> print(RootSignature signature) {
    List<String> elements = new ArrayList<>();
    elements.add("Version(" + signature.versionName() + ")");
    if (signature.zeroSamplerOffset()) {
      elements.add("StaticSamplersOffset(0)");
    }
    elements.add("RootFlags(" + Vocabulary.ROOT_FLAGS.spellBits(signature.flags()) + ")");
    for (RootParameter parameter : signature.parameters()) {
      elements.add(parameter(parameter));
    }
    for (StaticSampler sampler : signature.samplers()) {
      elements.add(sampler(sampler));
    }
    return List.of(String.join(",\n", elements).split("\n", -1));
  }

  /**
   * Reads the text between two offsets of a source. Semicolons count as white space, so that it can stand in a
   * listing's comments.
   *
   * @throws DiagnosticException at the first mistake in the grammar; the values are not checked
   */
  public static RootSignature parse(Source source, int start, int end) {
    return new RootSignatureParser(new RootSignatureLexer(source, start, end)).parse();
  }

  static String keyword(ResourceClass type) {
    return type == ResourceClass.SAMPLER ? "Sampler" : type.name();
  }

  private static String parameter(RootParameter parameter) {
    String visibility = visibility(parameter.visibility());
    if (parameter instanceof RootParameter.Constants constants) {
      return "RootConstants(num32BitConstants = " + Integer.toUnsignedString(constants.count()) + ", "
          + register(ResourceClass.CBV, constants.register(), constants.space()) + visibility + ")";
    }
    if (parameter instanceof RootParameter.Descriptor descriptor) {
      return keyword(descriptor.type()) + "(" + register(descriptor.type(), descriptor.register(), descriptor.space())
          + flags(descriptor.flags()) + visibility + ")";
    }
    StringJoiner text = new StringJoiner(",", "DescriptorTable(", ")");
    for (RootParameter.Range range : ((RootParameter.Table) parameter).ranges()) {
      text.add("\n" + CONTINUATION + range(range));
    }
    if (parameter.visibility() != 0) {
      text.add("\n" + CONTINUATION + "visibility = " + Vocabulary.VISIBILITY.spell(parameter.visibility()));
    }
    return text.toString();
  }

  private static String range(RootParameter.Range range) {
    Binding binding = range.binding();
    StringBuilder text = new StringBuilder(keyword(binding.resourceClass())).append('(')
        .append(register(binding.resourceClass(), binding.lowerBound(), binding.space()));
    if (binding.size() != 1) {
      text.append(", numDescriptors = ")
          .append(binding.size() == Binding.UNBOUNDED ? "unbounded" : Integer.toUnsignedString(binding.size()));
    }
    if (range.offset() != RootParameter.Range.APPEND) {
      text.append(", offset = ").append(Integer.toUnsignedString(range.offset()));
    }
    return text.append(flags(range.flags())).append(')').toString();
  }

  private static String sampler(StaticSampler sampler) {
    return "StaticSampler(" + register(ResourceClass.SAMPLER, sampler.register(), sampler.space())
        + ", filter = " + Vocabulary.FILTER.spell(sampler.filter()) + visibility(sampler.visibility())
        + ",\n" + CONTINUATION + "addressU = " + Vocabulary.ADDRESS_MODE.spell(sampler.addressU())
        + ", addressV = " + Vocabulary.ADDRESS_MODE.spell(sampler.addressV())
        + ", addressW = " + Vocabulary.ADDRESS_MODE.spell(sampler.addressW())
        + ",\n" + CONTINUATION + "comparisonFunc = " + Vocabulary.COMPARISON.spell(sampler.comparisonFunc())
        + ", borderColor = " + Vocabulary.BORDER_COLOR.spell(sampler.borderColor())
        + ",\n" + CONTINUATION + "mipLODBias = " + sampler.mipLodBias()
        + ", maxAnisotropy = " + Integer.toUnsignedString(sampler.maxAnisotropy())
        + ", minLOD = " + sampler.minLod() + ", maxLOD = " + sampler.maxLod() + ")";
  }

  private static String register(ResourceClass type, int register, int space) {
    return type.registerLetter() + Integer.toUnsignedString(register)
        + (space == 0 ? "" : ", space = " + Integer.toUnsignedString(space));
  }

  private static String flags(int flags) {
    return flags == 0 ? "" : ", flags = " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(flags);
  }

  private static String visibility(int visibility) {
    return visibility == 0 ? "" : ", visibility = " + Vocabulary.VISIBILITY.spell(visibility);
  }
}
