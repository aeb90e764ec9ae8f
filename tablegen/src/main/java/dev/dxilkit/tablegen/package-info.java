/**
 * The TableGen language. {@link dev.dxilkit.tablegen.TableGen} evaluates a file to
 * {@link dev.dxilkit.tablegen.Records}, from which a back end reads each {@link dev.dxilkit.tablegen.Def} and its
 * fields. Parses share no state, so any number can run at once.
 */
package dev.dxilkit.tablegen;
