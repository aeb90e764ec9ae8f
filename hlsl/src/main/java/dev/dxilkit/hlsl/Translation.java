package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What clang made of one HLSL file.
 *
 * @param command the command that was run
 * @param messages clang's diagnostics, as it printed them
 * @param ir the LLVM IR, or null if clang rejected the file
 * @param dependencies the file and the user's files that it includes
 */
public record Translation(List<String> command, String messages, @Nullable Source ir, List<Path> dependencies) {}
