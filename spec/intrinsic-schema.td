// The classes that LLVM intrinsics are declared with.

#ifndef DXILKIT_INTRINSIC_SCHEMA_TD
#define DXILKIT_INTRINSIC_SCHEMA_TD

include "types.td"

//===-- Patterns of types -------------------------------------------------===//

// `element` is "integer", "float", "number", "pointer", "handle", "any", or "overload" for that of the overload. A
// width of 0 is any. Lanes count 0 for a scalar, and -1 for the shape of the overload.
class TypePattern<string element, int leastLanes = 0, int mostLanes = leastLanes, int width = 0> : IntrinsicType {
  string Element = element;
  int LeastLanes = leastLanes;
  int MostLanes = mostLanes;
  int Width = width;
  bit IsConstant = false;
}

defvar AnyLanes = 0x7fffffff;

def any_ty          : TypePattern<"any", 0, AnyLanes>;
def integers_ty     : TypePattern<"integer", 0, AnyLanes>;
def floats_ty       : TypePattern<"float", 0, AnyLanes>;
def numbers_ty      : TypePattern<"number", 0, AnyLanes>;
def int_vector_ty   : TypePattern<"integer", 1, AnyLanes>;
def float_vector_ty : TypePattern<"float", 1, AnyLanes>;
def vector_ty       : TypePattern<"number", 1, AnyLanes>;
def integer_ty      : TypePattern<"integer">;
def pointer_ty      : TypePattern<"pointer">;
def handle_ty       : TypePattern<"handle">;
// Integers of any width in the overload's shape, and a vector of any length with the overload's elements.
def integer_per_lane_ty : TypePattern<"integer", -1>;
def overload_vector_ty  : TypePattern<"overload", 1, AnyLanes>;
def float_per_lane_ty   : TypePattern<"float", -1, -1, 32>;
def double_per_lane_ty  : TypePattern<"float", -1, -1, 64>;
// What one op moves: a number, or a vector of up to four.
def texel_ty        : TypePattern<"number", 0, 4>;
def coordinates_ty  : TypePattern<"integer", 0, 3, 32>;

def constant_ty : TypePattern<"integer"> {
  let IsConstant = true;
}

//===-- Intrinsics --------------------------------------------------------===//

// Several results form an anonymous struct. OverloadTy is one type throughout, which must fit `over`.
class Signature<list<IntrinsicType> results, list<IntrinsicType> parameters = [], IntrinsicType over = any_ty> {
  list<IntrinsicType> RetTypes = results;
  list<IntrinsicType> ParamTypes = parameters;
  IntrinsicType OverloadPattern = over;
}

// `int_dx_thread_id` is @llvm.dx.thread.id, unless LLVMName says otherwise. A field that stays unset follows the op.
class Intrinsic<list<IntrinsicType> results, list<IntrinsicType> parameters = [], IntrinsicType over = any_ty>
    : Signature<results, parameters, over> {
  string LLVMName = "";
  list<Signature> OtherSignatures = [];
  // Whether a call must stay when nothing uses its result.
  bit HasEffect = ?;
  // Whether a call on vectors is one call for each lane.
  bit IsLanewise = ?;
}

// The signatures that other releases of LLVM give it.
class OrAs<list<Signature> signatures> {
  list<Signature> OtherSignatures = signatures;
}

class Behaves<bit hasEffect, bit lanewise> {
  bit HasEffect = hasEffect;
  bit IsLanewise = lanewise;
}

// Without an effect and lane by lane; without an effect, on whole values; and with an effect.
class Lanewise   : Behaves<false, true>;
class Whole      : Behaves<false, false>;
class WithEffect : Behaves<true, false>;

#endif
