/** The catalogue of validation rules, and the findings that name them. */
package dev.dxilkit.dxil.validation.rules;
