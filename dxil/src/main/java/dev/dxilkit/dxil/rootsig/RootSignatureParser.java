package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.rootsig.RootSignatureLexer.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads what {@link RootSignatureText} prints, and root signatures as people write them in HLSL. */
final class RootSignatureParser {
  private static final List<String> ELEMENTS = List.of("Version", "StaticSamplersOffset", "RootFlags",
      "RootConstants", "CBV", "SRV", "UAV", "DescriptorTable", "StaticSampler");

  // HLSL's defaults for a static sampler.
  private static final int ANISOTROPIC = 0x55;
  private static final int WRAP = 1;
  private static final int LESS_EQUAL = 4;
  private static final int OPAQUE_WHITE = 2;

  private final RootSignatureLexer lexer;
  private final List<RootParameter> parameters = new ArrayList<>();
  private final List<StaticSampler> samplers = new ArrayList<>();
  private int version = RootSignature.VERSION_1_1;
  private int flags;
  private boolean zeroSamplerOffset;
  private @Nullable Word firstWithFlags;

  RootSignatureParser(RootSignatureLexer lexer) {
    this.lexer = lexer;
  }

  RootSignature parse() {
    while (!lexer.atEnd()) {
      element(lexer.word());
      if (!lexer.atEnd()) {
        lexer.expect(',');
      }
    }
    if (version == RootSignature.VERSION_1_0 && firstWithFlags != null) {
      throw firstWithFlags.error("descriptors have no flags in version 1.0");
    }
    return new RootSignature(version, flags, parameters, samplers, zeroSamplerOffset);
  }

  private void element(Word name) {
    lexer.expect('(');
    switch (name.text().toLowerCase(Locale.ROOT)) {
      case "version" -> version = version(lexer.word());
      case "staticsamplersoffset" -> zeroSamplerOffset = RootArguments.number(lexer.word()) == 0;
      case "rootflags" -> flags |= RootArguments.bits(RootArguments.alternatives(lexer), Vocabulary.ROOT_FLAGS);
      case "rootconstants" -> parameters.add(constants(new RootArguments(lexer, name, ResourceClass.CBV)));
      case "cbv" -> parameters.add(descriptor(name, ResourceClass.CBV));
      case "srv" -> parameters.add(descriptor(name, ResourceClass.SRV));
      case "uav" -> parameters.add(descriptor(name, ResourceClass.UAV));
      case "descriptortable" -> {
        parameters.add(table());
        return;
      }
      case "staticsampler" -> samplers.add(sampler(new RootArguments(lexer, name, ResourceClass.SAMPLER)));
      default ->
          throw name.error("'" + name.text() + "' is no element" + Suggestions.didYouMean(name.text(), ELEMENTS));
    }
    lexer.expect(')');
  }

  private static int version(Word word) {
    return switch (word.text()) {
      case "1.0" -> RootSignature.VERSION_1_0;
      case "1.1" -> RootSignature.VERSION_1_1;
      default -> throw word.error("version " + word.text() + " is not supported: only 1.0 and 1.1 are");
    };
  }

  private static RootParameter constants(RootArguments given) {
    return given.allUsedBy(new RootParameter.Constants(given.visibility(), given.register(), given.number("space", 0),
        given.requiredNumber("num32BitConstants")));
  }

  private RootParameter descriptor(Word name, ResourceClass type) {
    RootArguments given = new RootArguments(lexer, name, type);
    return given.allUsedBy(new RootParameter.Descriptor(given.visibility(), type, given.register(),
        given.number("space", 0), descriptorFlags(name, given)));
  }

  /** Reads through the closing bracket, since a table may be empty. */
  private RootParameter table() {
    List<RootParameter.Range> ranges = new ArrayList<>();
    int visibility = 0;
    if (!lexer.take(')')) {
      do {
        Word name = lexer.word();
        if (name.is("visibility")) {
          lexer.expect('=');
          visibility = RootArguments.value(lexer.word(), Vocabulary.VISIBILITY);
        } else {
          ranges.add(range(name));
        }
      } while (lexer.take(','));
      lexer.expect(')');
    }
    return new RootParameter.Table(visibility, ranges);
  }

  private RootParameter.Range range(Word name) {
    for (ResourceClass type : ResourceClass.values()) {
      if (name.is(RootSignatureText.keyword(type))) {
        lexer.expect('(');
        RootArguments given = new RootArguments(lexer, name, type);
        lexer.expect(')');
        Binding binding = new Binding(type, given.number("space", 0), given.register(),
            given.numberOrAllOnes("numDescriptors", "unbounded", 1));
        return given.allUsedBy(new RootParameter.Range(binding, descriptorFlags(name, given),
            given.numberOrAllOnes("offset", "DESCRIPTOR_RANGE_OFFSET_APPEND", RootParameter.Range.APPEND)));
      }
    }
    throw name.error("expected CBV, SRV, UAV, Sampler or visibility, not '" + name.text() + "'");
  }

  private int descriptorFlags(Word element, RootArguments given) {
    int bits = given.flags();
    if (bits != 0 && firstWithFlags == null) {
      firstWithFlags = element;
    }
    return bits;
  }

  private static StaticSampler sampler(RootArguments given) {
    return given.allUsedBy(new StaticSampler(given.value("filter", Vocabulary.FILTER, ANISOTROPIC),
        given.value("addressU", Vocabulary.ADDRESS_MODE, WRAP), given.value("addressV", Vocabulary.ADDRESS_MODE, WRAP),
        given.value("addressW", Vocabulary.ADDRESS_MODE, WRAP), given.real("mipLODBias", 0),
        given.number("maxAnisotropy", 16), given.value("comparisonFunc", Vocabulary.COMPARISON, LESS_EQUAL),
        given.value("borderColor", Vocabulary.BORDER_COLOR, OPAQUE_WHITE), given.real("minLOD", 0),
        given.real("maxLOD", Float.MAX_VALUE), given.register(), given.number("space", 0), given.visibility()));
  }
}
