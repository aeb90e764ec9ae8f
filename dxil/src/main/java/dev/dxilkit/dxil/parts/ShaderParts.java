package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.flags.Feature;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts that restate a module for the runtime, as its metadata and validator version call for them. */
public final class ShaderParts {
  private ShaderParts() {}

  /**
   * SFI0; and unless the module is a library ISG1, OSG1, PSG1 if the shader has such a signature, and PSV0.
   *
   * @throws DiagnosticException if a signature is too large for the parts' format
   */
  public static List<Part> of(IrModule module, ShaderMetadata metadata) {
    long features = Feature.bitsFor(metadata.flags());
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(Part.FEATURES, new PartOutput().word((int) features).word((int) (features >> 32)).toBytes()));
    if (metadata.model().isLibrary()) {
      return parts;
    }
    Stage stage = metadata.model().stage();
    Signatures signatures = metadata.entryPoint().signatures();
    byte[] pipelineState = new PsvWriter(module, metadata).write();
    SignatureWriter writer = new SignatureWriter(metadata);
    parts.add(new Part(Part.INPUT_SIGNATURE, writer.write(signatures.input(), SignaturePoint.input(stage), true)));
    parts.add(new Part(Part.OUTPUT_SIGNATURE, writer.write(signatures.output(), SignaturePoint.output(stage), false)));
    if (!signatures.patchOrPrimitive().isEmpty()) {
      parts.add(new Part(Part.PATCH_CONSTANT_SIGNATURE,
          writer.write(signatures.patchOrPrimitive(), SignaturePoint.patchOrPrimitive(stage), stage == Stage.DOMAIN)));
    }
    parts.add(new Part(Part.PIPELINE_STATE, pipelineState));
    return parts;
  }

  /**
   * How a container's part differs from the one that {@link #of} gives: a phrase for each field, or one for the damage.
   * As for Microsoft's validator, a PSV0 part may order its strings and indices as it likes, and the others must have
   * the very same bytes, but for the order of a signature's rows with the same register and name, which in DXC depends
   * on the platform's C++ library.
   */
  public static List<String> differences(Part actual, Part expected) {
    if (Arrays.equals(actual.data(), expected.data()) || differsOnlyInTies(actual, expected)) {
      return List.of();
    }
    DecodedPart decoded = DecodedPart.of(actual);
    Map<String, String> wanted = new LinkedHashMap<>();
    for (DecodedPart.Field field : DecodedPart.of(expected).fields()) {
      wanted.put(field.name(), field.value());
    }
    List<String> differences = new ArrayList<>();
    for (DecodedPart.Field field : decoded.fields()) {
      String value = wanted.remove(field.name());
      if (!field.value().equals(value)) {
        differences.add(difference(field.name(), field.value(), value));
      }
    }
    if (decoded.fault() != null) {
      differences.add(decoded.fault());
      return differences;
    }
    for (Map.Entry<String, String> field : wanted.entrySet()) {
      differences.add(difference(field.getKey(), null, field.getValue()));
    }
    if (differences.isEmpty() && !actual.name().equals(Part.PIPELINE_STATE)) {
      differences.add("its fields are right, but from offset " + Arrays.mismatch(actual.data(), expected.data())
          + " its " + actual.data().length + " bytes are not laid out as the module's validator version requires");
    }
    return differences;
  }

  private static boolean differsOnlyInTies(Part actual, Part expected) {
    boolean isSignature = List.of(Part.INPUT_SIGNATURE, Part.OUTPUT_SIGNATURE, Part.PATCH_CONSTANT_SIGNATURE)
        .contains(expected.name());
    return isSignature && SignaturePart.differsOnlyInTies(actual.data(), expected.data());
  }

  private static String difference(String name, @Nullable String actual, @Nullable String expected) {
    return name + " is " + (actual == null ? "absent" : actual) + " in the part, but "
        + (expected == null ? "absent" : expected) + " in the module";
  }
}
