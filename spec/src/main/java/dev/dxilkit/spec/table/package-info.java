/**
 * The op specification as plain, immutable values: an {@link dev.dxilkit.spec.table.OpTable} of {@link
 * dev.dxilkit.spec.table.Op}s. Nothing here knows of TableGen or of the IR.
 */
package dev.dxilkit.spec.table;
