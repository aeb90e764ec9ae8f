/** Source text, places in it, and diagnostics as data, with their rendering for people. */
package dev.dxilkit.diagnostics;
