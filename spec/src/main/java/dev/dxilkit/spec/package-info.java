/**
 * The DXIL op specification. {@link dev.dxilkit.spec.Specification} loads a checked table from TableGen files, and
 * {@link dev.dxilkit.spec.Generators} writes C++, Java, JSON and Markdown from one.
 */
package dev.dxilkit.spec;
