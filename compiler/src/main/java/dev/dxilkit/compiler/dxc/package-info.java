/** DXC's command line as data: the table of its options, their parsing, and what they ask of the compiler. */
package dev.dxilkit.compiler.dxc;
