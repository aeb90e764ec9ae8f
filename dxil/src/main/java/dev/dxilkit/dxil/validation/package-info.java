/**
 * Checks DXIL as Microsoft's validator does, and says where each fault is: start at {@link
 * dev.dxilkit.dxil.validation.Validator}. The rules are named in {@code rules}, and live in the packages beside it.
 */
package dev.dxilkit.dxil.validation;
