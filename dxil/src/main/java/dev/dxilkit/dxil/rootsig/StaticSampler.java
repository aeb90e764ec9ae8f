package dev.dxilkit.dxil.rootsig;

/** A sampler whose settings are fixed in the root signature. The enumerations have Direct3D 12's numbers. */
public record StaticSampler(int filter, int addressU, int addressV, int addressW, float mipLodBias, int maxAnisotropy,
    int comparisonFunc, int borderColor, float minLod, float maxLod, int register, int space, int visibility) {}
