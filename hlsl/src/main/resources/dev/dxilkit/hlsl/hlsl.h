// dxilkit's hlsl.h: HLSL's types and intrinsic functions, for a clang that ships without them.
#pragma once

// These name the templates' parameters, and a user may have defined them with -D.
#pragma push_macro("A")
#undef A
#pragma push_macro("B")
#undef B
#pragma push_macro("C")
#undef C
#pragma push_macro("E")
#undef E
#pragma push_macro("F")
#undef F
#pragma push_macro("K")
#undef K
#pragma push_macro("M")
#undef M
#pragma push_macro("N")
#undef N
#pragma push_macro("R")
#undef R
#pragma push_macro("S")
#undef S
#pragma push_macro("T")
#undef T
#pragma push_macro("U")
#undef U
#pragma push_macro("V")
#undef V
#pragma push_macro("W")
#undef W
#pragma push_macro("X")
#undef X

#include "dxilkit-types.h"
#include "dxilkit-shapes.h"
#include "dxilkit-intrinsics.h"

#pragma pop_macro("A")
#pragma pop_macro("B")
#pragma pop_macro("C")
#pragma pop_macro("E")
#pragma pop_macro("F")
#pragma pop_macro("K")
#pragma pop_macro("M")
#pragma pop_macro("N")
#pragma pop_macro("R")
#pragma pop_macro("S")
#pragma pop_macro("T")
#pragma pop_macro("U")
#pragma pop_macro("V")
#pragma pop_macro("W")
#pragma pop_macro("X")
