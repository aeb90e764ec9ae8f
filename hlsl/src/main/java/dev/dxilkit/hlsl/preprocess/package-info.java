/** C's preprocessor, with DXC's pragmas. It works on tokens, which are made once for each file. */
package dev.dxilkit.hlsl.preprocess;
