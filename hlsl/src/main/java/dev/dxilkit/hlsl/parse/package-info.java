/**
 * The grammar. Whether a name is a type decides how text parses, so the parser checks as it goes, and gives
 * typed trees.
 * A template stays tokens, which each instance parses anew.
 */
package dev.dxilkit.hlsl.parse;
