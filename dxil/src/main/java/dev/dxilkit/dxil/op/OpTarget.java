package dev.dxilkit.dxil.op;

import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;

/**
 * Where an op is called.
 *
 * @param nativeLowPrecision whether 16-bit types really have 16 bits, so that a constant-buffer row holds eight
 */
public record OpTarget(DxilVersion version, Stage stage, boolean nativeLowPrecision) {}
