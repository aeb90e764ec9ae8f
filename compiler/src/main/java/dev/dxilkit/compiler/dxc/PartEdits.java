package dev.dxilkit.compiler.dxc;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Does to a finished container what DXC's options for parts ask. */
public final class PartEdits {
  private final DxcArguments arguments;
  private final Validator validator;
  private final Function<String, byte[]> files;

  /** {@code files} reads the files that the options name. */
  public PartEdits(DxcArguments arguments, Validator validator, Function<String, byte[]> files) {
    arguments.refuseTogether(DxcOption.STRIP_PRIVATE, DxcOption.SET_PRIVATE);
    this.arguments = arguments;
    this.validator = validator;
    this.files = files;
  }

  static boolean stripsReflection(DxcArguments arguments) {
    return arguments.has(DxcOption.STRIP_REFLECTION) && !arguments.has(DxcOption.KEEP_REFLECTION);
  }

  /**
   * The container with parts stripped or set. It is signed again if it was signed.
   *
   * @throws DiagnosticException if the shader does not fit a root signature that is set or verified
   */
  public Container apply(Container original) {
    Container edited = original;
    for (Part part : original.parts()) {
      edited = strips(part.name()) ? edited.without(part.name()) : edited;
    }
    if (arguments.value(DxcOption.SET_ROOT) instanceof String file) {
      edited = withRootSignature(edited, file, !arguments.has(DxcOption.NO_VALIDATION));
    }
    if (arguments.value(DxcOption.VERIFY_ROOT) instanceof String file) {
      var unused = withRootSignature(edited, file, true);
    }
    if (arguments.value(DxcOption.SET_PRIVATE) instanceof String file) {
      edited = edited.with(new Part(Part.PRIVATE, files.apply(file)));
    }
    // Signing hashes the whole container, so it is not checked where nothing has changed.
    boolean signs = !edited.equals(original)
        && List.of(Container.Signing.SIGNED, Container.Signing.PREVIEW).contains(original.signing());
    return signs ? edited.signed() : edited;
  }

  private boolean strips(String part) {
    return switch (part) {
      case Part.DEBUG_PROGRAM -> arguments.has(DxcOption.STRIP_DEBUG);
      case Part.REFLECTION -> stripsReflection(arguments);
      case Part.ROOT_SIGNATURE -> arguments.has(DxcOption.STRIP_ROOT);
      case Part.PRIVATE -> arguments.has(DxcOption.STRIP_PRIVATE);
      default -> false;
    };
  }

  private Container withRootSignature(Container shader, String file, boolean checked) {
    Part root;
    try {
      root = Container.read(files.apply(file)).requirePart(Part.ROOT_SIGNATURE);
    } catch (DiagnosticException unreadable) {
      throw new DiagnosticException(unreadable.diagnostics().getFirst().orInFile(file));
    }
    Container edited = shader.with(root);
    List<Finding> findings = checked ? validator.validate(edited) : List.of();
    if (!Finding.allPass(findings)) {
      List<Diagnostic> errors = new ArrayList<>();
      for (Finding finding : findings) {
        errors.add(finding.at(null));
      }
      throw new DiagnosticException(errors);
    }
    return edited;
  }

  /** A signed container of a root signature's part alone, as Direct3D takes it. */
  public static Container rootSignatureAlone(Part rootSignature) {
    return Container.of(List.of(rootSignature)).signed();
  }
}
