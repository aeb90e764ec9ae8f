package dev.dxilkit.ir;

import org.jspecify.annotations.Nullable;

/** A global variable. {@link IrModule#addVariable} makes one. */
public final class GlobalVariable extends GlobalValue {
  private final Type valueType;
  private @Nullable Constant initializer;
  private boolean constant;
  private boolean externallyInitialized;

  GlobalVariable(PointerType type, Type valueType) {
    super(type);
    this.valueType = valueType;
  }

  @Override
  public Type valueType() {
    return valueType;
  }

  @Override
  public boolean isDeclaration() {
    return initializer == null;
  }

  public @Nullable Constant initializer() {
    return initializer;
  }

  public void setInitializer(@Nullable Constant value) {
    initializer = value;
  }

  /** Whether the variable is never written. */
  public boolean isConstant() {
    return constant;
  }

  public void setConstant(boolean isConstant) {
    constant = isConstant;
  }

  public boolean isExternallyInitialized() {
    return externallyInitialized;
  }

  public void setExternallyInitialized(boolean isExternallyInitialized) {
    externallyInitialized = isExternallyInitialized;
  }
}
