/** The back ends that need only the language: the record listings, JSON and sets, byte for byte as LLVM writes them. */
package dev.dxilkit.tablegen.print;
