/** Repairs to control flow. */
package dev.dxilkit.compiler.flow;
