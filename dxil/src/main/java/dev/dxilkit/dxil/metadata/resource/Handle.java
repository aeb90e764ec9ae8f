package dev.dxilkit.dxil.metadata.resource;

import dev.dxilkit.ir.Instruction;
import org.jspecify.annotations.Nullable;

/**
 * What a handle stands for.
 *
 * @param properties those of its annotation, or else of its resource
 * @param resource null for a handle from a heap, and where the declaration cannot be found
 * @param creation the call that made it, under any annotations; null if it came from memory or from a caller
 */
public record Handle(ResourceProperties properties, @Nullable Resource resource, @Nullable Instruction creation) {}
