/** What {@code compile} does with one input, and with a list of them; and the sources of {@code run} and {@code diff}. */
package dev.dxilkit.cli.compile;
