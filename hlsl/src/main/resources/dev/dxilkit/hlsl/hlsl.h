// dxilkit's hlsl.h: HLSL's types and intrinsic functions, for a clang that ships without them.
#pragma once

#include "dxilkit-types.h"
#include "dxilkit-shapes.h"
#include "dxilkit-intrinsics.h"
