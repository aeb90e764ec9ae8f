package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.finish.signature.SignaturePacker;
import dev.dxilkit.dxil.finish.signature.SignatureUsage;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.parts.SignaturePart;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a draft into a container: the one way out for a module, wherever it came from. */
public final class Finisher {
  private final Draft draft;
  private final DraftOptions options;
  private final IrModule module;
  private final ResourceBinder binder;
  private final List<Diagnostic> diagnostics;

  /** A module's metadata, with its resources' names, and the analysis that its flags came from. */
  private record Description(ShaderMetadata metadata, ShaderFlags flags) {}

  private Finisher(Draft draft) {
    this.draft = draft;
    this.options = draft.options();
    this.module = draft.module();
    this.binder = new ResourceBinder(draft);
    this.diagnostics = new ArrayList<>(draft.warnings);
  }

  /**
   * Finishes a draft, which cannot be used again.
   *
   * @throws DiagnosticException if resources cannot be bound, signatures cannot be packed, or validation fails
   */
  public static Finished finish(Draft draft) {
    Finisher finisher = new Finisher(draft);
    try {
      return finisher.assemble(finisher.describeModule());
    } catch (DiagnosticException refusal) {
      finisher.diagnostics.addAll(refusal.diagnostics());
      throw new DiagnosticException(finisher.diagnosticsInFile());
    }
  }

  /**
   * The first half of {@link #finish}, for whoever wants only the module: it gets its handles and its metadata.
   *
   * @throws DiagnosticException if resources cannot be bound, or signatures cannot be packed
   */
  public static void describe(Draft draft) {
    new Finisher(draft).describeModule();
  }

  private Description describeModule() {
    Tidying tidying = new Tidying(draft);
    tidying.keepReachableFunctions();
    tidying.dropUndefinedOutputs();
    Resources resources = draft.declarations.isEmpty() ? LibraryVariables.adopted(draft) : binder.bind();
    tidying.lowerBreakConditions();
    tidying.sweep();

    ShaderModel model = draft.model();
    List<EntryPoint> entries = packedEntryPoints();
    SignatureUsage usage = null;
    if (!model.isLibrary() && entries.size() == 1 && !entries.getFirst().signatures().isEmpty()) {
      usage = new SignatureUsage(module, entries.getFirst());
      entries = List.of(entries.getFirst().withSignatures(usage.withMasks()));
      warnOfUnwrittenTargets(entries.getFirst());
    }
    ShaderFlags flags = ShaderFlags.analyze(module,
        ShaderMetadata.of(model, options.validatorVersion(), resources, entries), new FlagOptions(!options.optimize(),
            options.allResourcesBound(), options.native16BitTypes(), options.resourcesMayAlias()));
    ShaderMetadata metadata = flags.declared();
    if (usage != null) {
      metadata = metadata.withViewIdState(usage.viewIdState(ShaderFlag.VIEW_ID.isIn(metadata.flags())));
    }
    write(metadata);
    return new Description(metadata, flags);
  }

  private List<EntryPoint> packedEntryPoints() {
    SignaturePacker packer =
        new SignaturePacker(options.packing() == DraftOptions.Packing.OPTIMIZED, options.native16BitTypes());
    List<EntryPoint> entries = new ArrayList<>();
    for (EntryPoint entry : draft.entryPoints()) {
      entries.add(entry.signatures().isEmpty()
          ? entry
          : entry.withSignatures(packer.pack(entry.signatures(), entry.stage(), placeOf(entry))));
    }
    return entries;
  }

  private void warnOfUnwrittenTargets(EntryPoint entry) {
    for (SignatureElement output : entry.signatures().output()) {
      if (output.kind() == SemanticKind.TARGET && output.usedMask() != output.mask()) {
        diagnostics.add(Diagnostic.warning(placeOf(entry), "the shader never writes ."
            + SignaturePart.components(output.mask() & ~output.usedMask()) + " of SV_Target" + output.startRow()));
      }
    }
  }

  private @Nullable Place placeOf(EntryPoint entry) {
    return entry.function() instanceof Function function ? module.place(function.offset()) : null;
  }

  /** As in DXC, a shader's resources have their names only in its STAT part, and so a hash does not depend on them. */
  private void write(ShaderMetadata metadata) {
    ShaderMetadata written = metadata;
    if (!draft.model().isLibrary() && !binder.kept().isEmpty()) {
      List<Resource> nameless = new ArrayList<>();
      for (Resource resource : metadata.resources().all()) {
        nameless.add(resource.withSymbol(resource.symbol(), ""));
      }
      written = metadata.withResources(Resources.of(nameless));
    }
    written.writeTo(module);
    for (UsedResource resource : binder.kept()) {
      ShaderMetadata.nodeOf(module, resource.properties.resourceClass(), resource.id)
          .setOffset(resource.declaration.offset());
    }
    if (draft.model().atLeast(6, 7)) {
      for (Map.Entry<String, RootSignature> entry : draft.entryRootSignatures.entrySet()) {
        ShaderMetadata.attachRootSignature(module, entry.getKey(), entry.getValue().toBytes());
      }
    }
    if (!draft.payloadAccess.isEmpty()) {
      ShaderMetadata.annotatePayloads(module, draft.payloadAccess);
    }
  }

  private Finished assemble(Description description) {
    // Version 0.0 marks a container that is not to be validated.
    boolean validates = options.validate() && options.validatorVersion().major() != 0;
    if (validates) {
      validate(description);
    }
    Packaging packaging = new Packaging(draft, description.metadata, description.flags, binder);
    Container container = packaging.container();
    return new Finished(validates ? container.signed() : container, diagnosticsInFile(), packaging.debugFile());
  }

  private List<Diagnostic> diagnosticsInFile() {
    List<Diagnostic> named = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      named.add(draft.name.isEmpty() ? diagnostic : diagnostic.orInFile(draft.name));
    }
    return named;
  }

  private void validate(Description description) {
    List<Finding> findings =
        new Validator(draft.table()).validate(module, description.metadata, description.flags, draft.rootSignature);
    List<Diagnostic> found = new ArrayList<>();
    for (Finding finding : findings) {
      found.add(finding.at(module.place(finding.offset())));
    }
    if (!Finding.allPass(findings)) {
      throw new DiagnosticException(found);
    }
    diagnostics.addAll(found);
  }
}
