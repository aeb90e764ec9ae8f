// The intrinsics whose vectors an op takes lane by lane: those of textures, and atomics on resources.

#ifndef DXILKIT_TEXTURE_INTRINSICS_TD
#define DXILKIT_TEXTURE_INTRINSICS_TD

include "schema.td"

def location_ty : TypePattern<"float", 0, 4, 32>;

defvar FourMembers = [0, 1, 2, 3];

// Takes a texture, a sampler and a location, and then `more`.
class SampledIntrinsic<DXILOp op, list<IntrinsicType> more, list<IntrinArg> selectors>
    : Intrinsic<[texel_ty], !listconcat([handle_ty, handle_ty, location_ty]<IntrinsicType>, more)>, Whole,
      LowersTo<op, !listconcat([IntrinArgIndex<0>, IntrinArgIndex<1>, IntrinArgLanes<2, 4>]<IntrinArg>, selectors),
               FourMembers>;

// The offset follows `before` in the intrinsic, and comes first in the op.
class SampleIntrinsic<DXILOp op, list<IntrinsicType> before, list<IntrinArg> selectors, list<IntrinsicType> after = []>
    : SampledIntrinsic<op, !listconcat(before, [coordinates_ty]<IntrinsicType>, after),
                       !listconcat([IntrinArgLanes<!add(3, !size(before)), 3>]<IntrinArg>, selectors)>;

// A second intrinsic has the least mip level as its last argument.
multiclass ClampedSamples<DXILOp op, list<IntrinsicType> before = [], list<IntrinArg> selectors = []> {
  def NAME : SampleIntrinsic<op, before, !listconcat(selectors, [IntrinArgUndef]<IntrinArg>)>;
  def NAME#_clamp
      : SampleIntrinsic<op, before, !listconcat(selectors, [IntrinArgIndex<!add(4, !size(before))>]<IntrinArg>),
                        [FloatTy]>;
}

defm int_dx_resource_sample     : ClampedSamples<Sample>;
defm int_dx_resource_samplebias : ClampedSamples<SampleBias, [FloatTy], [IntrinArgIndex<3>]>;
defm int_dx_resource_samplecmp  : ClampedSamples<SampleCmp, [FloatTy], [IntrinArgIndex<3>]>;
defm int_dx_resource_samplegrad
    : ClampedSamples<SampleGrad, [location_ty, location_ty], [IntrinArgLanes<3, 3>, IntrinArgLanes<4, 3>]>;
def int_dx_resource_samplelevel        : SampleIntrinsic<SampleLevel, [FloatTy], [IntrinArgIndex<3>]>;
def int_dx_resource_samplecmplevelzero : SampleIntrinsic<SampleCmpLevelZero, [FloatTy], [IntrinArgIndex<3>]>;

def int_dx_resource_gather
    : SampledIntrinsic<TextureGather, [Int32Ty, coordinates_ty], [IntrinArgLanes<4, 2>, IntrinArgIndex<3>]>;
def int_dx_resource_gather_cmp
    : SampledIntrinsic<TextureGatherCmp, [FloatTy, Int32Ty, coordinates_ty],
                       [IntrinArgLanes<5, 2>, IntrinArgIndex<4>, IntrinArgIndex<3>]>;

class LevelOfDetail<bit clamped>
    : Intrinsic<[FloatTy], [handle_ty, handle_ty, location_ty]>, Whole,
      LowersTo<CalculateLOD, [IntrinArgIndex<0>, IntrinArgIndex<1>, IntrinArgLanes<2, 3>, IntrinArgI1<clamped>]>;

def int_dx_resource_calculate_lod           : LevelOfDetail<true>;
def int_dx_resource_calculate_lod_unclamped : LevelOfDetail<false>;

def int_dx_resource_load_level
    : Intrinsic<[texel_ty], [handle_ty, coordinates_ty, Int32Ty, coordinates_ty]>, Whole,
      LowersTo<TextureLoad, [IntrinArgIndex<0>, IntrinArgIndex<2>, IntrinArgLanes<1, 3>, IntrinArgLanes<3, 3>],
               FourMembers>;

def int_dx_resource_getdimensions_xy
    : Intrinsic<[Int32x2Ty], [handle_ty]>, Whole, LowersTo<GetDimensions, [IntrinArgIndex<0>, IntrinArgI32<0>], [0, 1]>;
def int_dx_resource_getdimensions_levels_xy
    : Intrinsic<[TypePattern<"integer", 3, 3, 32>], [handle_ty, Int32Ty]>, Whole,
      LowersTo<GetDimensions, [], [0, 1, 3]>;

// LLVM says the rest with pointers. These are what the compiler makes of a store or an atomic through one.
def int_dxilkit_texture_store
    : Intrinsic<[], [handle_ty, coordinates_ty, TypePattern<"number", 4>]>, WithEffect,
      LowersTo<TextureStore, [IntrinArgIndex<0>, IntrinArgLanes<1, 3>, IntrinArgLanes<2, 4>, IntrinArgI8<15>]>;
def int_dxilkit_atomicrmw
    : Intrinsic<[OverloadTy], [handle_ty, coordinates_ty, Int32Ty, OverloadTy], integer_ty>, WithEffect,
      LowersTo<AtomicBinOp, [IntrinArgIndex<0>, IntrinArgIndex<2>, IntrinArgLanes<1, 3>, IntrinArgIndex<3>]>;
def int_dxilkit_cmpxchg
    : Intrinsic<[OverloadTy], [handle_ty, coordinates_ty, OverloadTy, OverloadTy], integer_ty>, WithEffect,
      LowersTo<AtomicCompareExchange, [IntrinArgIndex<0>, IntrinArgLanes<1, 3>, IntrinArgIndex<2>, IntrinArgIndex<3>]>;

#endif
