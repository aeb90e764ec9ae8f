/**
 * Turns checked trees into scalar SSA by partial evaluation: calls are inlined, constants fold, a dead branch is never
 * made, and only arrays that change become memory.
 */
package dev.dxilkit.hlsl.generate;
