package dev.dxilkit.ir;

/** A metadata operand. LLVM's {@code null} operand is Java's null. */
public sealed interface Metadata permits MdString, MdValue, MdNumber, MdNode {}
