package dev.dxilkit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A function or global variable. As a value it is the constant address; {@link #valueType} is what lies there. */
public abstract sealed class GlobalValue extends TrackedValue implements Constant permits Function, GlobalVariable {
  /** Who outside the linked program sees the symbol. */
  public enum Visibility {
    DEFAULT, HIDDEN, PROTECTED
  }

  /** Whether the address matters: {@code local_unnamed_addr} is LOCAL and {@code unnamed_addr} is GLOBAL. */
  public enum UnnamedAddress {
    NONE, LOCAL, GLOBAL
  }

  private Linkage linkage = Linkage.EXTERNAL;
  private Visibility visibility = Visibility.DEFAULT;
  private UnnamedAddress unnamedAddress = UnnamedAddress.NONE;
  private int alignment;
  private String section = "";
  private String comdat = "";
  private Attachments attachments = Attachments.NONE;
  @Nullable IrModule module;

  GlobalValue(PointerType type) {
    super(type);
  }

  /** The type of the variable's content, or the function's signature. */
  public abstract Type valueType();

  /** Whether there is no body or initializer. */
  public abstract boolean isDeclaration();

  /** The module that holds this global, which must be in one. */
  public final IrModule module() {
    return Objects.requireNonNull(module, "the global is in no module");
  }

  /** Renames the global. If its module has that name already, a suffix such as {@code .1} is added. */
  @Override
  public final void setName(String newName) {
    super.setName(module == null ? newName : module.rename(this, newName));
  }

  public final int addressSpace() {
    return ((PointerType) type()).addressSpace();
  }

  /** The name of the group of which a linker keeps any one copy, or empty. DXC gives one to inline functions. */
  public final String comdat() {
    return comdat;
  }

  public final void setComdat(String newComdat) {
    comdat = newComdat;
  }

  public final Linkage linkage() {
    return linkage;
  }

  public final void setLinkage(Linkage newLinkage) {
    linkage = newLinkage;
  }

  public final Visibility visibility() {
    return visibility;
  }

  public final void setVisibility(Visibility newVisibility) {
    visibility = newVisibility;
  }

  public final UnnamedAddress unnamedAddress() {
    return unnamedAddress;
  }

  public final void setUnnamedAddress(UnnamedAddress newUnnamedAddress) {
    unnamedAddress = newUnnamedAddress;
  }

  /** The alignment in bytes; 0 if none is stated. */
  public final int alignment() {
    return alignment;
  }

  public final void setAlignment(int bytes) {
    alignment = bytes;
  }

  /** The section's name; empty if none is stated. */
  public final String section() {
    return section;
  }

  public final void setSection(String newSection) {
    section = newSection;
  }

  public final Attachments attachments() {
    return attachments;
  }

  public final void setAttachments(Attachments newAttachments) {
    attachments = newAttachments;
  }

  /** Keeps a typed address in step with a new {@link #valueType}. */
  final void retype() {
    if (((PointerType) type()).pointee() != null) {
      setType(new PointerType(valueType(), addressSpace()));
    }
  }
}
