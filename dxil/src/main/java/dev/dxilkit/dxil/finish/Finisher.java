package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.util.ArrayList;
import java.util.List;

/** Turns a draft into a container. */
public final class Finisher {
  private Finisher() {}

  /**
   * Finishes a draft, which cannot be used again.
   *
   * @throws DiagnosticException if resources cannot be bound, signatures cannot be packed, or validation fails
   */
  public static Finished finish(Draft draft) {
    ShaderMetadata metadata = describe(draft).declared();
    IrModule module = draft.module();
    List<Diagnostic> diagnostics = new ArrayList<>(draft.warnings);
    if (draft.options().validate()) {
      List<Finding> findings = new Validator(draft.table()).validate(module, draft.rootSignature);
      for (Finding finding : findings) {
        diagnostics.add(finding.at(module.place(finding.offset())));
      }
      if (!Finding.allPass(findings)) {
        throw new DiagnosticException(diagnostics);
      }
    }
    Container container = ContainerBuilder.build(module, metadata, BitcodeWriter.write(module), draft.rootSignature);
    return new Finished(draft.options().validate() ? container.signed() : container, diagnostics, null);
  }

  /**
   * The first half of {@link #finish}, for whoever wants only the module: it gets its handles and its metadata.
   *
   * @throws DiagnosticException if resources cannot be bound, or signatures cannot be packed
   */
  public static ShaderFlags describe(Draft draft) {
    DraftOptions options = draft.options();
    ShaderMetadata metadata =
        ShaderMetadata.of(draft.model(), options.validatorVersion(), draft.boundResources, draft.entryPoints());
    ShaderFlags flags = ShaderFlags.analyze(draft.module(), metadata, new FlagOptions(!options.optimize(),
        options.allResourcesBound(), options.native16BitTypes(), options.resourcesMayAlias()));
    flags.declared().writeTo(draft.module());
    return flags;
  }
}
