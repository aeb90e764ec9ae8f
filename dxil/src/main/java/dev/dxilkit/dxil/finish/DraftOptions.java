package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.ValidatorVersion;

/** The choices that bear on a whole module. Options are immutable: each {@code with} method returns a copy. */
public final class DraftOptions {
  /** What DXC chooses when it is told nothing. */
  public static final DraftOptions DEFAULT = new DraftOptions();

  /** What becomes of 32-bit denormals. */
  public enum DenormMode {
    UNSTATED, ANY, PRESERVE, FLUSH_TO_ZERO
  }

  /** How signatures are packed. Stages that are to be linked must agree on it. */
  public enum Packing {
    /** An element's place does not depend on those after it. */
    PREFIX_STABLE,
    /** Into few registers. */
    OPTIMIZED
  }

  /** Where source lines and sources go. */
  public enum DebugInformation {
    NONE,
    /** Into a PDB file. */
    SEPARATE,
    /** Into a PDB file, and into the container too. */
    EMBEDDED
  }

  private boolean native16BitTypes;
  private boolean optimize = true;
  private boolean validate = true;
  private boolean allResourcesBound;
  private boolean resourcesMayAlias;
  private DenormMode denormMode = DenormMode.UNSTATED;
  private ValidatorVersion validatorVersion = ValidatorVersion.LATEST;
  private Packing packing = Packing.PREFIX_STABLE;
  private int autoBindingSpace = ResourceDeclaration.UNSTATED;
  private boolean keepUnusedResources;
  private boolean legacyReservation;
  private boolean reflection = true;
  private DebugInformation debugInformation = DebugInformation.NONE;
  private String debugName = "";
  private boolean hashIncludesSource;
  private boolean printing;

  private DraftOptions() {}

  private DraftOptions copy() {
    DraftOptions copy = new DraftOptions();
    copy.native16BitTypes = native16BitTypes;
    copy.optimize = optimize;
    copy.validate = validate;
    copy.allResourcesBound = allResourcesBound;
    copy.resourcesMayAlias = resourcesMayAlias;
    copy.denormMode = denormMode;
    copy.validatorVersion = validatorVersion;
    copy.packing = packing;
    copy.autoBindingSpace = autoBindingSpace;
    copy.keepUnusedResources = keepUnusedResources;
    copy.legacyReservation = legacyReservation;
    copy.reflection = reflection;
    copy.debugInformation = debugInformation;
    copy.debugName = debugName;
    copy.hashIncludesSource = hashIncludesSource;
    copy.printing = printing;
    return copy;
  }

  /** Whether 16-bit types are exact, and not minimum precisions. */
  public boolean native16BitTypes() {
    return native16BitTypes;
  }

  public DraftOptions withNative16BitTypes(boolean value) {
    DraftOptions copy = copy();
    copy.native16BitTypes = value;
    return copy;
  }

  /** Whether the code is optimized. If not, the driver is told so. */
  public boolean optimize() {
    return optimize;
  }

  public DraftOptions withOptimize(boolean value) {
    DraftOptions copy = copy();
    copy.optimize = value;
    return copy;
  }

  /** Whether the container is validated and signed. */
  public boolean validate() {
    return validate;
  }

  public DraftOptions withValidate(boolean value) {
    DraftOptions copy = copy();
    copy.validate = value;
    return copy;
  }

  /** Whether the driver may assume that every resource is bound. */
  public boolean allResourcesBound() {
    return allResourcesBound;
  }

  public DraftOptions withAllResourcesBound(boolean value) {
    DraftOptions copy = copy();
    copy.allResourcesBound = value;
    return copy;
  }

  /** Whether two UAVs may share memory. */
  public boolean resourcesMayAlias() {
    return resourcesMayAlias;
  }

  public DraftOptions withResourcesMayAlias(boolean value) {
    DraftOptions copy = copy();
    copy.resourcesMayAlias = value;
    return copy;
  }

  /** What becomes of 32-bit denormals. */
  public DenormMode denormMode() {
    return denormMode;
  }

  public DraftOptions withDenormMode(DenormMode value) {
    DraftOptions copy = copy();
    copy.denormMode = value;
    return copy;
  }

  /** The validator whose rules and formats the container follows. */
  public ValidatorVersion validatorVersion() {
    return validatorVersion;
  }

  public DraftOptions withValidatorVersion(ValidatorVersion value) {
    DraftOptions copy = copy();
    copy.validatorVersion = value;
    return copy;
  }

  /** How signatures are packed. */
  public Packing packing() {
    return packing;
  }

  public DraftOptions withPacking(Packing value) {
    DraftOptions copy = copy();
    copy.packing = value;
    return copy;
  }

  /** The space of resources that state none. With -1 it is 0, and a library leaves such resources unbound. */
  public int autoBindingSpace() {
    return autoBindingSpace;
  }

  public DraftOptions withAutoBindingSpace(int value) {
    DraftOptions copy = copy();
    copy.autoBindingSpace = value;
    return copy;
  }

  /** Whether resources that the code does not use keep their registers and stay in the container. */
  public boolean keepUnusedResources() {
    return keepUnusedResources;
  }

  public DraftOptions withKeepUnusedResources(boolean value) {
    DraftOptions copy = copy();
    copy.keepUnusedResources = value;
    return copy;
  }

  /** Whether the stated registers of unused resources are kept free, as FXC keeps them. */
  public boolean legacyReservation() {
    return legacyReservation;
  }

  public DraftOptions withLegacyReservation(boolean value) {
    DraftOptions copy = copy();
    copy.legacyReservation = value;
    return copy;
  }

  /** Whether the container has a STAT part, with the names and layouts of its resources. */
  public boolean reflection() {
    return reflection;
  }

  public DraftOptions withReflection(boolean value) {
    DraftOptions copy = copy();
    copy.reflection = value;
    return copy;
  }

  /** Where source lines and sources go. */
  public DebugInformation debugInformation() {
    return debugInformation;
  }

  public DraftOptions withDebugInformation(DebugInformation value) {
    DraftOptions copy = copy();
    copy.debugInformation = value;
    return copy;
  }

  /** The name of the PDB file. If it is empty, the shader's hash names the file. */
  public String debugName() {
    return debugName;
  }

  public DraftOptions withDebugName(String value) {
    DraftOptions copy = copy();
    copy.debugName = value;
    return copy;
  }

  /** Whether {@code printf} compiles, to ops that only dxilkit's executor gives a meaning. */
  public boolean printing() {
    return printing;
  }

  public DraftOptions withPrinting(boolean value) {
    DraftOptions copy = copy();
    copy.printing = value;
    return copy;
  }

  /** Whether the shader's hash covers its debug information too, if it has any. */
  public boolean hashIncludesSource() {
    return hashIncludesSource;
  }

  public DraftOptions withHashIncludesSource(boolean value) {
    DraftOptions copy = copy();
    copy.hashIncludesSource = value;
    return copy;
  }
}
