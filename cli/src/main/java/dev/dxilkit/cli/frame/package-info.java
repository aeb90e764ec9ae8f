/** What all commands share: options, inputs, outputs, batches, the terminal and exit statuses. */
package dev.dxilkit.cli.frame;
