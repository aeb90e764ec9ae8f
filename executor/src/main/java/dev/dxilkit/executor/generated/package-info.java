/**
 * Runs a shader of any stage with no pipeline. Each input is made up when it is first read, and all that the shader
 * writes is kept, so that two shaders can be given the same inputs and compared.
 */
package dev.dxilkit.executor.generated;
