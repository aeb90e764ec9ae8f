package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads root signatures from {@code !dx.rootsignatures}, where clang puts them. */
public final class RootSignatureMetadata {
  private static final String NAME = "dx.rootsignatures";
  private static final int SAMPLER_OPERANDS = 14;

  private final int version;
  private final List<RootParameter> parameters = new ArrayList<>();
  private final List<StaticSampler> samplers = new ArrayList<>();
  private int flags;

  private RootSignatureMetadata(int version) {
    this.version = version;
  }

  /**
   * Takes the root signatures out of a module, since DXIL keeps them in a part of the container.
   *
   * @return the signature of each function that has one
   * @throws DiagnosticException if one is malformed or has an illegal value. How its parts fit together, and fit the
   *     shader, is for {@link RootSignatureChecks}.
   */
  public static Map<Function, RootSignature> take(IrModule module) {
    Map<Function, RootSignature> signatures = new LinkedHashMap<>();
    for (Tuple definition : Tuple.allNamed(module, NAME, "a root signature")) {
      Function function = definition.sized(3).function(0, "its entry point");
      if (signatures.put(function, read(definition)) != null) {
        throw definition.error("is the second one for '" + ByteStrings.decode(function.name()) + "'");
      }
    }
    module.namedMetadata().remove(NAME);
    return signatures;
  }

  private static RootSignature read(Tuple definition) {
    int version = definition.number(2, "the version");
    if (version != RootSignature.VERSION_1_0 && version != RootSignature.VERSION_1_1) {
      throw new DiagnosticException(definition.place(), RootSignature.unsupportedVersion(version));
    }
    RootSignatureMetadata reader = new RootSignatureMetadata(version);
    Tuple elements = definition.tuple(1, "a root signature's list of elements");
    for (int i = 0; i < elements.size(); i++) {
      reader.element(elements.tuple(i, "a root signature element"));
    }
    RootSignature signature = new RootSignature(version, reader.flags, reader.parameters, reader.samplers, true);
    List<Diagnostic> errors = new ArrayList<>();
    for (String fault : ValueChecks.check(signature, true)) {
      errors.add(Diagnostic.error(elements.place(), fault));
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
    return signature;
  }

  private void element(Tuple element) {
    String kind = element.string(0, "its kind");
    switch (kind) {
      case "RootFlags" -> flags |= element.sized(2).number(1, "the flags");
      case "RootConstants" -> parameters.add(new RootParameter.Constants(visibility(element.sized(5), 1),
          register(element, 2), space(element, 3), element.number(4, "the number of constants")));
      case "RootCBV" -> parameters.add(descriptor(element, ResourceClass.CBV));
      case "RootSRV" -> parameters.add(descriptor(element, ResourceClass.SRV));
      case "RootUAV" -> parameters.add(descriptor(element, ResourceClass.UAV));
      case "DescriptorTable" -> parameters.add(table(element));
      case "StaticSampler" -> samplers.add(sampler(element));
      default -> throw element.error("is of the kind '" + ByteStrings.decode(kind) + "', which is none of RootFlags, "
          + "RootConstants, RootCBV, RootSRV, RootUAV, DescriptorTable and StaticSampler");
    }
  }

  private RootParameter descriptor(Tuple element, ResourceClass type) {
    return new RootParameter.Descriptor(visibility(element.sized(5), 1), type, register(element, 2), space(element, 3),
        descriptorFlags(element, 4, Vocabulary.DATA_VOLATILE));
  }

  private RootParameter table(Tuple element) {
    List<RootParameter.Range> ranges = new ArrayList<>();
    for (int i = 2; i < element.size(); i++) {
      Tuple range = element.tuple(i, "a descriptor range").sized(6);
      ResourceClass type = rangeType(range);
      Binding binding = new Binding(type, space(range, 3), register(range, 2),
          range.number(1, "the number of descriptors"));
      int implied = Vocabulary.DESCRIPTORS_VOLATILE | (type == ResourceClass.SAMPLER ? 0 : Vocabulary.DATA_VOLATILE);
      ranges.add(new RootParameter.Range(binding, descriptorFlags(range, 5, implied), range.number(4, "the offset")));
    }
    return new RootParameter.Table(visibility(element, 1), ranges);
  }

  private static ResourceClass rangeType(Tuple range) {
    String name = range.string(0, "its type");
    for (ResourceClass type : ResourceClass.values()) {
      if (RootSignatureText.keyword(type).equals(name)) {
        return type;
      }
    }
    throw range.error("has the type '" + ByteStrings.decode(name) + "', which is none of CBV, SRV, UAV and Sampler");
  }

  /** Version 1.0 stores no flags, and always means the {@code implied} ones: any others would be lost. */
  private int descriptorFlags(Tuple owner, int index, int implied) {
    int given = owner.number(index, "the flags");
    if (version != RootSignature.VERSION_1_0) {
      return given;
    }
    if (given != 0 && given != implied) {
      throw owner.error("has the flags " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(given)
          + ", but in version 1.0 they are always " + Vocabulary.DESCRIPTOR_FLAGS.spellBits(implied));
    }
    return 0;
  }

  private static StaticSampler sampler(Tuple element) {
    // LLVM 22 adds an operand for the flags of version 1.2.
    if (element.size() != SAMPLER_OPERANDS
        && element.sized(SAMPLER_OPERANDS + 1).flag(SAMPLER_OPERANDS, "the sampler's flags")) {
      throw element.error("gives a static sampler flags, which versions 1.0 and 1.1 do not have");
    }
    return new StaticSampler(element.number(1, "the filter"), element.number(2, "addressU"),
        element.number(3, "addressV"), element.number(4, "addressW"), element.real(5, "mipLODBias"),
        element.number(6, "maxAnisotropy"), element.number(7, "comparisonFunc"), element.number(8, "borderColor"),
        element.real(9, "minLOD"), element.real(10, "maxLOD"), register(element, 11), space(element, 12),
        visibility(element, 13));
  }

  private static int visibility(Tuple owner, int index) {
    return owner.number(index, "the shader visibility");
  }

  private static int register(Tuple owner, int index) {
    return owner.number(index, "the shader register");
  }

  private static int space(Tuple owner, int index) {
    return owner.number(index, "the register space");
  }
}
