/** One class for each command. Each turns options into calls of the libraries. */
package dev.dxilkit.cli.commands;
