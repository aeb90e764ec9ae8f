/**
 * The grammar. TableGen has no syntax tree: what a name means depends on the records made so far, so each construct is
 * checked and evaluated as it is read.
 */
package dev.dxilkit.tablegen.parse;
