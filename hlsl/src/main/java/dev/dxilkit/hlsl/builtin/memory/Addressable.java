package dev.dxilkit.hlsl.builtin.memory;

import dev.dxilkit.ir.Value;

/** A number in a resource, as an atomic op addresses it. */
public interface Addressable {
  Value handle();

  /** The three coordinates of a component, of which those that the resource lacks are undefined. */
  Value[] address(int component);
}
