/** Compares an op table with another, which may be in either TableGen schema or in JSON. */
package dev.dxilkit.spec.diff;
