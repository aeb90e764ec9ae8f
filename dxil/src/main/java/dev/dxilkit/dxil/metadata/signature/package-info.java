/**
 * The values that flow into and out of a graphics stage, and what each system value means at each point of the
 * pipeline.
 */
package dev.dxilkit.dxil.metadata.signature;
