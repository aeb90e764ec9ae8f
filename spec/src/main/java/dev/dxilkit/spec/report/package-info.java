/** Describes ops to people and to programs: as text for the command line, as Markdown and as JSON. */
package dev.dxilkit.spec.report;
