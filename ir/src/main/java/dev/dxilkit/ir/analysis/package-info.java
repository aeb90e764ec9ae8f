/** Facts about a function's control flow: edges, block order and dominance. Nothing here recurses over blocks. */
package dev.dxilkit.ir.analysis;
