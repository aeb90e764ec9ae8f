/**
 * The settings that only some stages have: thread groups, tessellation, geometry streams, mesh outputs and work-graph
 * nodes.
 */
package dev.dxilkit.dxil.metadata.stage;
