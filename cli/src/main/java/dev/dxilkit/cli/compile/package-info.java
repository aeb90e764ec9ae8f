/** What {@code compile} does with an input or a list, and the sources of {@code run} and {@code diff}. */
package dev.dxilkit.cli.compile;
