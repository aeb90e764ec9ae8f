/**
 * What the evaluator works on: types, names, expression nodes, and the records and classes that hold them. Nodes are
 * immutable and shared. Text is held as Latin-1 strings with one character for each byte of the source, because
 * TableGen's strings are bytes.
 */
package dev.dxilkit.tablegen.model;
