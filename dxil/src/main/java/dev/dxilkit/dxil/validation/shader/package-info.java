/** The rules for what a module declares: versions, functions, variables, resources, stage settings and flags. */
package dev.dxilkit.dxil.validation.shader;
