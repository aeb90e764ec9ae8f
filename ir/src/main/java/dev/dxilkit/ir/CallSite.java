package dev.dxilkit.ir;

/**
 * What a call states besides its operands.
 *
 * @param callingConvention LLVM's number: 0 is C, 8 is {@code fastcc}
 */
public record CallSite(FunctionType type, AttributeList attributes, int callingConvention) {
  /** A call with the C convention and no attributes. */
  public CallSite(FunctionType type) {
    this(type, AttributeList.EMPTY, 0);
  }
}
