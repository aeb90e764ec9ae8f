/**
 * What a module says of itself in its {@code dx.*} metadata, as plain records: start at {@link
 * dev.dxilkit.dxil.metadata.ShaderMetadata}. Reading checks the shape of the metadata and no more; whether the values
 * make a legal shader is for the validator to say.
 */
package dev.dxilkit.dxil.metadata;
