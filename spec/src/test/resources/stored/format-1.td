// A specification as users write it in format 1, with each class, trait and field that the manual lists.
// Later releases must read it as format-1.json describes it, so neither file may change.
include "schema.td"

defm "" : OpClasses<["blend", "fetch", "convert"]>;
def fence : DXILOpClass<"Fence">;

def PairTy : StructType<"pair", "dx.types.pair", [Int32Ty, Int32Ty]>;
def BlendMode : OperandEnum<"How to blend", ["Over", "Under"]>;

def int_dx_blend : Intrinsic<[OverloadTy], [OverloadTy, OverloadTy]>;
def int_dx_fetch : Intrinsic<[Int32Ty, Int32Ty], [Int32Ty]>;

let category = "Stored" in {
  def Blend : Op<500, blend, "Blends two colours", OverloadTy, (ins OverloadTy:$a, OverloadTy:$b, BlendMode:$mode)>,
              OverWithVectors<[HalfTy, FloatTy]>, Pure, Since<DXIL1_6>, WhenLinkedSince<DXIL1_3>, Alias<"Mix">,
              LowersFrom<int_dx_blend, [IntrinArgIndex<1>, IntrinArgIndex<0>, IntrinArgEnum<BlendMode, "Under">]>;

  def Fetch : Op<501, fetch, "Reads a pair", PairTy, (ins Int32Ty:$at, Const<Int32Ty>:$step, AtMost<Int8Ty, 3>:$bank)>,
              Reads, OnlyIn<[pixel, compute]>,
              LowersFrom<int_dx_fetch, [IntrinArgIndex<0>, IntrinArgI32<-4>, IntrinArgI8<2>]>;

  def Fence : Op<502, fence, "Orders reads", VoidTy, (ins HandleTy:$resource)>, Has<[NoDuplicate]> {
    let stages = [Stages<DXIL1_0, [all_stages]>, Stages<DXIL1_8, [removed]>];
  }

  def Convert : Op<!add(Experimental, 900), convert, "Converts a thing", OverloadTy, (ins Overload1Ty:$from)>,
                Over<[VectorOfFloatTy, ObjectTy], [[UserStructTy, Int64Ty]]>, Since<DXIL1_10>;
}
