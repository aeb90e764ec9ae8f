/**
 * The resources that a shader binds, the properties that annotate a handle, and the way from a handle back to its
 * resource.
 */
package dev.dxilkit.dxil.metadata.resource;
