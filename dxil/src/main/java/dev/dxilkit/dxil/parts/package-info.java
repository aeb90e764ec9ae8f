/**
 * The parts of a container that restate its module for the runtime: SFI0, the signatures, PSV0 and HASH. One builder
 * makes them, in the layout of the module's validator version, for whoever writes a container and for whoever checks
 * one. Decoders name their fields.
 */
package dev.dxilkit.dxil.parts;
