// HLSL's scalar names, each with its vectors and matrices: float3, uint16_t4x4 and so on.
#pragma once

// clang declares matrix<T, R, C> from version 22 on.
#define __DXILKIT_MATRICES (__clang_major__ >= 22)

namespace hlsl {

typedef unsigned int uint, dword, uint32_t;
typedef int int32_t;
typedef long int64_t;
typedef unsigned long uint64_t;
typedef float float32_t;
typedef double float64_t;

#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t, min16int, min12int;
typedef unsigned short uint16_t, min16uint;
typedef half float16_t, min16float, min10float;
#else
// These promise at least their precision, and take 32 bits in a buffer.
typedef int min16int, min12int;
typedef uint min16uint;
typedef float min16float, min10float;
#endif

#if __DXILKIT_MATRICES
#define __ROWS(T, R)                                                                                                   \
  typedef vector<T, R> T##R;                                                                                           \
  typedef matrix<T, R, 1> T##R##x1;                                                                                    \
  typedef matrix<T, R, 2> T##R##x2;                                                                                    \
  typedef matrix<T, R, 3> T##R##x3;                                                                                    \
  typedef matrix<T, R, 4> T##R##x4;
#else
#define __ROWS(T, R) typedef vector<T, R> T##R;
#endif
#define __SHAPES(T) __ROWS(T, 1) __ROWS(T, 2) __ROWS(T, 3) __ROWS(T, 4)

__SHAPES(bool)
__SHAPES(int) __SHAPES(int32_t) __SHAPES(int64_t) __SHAPES(min16int) __SHAPES(min12int)
__SHAPES(uint) __SHAPES(uint32_t) __SHAPES(uint64_t) __SHAPES(min16uint) __SHAPES(dword)
__SHAPES(half) __SHAPES(float) __SHAPES(double) __SHAPES(float32_t) __SHAPES(float64_t)
__SHAPES(min16float) __SHAPES(min10float)
#ifdef __HLSL_ENABLE_16_BIT
__SHAPES(int16_t) __SHAPES(uint16_t) __SHAPES(float16_t)
#endif

#undef __ROWS
#undef __SHAPES

} // namespace hlsl
