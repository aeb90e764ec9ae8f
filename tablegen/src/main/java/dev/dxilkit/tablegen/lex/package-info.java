/** Turns the bytes of a file and its includes into tokens, and carries out the preprocessor's directives. */
package dev.dxilkit.tablegen.lex;
