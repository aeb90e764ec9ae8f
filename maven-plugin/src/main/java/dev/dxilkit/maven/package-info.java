/** Maven goals that run {@code dxilkit tblgen} and {@code dxilkit compile} on whatever is out of date. */
@NullMarked
package dev.dxilkit.maven;

import org.jspecify.annotations.NullMarked;
