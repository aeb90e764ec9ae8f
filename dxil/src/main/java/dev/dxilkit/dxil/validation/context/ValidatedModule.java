package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.SideTable;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The module under validation. */
public final class ValidatedModule {
  private final IrModule module;
  private final ShaderMetadata metadata;
  private final Faults faults;
  private final boolean beforeAssembly;
  private final List<MdNode> entryNodes;
  private final List<Entry> entries = new ArrayList<>();
  private final List<FunctionFacts> functionFacts = new ArrayList<>();
  private final SideTable<FunctionFacts> byFunction = new SideTable<>(0);
  private final Set<GlobalValue> usedByConstants = new HashSet<>();
  private @Nullable ShaderFlags neededFlags;

  /** With {@code beforeAssembly}, the module may still hold what the assembler moves to other parts. */
  public ValidatedModule(IrModule module, ShaderMetadata metadata, Faults faults, boolean beforeAssembly) {
    this.module = module;
    this.metadata = metadata;
    this.faults = faults;
    this.beforeAssembly = beforeAssembly;
    for (Function function : module.functions()) {
      functionFacts.add(new FunctionFacts(function, metadata.model().stage()));
      byFunction.set(function, functionFacts.getLast());
    }
    entryNodes = module.namedMetadata("dx.entryPoints");
    for (EntryPoint point : metadata.entryPoints()) {
      // A library's first node stands for the module.
      Entry entry = new Entry(point, entryNodes.get(entries.size() + (isLibrary() ? 1 : 0)));
      entries.add(entry);
      if (point.function() instanceof Function function) {
        facts(function).becomeEntry(entry);
      }
      if (point.state() instanceof StageState.Hull hull) {
        facts(hull.patchConstantFunction()).becomePatchConstantFunction(entry);
      }
    }
  }

  public IrModule module() {
    return module;
  }

  public ShaderMetadata metadata() {
    return metadata;
  }

  public Faults faults() {
    return faults;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** One for each function of the module, declarations too. */
  public List<FunctionFacts> functionFacts() {
    return functionFacts;
  }

  public FunctionFacts facts(Function function) {
    return Objects.requireNonNull(byFunction.get(function));
  }

  /** The globals that are part of a constant in an operand or an initializer, which the IR does not count as uses. */
  public Set<GlobalValue> usedByConstants() {
    return usedByConstants;
  }

  /** Adopts the analysis that the module's flags came from. */
  public void setNeededFlags(ShaderFlags analysis) {
    neededFlags = analysis;
  }

  /** The flags that the code needs, whatever the module declares. */
  public ShaderFlags neededFlags() {
    if (neededFlags == null) {
      neededFlags = ShaderFlags.analyze(module, metadata, FlagOptions.declaredIn(metadata));
    }
    return neededFlags;
  }

  /**
   * The resources as the parts must describe them: a UAV counts as used by 64-bit atomics if it is, or is marked so.
   */
  public Resources resourcesInUse() {
    if (!ShaderFlag.INT64_OPS.isIn(neededFlags().ofModule())) {
      return metadata.resources();
    }
    List<Resource> merged = new ArrayList<>(metadata.resources().all());
    List<Resource> analyzed = neededFlags().declared().resources().all();
    for (int i = 0; i < merged.size(); i++) {
      if (analyzed.get(i).uav().usedByAtomic64()) {
        merged.set(i, analyzed.get(i));
      }
    }
    return Resources.of(merged);
  }

  /** Whether the module may still hold debug information and a root signature. */
  public boolean isBeforeAssembly() {
    return beforeAssembly;
  }

  public boolean isLibrary() {
    return metadata.model().isLibrary();
  }

  /** Whether the shader model is 6.{@code minor} or later. */
  public boolean hasModel(int minor) {
    return metadata.model().atLeast(6, minor);
  }

  /** Whether 16-bit types only state a least precision, and take 32 bits. */
  public boolean hasMinimumPrecision() {
    return !ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(metadata.flags());
  }

  /** The bytes that a value of the type takes in memory. */
  public long sizeOf(Type type) {
    return module.dataLayout().sizeOf(type);
  }

  /** The site of an instruction, a function or a variable. */
  public Site at(@Nullable TrackedValue value) {
    return faults.at(value);
  }

  /** The site of a setting, which belongs to a function or to the module, and which a node declares. */
  public Site at(@Nullable TrackedValue owner, @Nullable MdNode node) {
    return faults.at(owner, node);
  }

  /** The site of the first node of some named metadata. */
  public Site atNamed(String name) {
    List<MdNode> nodes = module.namedMetadata(name);
    return at(null, nodes.isEmpty() ? null : nodes.getFirst());
  }

  /** The site of the declaration of a resource, by its place among those of its class. */
  public Site atResource(ResourceClass resourceClass, int index) {
    return at(null, Entry.descend(entryNodes.getFirst(), Entry.RESOURCES, resourceClass.ordinal(), index));
  }

  /** The site of the declaration of the module's flags. */
  public Site atFlags(@Nullable TrackedValue owner) {
    return at(owner, Entry.descend(entryNodes.getFirst(), Entry.PROPERTIES));
  }

  /** Records an error. */
  public void report(Rule rule, @Nullable TrackedValue at, String message) {
    faults.error(rule, at, message);
  }
}
