package dev.dxilkit.dxil.validation;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.parts.ShaderParts;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureChecks;
import dev.dxilkit.dxil.validation.context.Faults;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** A container's parts against its module, and its digest. */
final class ContainerRules {
  private static final int HASH_PART_SIZE = 20;
  private static final int COMPILER_VERSION_HEADER_SIZE = 16;

  private final Container container;
  private final ValidatedModule validated;
  private final ShaderMetadata metadata;
  private final Faults faults;

  ContainerRules(Container container, ValidatedModule validated) {
    this.container = container;
    this.validated = validated;
    this.metadata = validated.metadata();
    this.faults = validated.faults();
  }

  static void checkDigest(Container container, Faults faults) {
    if (container.signing() == Container.Signing.WRONG) {
      faults.error(Rule.CONTAINER_CONTENT_INVALID, null, "the digest at offset 4 is "
          + HexFormat.of().formatHex(container.digest()) + ", but the contents call for "
          + HexFormat.of().formatHex(container.expectedDigest()) + "; the container changed after it was signed");
    }
  }

  static void checkRootSignature(RootSignature signature, ShaderMetadata metadata, Faults faults) {
    for (String problem : RootSignatureChecks.check(signature, metadata.model().stage(), metadata.resources())) {
      faults.error(Rule.CONTAINER_ROOT_SIGNATURE_INCOMPATIBLE, null, problem);
    }
  }

  void check() {
    Set<String> seen = new HashSet<>();
    for (Part part : container.parts()) {
      if (seen.add(part.name())) {
        check(part);
      } else {
        report(Rule.CONTAINER_PART_REPEATED, part, "appears twice");
      }
    }
    if (metadata.model().isLibrary() && !seen.contains(Part.RUNTIME_DATA)) {
      reportMissing(Part.RUNTIME_DATA);
    }
    try {
      compare(ShaderParts.of(validated.module(), metadata.withResources(validated.resourcesInUse())));
    } catch (DiagnosticException unwritable) {
      faults.error(Rule.CONTAINER_PART_MATCHES, unwritable);
    }
  }

  private void check(Part part) {
    boolean isLibrary = metadata.model().isLibrary();
    switch (part.name()) {
      case Part.FEATURES, Part.REFLECTION, Part.DEBUG_NAME, "RDEF", "PRIV" -> {
      }
      case Part.PROGRAM, Part.DEBUG_PROGRAM -> checkHeader(part);
      case Part.HASH -> faults.at(null).requireRange(Rule.CONTAINER_PART_INVALID, "the size of part HASH",
          part.data().length, HASH_PART_SIZE, HASH_PART_SIZE);
      case Part.INPUT_SIGNATURE, Part.OUTPUT_SIGNATURE, Part.PATCH_CONSTANT_SIGNATURE, Part.PIPELINE_STATE,
          Part.ROOT_SIGNATURE -> {
        if (isLibrary) {
          report(Rule.CONTAINER_PART_INVALID, part, "does not belong in a library");
        } else if (part.name().equals(Part.ROOT_SIGNATURE)) {
          checkRootSignature(part);
        } else if (part.name().equals(Part.PATCH_CONSTANT_SIGNATURE)) {
          checkThirdSignature(part);
        }
      }
      case Part.RUNTIME_DATA, "VERS" -> {
        if (!isLibrary) {
          report(Rule.CONTAINER_PART_INVALID, part, "belongs only in a library");
        } else if (part.name().equals("VERS") && !isCompilerVersion(part.data())) {
          report(Rule.CONTAINER_PART_INVALID, part, "must hold a 16-byte header and at most two padded strings");
        } else if (part.name().equals(Part.RUNTIME_DATA) && metadata.validatorVersion().atLeast(1, 3)) {
          checkRuntimeData(part);
        }
      }
      default -> report(Rule.CONTAINER_PART_INVALID, part, "is unknown; put private data in a part named PRIV");
    }
  }

  /** Only the part knows the subobjects. All else must follow from the module. */
  private void checkRuntimeData(Part part) {
    try {
      compare(List.of(new ContainerBuilder(validated.module(), metadata.withResources(validated.resourcesInUse()))
          .flags(validated.neededFlags()).subobjects(Subobject.allIn(part.data())).runtimeData()));
    } catch (DiagnosticException damage) {
      report(Rule.CONTAINER_PART_MATCHES, part, "is damaged: " + damage.diagnostics().getFirst().message());
    }
  }

  private void checkHeader(Part part) {
    Program.Header header = container.program(part.name()).header();
    long words = Integer.toUnsignedLong(ByteBuffer.wrap(part.data()).order(ByteOrder.LITTLE_ENDIAN).getInt(4));
    if (words * Integer.BYTES > part.data().length) {
      report(Rule.CONTAINER_CONTENT_INVALID, part,
          "has " + part.data().length + " bytes, but its header, at offset 4, counts " + words + " words");
    }
    ShaderModel model = metadata.model();
    if (header.modelMajor() != model.major() || header.modelMinor() != model.minor()) {
      report(Rule.SM_PROGRAM_VERSION, part,
          "has shader model " + header.modelMajor() + "." + header.modelMinor() + " in its header, but holds " + model);
    }
  }

  private void checkRootSignature(Part part) {
    try {
      checkRootSignature(RootSignature.read(part.data()), metadata, faults);
    } catch (DiagnosticException damaged) {
      faults.error(Rule.CONTAINER_ROOT_SIGNATURE_INCOMPATIBLE, damaged);
    }
  }

  /** A stage that can have the signature, and has no elements in it, may leave the part out or have it empty. */
  private void checkThirdSignature(Part part) {
    boolean canHaveIt = SignaturePoint.patchOrPrimitive(metadata.model().stage()) != SignaturePoint.NONE;
    boolean isEmpty = Arrays.equals(part.data(), new byte[] {0, 0, 0, 0, 8, 0, 0, 0});
    if (!canHaveIt || (metadata.entryPoint().signatures().patchOrPrimitive().isEmpty() && !isEmpty)) {
      report(Rule.CONTAINER_PART_MATCHES, part, "describes a signature that the shader does not have");
    }
  }

  private static boolean isCompilerVersion(byte[] data) {
    if (data.length < COMPILER_VERSION_HEADER_SIZE) {
      return false;
    }
    int size = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).getInt(COMPILER_VERSION_HEADER_SIZE - 4);
    long end = COMPILER_VERSION_HEADER_SIZE + Integer.toUnsignedLong(size);
    if ((end + 3 & ~3) != data.length) {
      return false;
    }
    int strings = 0;
    for (int i = COMPILER_VERSION_HEADER_SIZE; i < data.length; i++) {
      if (data[i] != 0 && i >= end - 1) {
        return false;
      }
      strings += data[i] == 0 && i < end ? 1 : 0;
    }
    return strings <= 2;
  }

  private void compare(List<Part> expectedParts) {
    for (Part expected : expectedParts) {
      Part actual = container.part(expected.name());
      if (actual != null) {
        for (String difference : ShaderParts.differences(actual, expected)) {
          report(ruleFor(actual, difference), actual, "does not match the module: " + difference);
        }
      } else if (!metadata.model().isLibrary()) {
        reportMissing(expected.name());
      }
    }
  }

  private static Rule ruleFor(Part part, String difference) {
    if (!part.name().equals(Part.PIPELINE_STATE)) {
      return Rule.CONTAINER_PART_MATCHES;
    }
    if (difference.startsWith("Unused")) {
      return Rule.CONTAINER_UNUSED_ITEM_IN_TABLE;
    }
    return difference.endsWith(" in the module") ? Rule.CONTAINER_CONTENT_MATCHES : Rule.CONTAINER_CONTENT_INVALID;
  }

  private void reportMissing(String name) {
    faults.error(Rule.CONTAINER_PART_MISSING, null,
        "the container lacks part " + name + ", which " + metadata.model() + " needs");
  }

  private void report(Rule rule, Part part, String predicate) {
    faults.error(rule, null, "part " + part.printableName() + " " + predicate);
  }
}
