/** The rules of the language: names, conversions, operators and overloads. The parser applies them as it goes. */
package dev.dxilkit.hlsl.check;
