package dev.dxilkit.dxil.validation;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Faults;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.llvm.GlobalRules;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.dxil.validation.shader.DeclarationRules;
import dev.dxilkit.dxil.validation.shader.FeatureRules;
import dev.dxilkit.dxil.validation.shader.MetadataRules;
import dev.dxilkit.dxil.validation.shader.ResourceRules;
import dev.dxilkit.dxil.validation.shader.StageRules;
import dev.dxilkit.dxil.validation.shader.VariableRules;
import dev.dxilkit.dxil.validation.shader.WaveSizeRules;
import dev.dxilkit.dxil.validation.signature.SignatureRules;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import dev.dxilkit.spec.table.OpTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks modules and containers against the {@link Rule}s. A validator holds no state, so threads may share one.
 * {@link Finding#allPass} gives the verdict.
 */
public final class Validator {
  private final OpTable table;

  /** A validator for the built-in ops. */
  public Validator() {
    this(DxilOp.table());
  }

  /** A validator for the ops of a table. */
  public Validator(OpTable table) {
    this.table = table;
  }

  /**
   * Checks a module with typed pointers that is yet to be put in a container. It may hold what an assembler moves to
   * other parts, such as debug information.
   *
   * @param rootSignature the one that the container will hold, if any
   */
  public List<Finding> validate(IrModule module, @Nullable RootSignature rootSignature) {
    Faults faults = new Faults();
    return withRootSignature(module, check(module, faults, true), faults, rootSignature);
  }

  /** The same for a module whose metadata was just written from these, which need not be worked out again. */
  public List<Finding> validate(IrModule module, ShaderMetadata metadata, ShaderFlags flags,
      @Nullable RootSignature rootSignature) {
    Faults faults = new Faults();
    WaveSizeRules.checkShapes(module, faults);
    ValidatedModule validated = new ValidatedModule(module, metadata, faults, true);
    validated.setNeededFlags(flags);
    return withRootSignature(module, check(validated), faults, rootSignature);
  }

  private static List<Finding> withRootSignature(IrModule module, @Nullable ValidatedModule validated, Faults faults,
      @Nullable RootSignature rootSignature) {
    if (validated != null && rootSignature != null) {
      ContainerRules.checkRootSignature(rootSignature, validated.metadata(), faults);
    }
    return new Locator(module, module).locate(faults);
  }

  /**
   * Checks a container: its module, its other parts against that, and its digest, which may be absent.
   *
   * @throws DiagnosticException if the container holds no DXIL program
   */
  public List<Finding> validate(Container container) {
    Faults faults = new Faults();
    IrModule module = read(container.program(Part.PROGRAM).bitcode(), faults);
    IrModule debugModule = module;
    if (module != null) {
      ValidatedModule validated = check(module, faults, false);
      if (validated != null) {
        new ContainerRules(container, validated).check();
      }
      if (container.part(Part.DEBUG_PROGRAM) != null) {
        debugModule = read(container.program(Part.DEBUG_PROGRAM).bitcode(), faults);
      }
    }
    ContainerRules.checkDigest(container, faults);
    return module == null ? Locator.withoutModule(faults) : new Locator(module, debugModule).locate(faults);
  }

  /**
   * Checks a file, which may be a container, a listing or bare bitcode.
   *
   * @throws DiagnosticException if it is none of these, or cannot be taken apart
   */
  public Report validateFile(String name, byte[] bytes) {
    FileKind kind = FileKind.of(bytes);
    if (kind == FileKind.TEXT) {
      Source text = Source.of(name, bytes);
      return new Report(name, validate(Listing.read(text)), null, text);
    }
    if (kind == FileKind.BITCODE || kind == FileKind.PROGRAM) {
      Faults faults = new Faults();
      IrModule module = read(kind == FileKind.PROGRAM ? Program.read(bytes).bitcode() : bytes, faults);
      return new Report(name, module == null ? Locator.withoutModule(faults) : validate(Listing.of(module)), null,
          null);
    }
    Container container = Container.read(bytes);
    return new Report(name, validate(container), container, null);
  }

  private List<Finding> validate(Listing listing) {
    return validate(listing.module(), listing.rootSignature());
  }

  private static @Nullable IrModule read(byte[] bitcode, Faults faults) {
    try {
      return BitcodeReader.read(bitcode);
    } catch (DiagnosticException malformed) {
      faults.error(Rule.BITCODE_VALID, malformed);
      return null;
    }
  }

  /** Runs the module's rules, and returns what they learnt; null if the metadata cannot be read. */
  private @Nullable ValidatedModule check(IrModule module, Faults faults, boolean beforeAssembly) {
    ShaderMetadata metadata = MetadataRules.read(module, faults);
    return metadata == null ? null : check(new ValidatedModule(module, metadata, faults, beforeAssembly));
  }

  private ValidatedModule check(ValidatedModule validated) {
    GlobalRules.check(validated);
    MetadataRules.check(validated);
    ResourceRules.check(validated);
    StorageRules types = new StorageRules(validated);
    new CodeWalk(validated, table, types).run();
    DeclarationRules declarations = new DeclarationRules(validated);
    for (FunctionFacts facts : validated.functionFacts()) {
      declarations.check(facts);
    }
    VariableRules.check(validated, types);
    for (Entry entry : validated.entries()) {
      StageRules.check(validated, entry);
      SignatureRules.check(validated, entry);
    }
    FeatureRules.check(validated);
    return validated;
  }
}
