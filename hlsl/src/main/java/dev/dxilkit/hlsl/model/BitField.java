package dev.dxilkit.hlsl.model;

/** Some bits of a field, counted from the lowest. Padding is left out. */
public record BitField(String name, HlslType type, int offset, int width) {}
