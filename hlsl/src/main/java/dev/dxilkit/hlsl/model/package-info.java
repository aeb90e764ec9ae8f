/**
 * A checked HLSL program: types, declarations, and trees whose conversions are explicit. Each {@code at} is the index
 * of a token in the preprocessed text. Nothing here changes once it is checked, so compilations can share it.
 */
package dev.dxilkit.hlsl.model;
