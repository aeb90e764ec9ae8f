/** The resources of one run: what is bound where, and how buffers and textures are read, written and sampled. */
package dev.dxilkit.executor.resource;
