/** What is particular to libraries: which functions they export, under what names, and how those are called. */
@NullMarked
package dev.dxilkit.hlsl.entry.library;

import org.jspecify.annotations.NullMarked;
