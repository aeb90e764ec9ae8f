/** What the rules share while one module is validated: the module, what is known of it, and the faults found. */
package dev.dxilkit.dxil.validation.context;
