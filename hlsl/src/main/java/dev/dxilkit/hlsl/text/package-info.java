/** Tokens, the places that they come from, and the messages about them. */
package dev.dxilkit.hlsl.text;
