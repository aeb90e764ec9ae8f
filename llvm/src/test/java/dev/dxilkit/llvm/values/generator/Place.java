package dev.dxilkit.llvm.values.generator;

/** A pointer to an object that only this thread writes to, if any does. */
record Place(Value pointer, Shape shape, boolean writable, boolean inBuffer) {
  Place part(Value address, Shape inner) {
    return new Place(address, inner, writable, inBuffer);
  }
}
