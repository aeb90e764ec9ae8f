// HLSL's intrinsic functions. Those whose builtin this clang lacks are left out, and stay undeclared.
#pragma once

namespace hlsl {
namespace __dxilkit {

// Each of these converts the arguments to the family `In`, names them x, y and z, and returns the expression as the
// family `Out`. T is the type of x, and E that of its elements.
#define __BODY(Out, arguments, ...)                                                                                    \
  {                                                                                                                    \
    using T = flat<S>;                                                                                                 \
    using E = element<S>;                                                                                              \
    T arguments;                                                                                                       \
    return restore<Out<S>>((flat<Out<S>>)(__VA_ARGS__));                                                               \
  }
#define __X x = flatten<S>(a)
#define __XY __X, y = flatten<S>(b)
#define __XYZ __XY, z = flatten<S>(c)
#define __UNARY(Out, name, In, ...)                                                                                    \
  template <typename A, typename S = In<A>> Out<S> name(A a) __BODY(Out, __X, __VA_ARGS__)
#define __BINARY(Out, name, In, ...)                                                                                   \
  template <typename A, typename B, typename S = In<common<A, B>>>                                                     \
  Out<S> name(A a, B b) __BODY(Out, __XY, __VA_ARGS__)
#define __TERNARY(Out, name, In, ...)                                                                                  \
  template <typename A, typename B, typename C, typename S = In<common<common<A, B>, C>>>                              \
  Out<S> name(A a, B b, C c) __BODY(Out, __XYZ, __VA_ARGS__)
#define __FLOAT(name, builtin) __UNARY(same, name, half_or_single, __builtin_##builtin(x))

template <typename T> using one_bool = with<element<T>, bool>;
template <typename T> using doubles = with<T, double>;

// These builtins are variadic, and a direct call would widen a float to a double and a short to an int.
#define __TYPED(builtin) template <typename T> __attribute__((clang_builtin_alias(__builtin_hlsl_##builtin)))
__TYPED(all) bool raw_all(T);
__TYPED(any) bool raw_any(T);
__TYPED(and) T raw_and(T, T);
__TYPED(or) T raw_or(T, T);
__TYPED(select) T raw_select(boolean<T>, T, T);
__TYPED(step) T raw_step(T, T);
__TYPED(elementwise_sign) signed32<T> raw_sign(T);
__TYPED(elementwise_isinf) boolean<T> raw_isinf(T);
__TYPED(elementwise_firstbitlow) unsigned32<T> raw_firstbitlow(T);
__TYPED(elementwise_firstbithigh) unsigned32<T> raw_firstbithigh(T);
__TYPED(elementwise_splitdouble) void raw_splitdouble(T, out unsigned32<T>, out unsigned32<T>);
__TYPED(wave_active_sum) T raw_wave_active_sum(T);
__TYPED(wave_active_max) T raw_wave_active_max(T);
__TYPED(wave_read_lane_at) T raw_wave_read_lane_at(T, uint);
#if __has_builtin(__builtin_hlsl_elementwise_isnan)
__TYPED(elementwise_isnan) boolean<T> raw_isnan(T);
#endif
#if __has_builtin(__builtin_hlsl_wave_active_min)
__TYPED(wave_active_min) T raw_wave_active_min(T);
#endif

template <typename T> only<__is_unsigned(element<T>), T> magnitude(T x) { return x; }
template <typename T> only<!__is_unsigned(element<T>), T> magnitude(T x) { return __builtin_elementwise_abs(x); }

// DXIL's dot products take two to four elements, none of them a double.
template <typename T> using has_dot_op =
    only<(Shape<T>::count >= 2 && Shape<T>::count <= 4 && !__is_same(element<T>, double)), element<T>>;
template <typename T> has_dot_op<T> sum_of_products(T x, T y, int) { return __builtin_hlsl_dot(x, y); }
template <typename T> element<T> sum_of_products(T x, T y, float) {
  vector<element<T>, Shape<T>::count> products = (vector<element<T>, Shape<T>::count>)(x * y);
  element<T> sum = products[0];
  for (int i = 1; i < Shape<T>::count; i++)
    sum += products[i];
  return sum;
}

// DXIL counts from the highest bit, and HLSL from the lowest.
template <typename U> U from_lowest(U position, uint bits) {
#if __clang_major__ == 21
  // LLVM 21's own header does not make up for that, so the compiler does for all that clang 21 writes.
  return position;
#else
  return raw_select((boolean<U>)(position == (U)~0u), position, (U)(bits - 1) - position);
#endif
}

// The intrinsics see the helpers above. Only they are made visible to users, at the end of this file.
namespace intrinsics {

// Logic
__UNARY(one_bool, all, logical, raw_all(x))
__UNARY(one_bool, any, logical, raw_any(x))
__BINARY(same, and, logical, raw_and(x, y))
__BINARY(same, or, logical, raw_or(x, y))

#if __DXILKIT_MATRICES
// Bool matrices arrive here, converted by the caller.
#define __LOGIC(R, C)                                                                                                  \
  template <typename T = bool> T all(int##R##x##C a) { return raw_all(flatten<matrix<T, R, C>>(a)); }                  \
  template <typename T = bool> T any(int##R##x##C a) { return raw_any(flatten<matrix<T, R, C>>(a)); }                  \
  template <typename S = bool##R##x##C> S and(int##R##x##C a, int##R##x##C b) {                                        \
    return restore<S>(raw_and(flatten<S>(a), flatten<S>(b)));                                                          \
  }                                                                                                                    \
  template <typename S = bool##R##x##C> S or(int##R##x##C a, int##R##x##C b) {                                         \
    return restore<S>(raw_or(flatten<S>(a), flatten<S>(b)));                                                           \
  }
#define __LOGIC_ROWS(R) __LOGIC(R, 1) __LOGIC(R, 2) __LOGIC(R, 3) __LOGIC(R, 4)
__LOGIC_ROWS(1) __LOGIC_ROWS(2) __LOGIC_ROWS(3) __LOGIC_ROWS(4)
#undef __LOGIC
#undef __LOGIC_ROWS
#endif

template <typename A, typename B, typename C, typename V = common<B, C>,
          typename S = with<common_shape<V, A>, element<V>>>
S select(A condition, B b, C c) {
  return restore<S>(raw_select(flatten<boolean<S>>(condition), flatten<S>(b), flatten<S>(c)));
}
template <typename T> only<__is_class(T), T> select(bool condition, T b, T c) {
  if (condition)
    return b;
  return c;
}

// Arithmetic
__UNARY(same, abs, number, magnitude(x))
__UNARY(signed32, sign, number, raw_sign(x))
__UNARY(same, rcp, real, (T)1 / x)
__UNARY(same, saturate, real, __builtin_hlsl_elementwise_saturate(x))
__BINARY(same, min, number, __builtin_elementwise_min(x, y))
__BINARY(same, max, number, __builtin_elementwise_max(x, y))
__TERNARY(same, clamp, number, __builtin_hlsl_elementwise_clamp(x, y, z))
__TERNARY(same, mad, number, __builtin_hlsl_mad(x, y, z))
__TERNARY(same, fma, doubles, __builtin_elementwise_fma(x, y, z))

// Rounding, powers and trigonometry
__FLOAT(ceil, elementwise_ceil) __FLOAT(floor, elementwise_floor) __FLOAT(trunc, elementwise_trunc)
__FLOAT(round, elementwise_roundeven) __FLOAT(frac, hlsl_elementwise_frac)
__FLOAT(sqrt, elementwise_sqrt) __FLOAT(rsqrt, hlsl_elementwise_rsqrt)
__FLOAT(exp, elementwise_exp) __FLOAT(exp2, elementwise_exp2)
__FLOAT(log, elementwise_log) __FLOAT(log2, elementwise_log2) __FLOAT(log10, elementwise_log10)
__FLOAT(sin, elementwise_sin) __FLOAT(cos, elementwise_cos) __FLOAT(tan, elementwise_tan)
__FLOAT(asin, elementwise_asin) __FLOAT(acos, elementwise_acos) __FLOAT(atan, elementwise_atan)
__FLOAT(sinh, elementwise_sinh) __FLOAT(cosh, elementwise_cosh) __FLOAT(tanh, elementwise_tanh)
__FLOAT(degrees, hlsl_elementwise_degrees) __FLOAT(radians, hlsl_elementwise_radians)
__BINARY(same, atan2, half_or_single, __builtin_elementwise_atan2(x, y))
__BINARY(same, pow, half_or_single, __builtin_elementwise_pow(x, y))
__BINARY(same, ldexp, half_or_single, x * exp2(y))
__BINARY(same, fmod, half_or_single, x - y * trunc(x / y))
__BINARY(same, step, half_or_single, raw_step(x, y))
__TERNARY(same, lerp, half_or_single, __builtin_hlsl_lerp(x, y, z))
__TERNARY(same, smoothstep, half_or_single, z = saturate((z - x) / (y - x)), z * z * ((T)3 - (T)2 * z))

template <typename A, typename S, typename C> void sincos(A angle, out S sine, out C cosine) {
  sine = (S)sin(angle);
  cosine = (C)cos(angle);
}
template <typename A, typename W, typename S = half_or_single<A>> S modf(A a, out W whole) {
  whole = (W)trunc(a);
  return (S)a - trunc(a);
}

// Bits
#define __CAST(name, Element)                                                                                          \
  template <typename A, typename S = with<A, Element>>                                                                 \
  only<sizeof(element<A>) == sizeof(Element), S> name(A a) {                                                           \
    flat<same<A>> x = flatten<same<A>>(a);                                                                             \
    return restore<S>(__builtin_bit_cast(flat<S>, x));                                                                 \
  }
__CAST(asfloat, float) __CAST(asint, int) __CAST(asuint, uint)
#ifdef __HLSL_ENABLE_16_BIT
__CAST(asfloat16, half) __CAST(asint16, int16_t) __CAST(asuint16, uint16_t)
#endif
__BINARY(doubles, asdouble, unsigned32, __builtin_hlsl_asdouble(x, y))
template <typename A, typename U> void asuint(A value, out U low, out U high) {
  unsigned32<A> lowBits, highBits;
  raw_splitdouble((doubles<A>)value, lowBits, highBits);
  low = (U)lowBits;
  high = (U)highBits;
}

__UNARY(unsigned32, countbits, integer, __builtin_elementwise_popcount(x))
__UNARY(same, reversebits, integer, __builtin_elementwise_bitreverse(x))
__UNARY(unsigned32, firstbitlow, integer, raw_firstbitlow(x))
__UNARY(unsigned32, firstbithigh, integer, from_lowest(raw_firstbithigh(x), 8 * sizeof(E)))

// Widening a half keeps its class, and DXIL tests halves only from shader model 6.9 on.
__UNARY(boolean, isinf, single, raw_isinf(x))
#if __has_builtin(__builtin_hlsl_elementwise_isnan)
__UNARY(boolean, isnan, single, raw_isnan(x))
#else
__UNARY(boolean, isnan, single, (asuint(x) & 0x7FFFFFFFu) > 0x7F800000u)
#endif
__UNARY(boolean, isfinite, single, (asuint(x) & 0x7FFFFFFFu) < 0x7F800000u)

template <typename A, typename X, typename S = single<A>> unless_matrix<A, S> frexp(A a, out X exponent) {
  unsigned32<S> bits = asuint((S)a);
  boolean<S> zero = (bits & 0x7F800000u) == 0u;
  exponent = (X)select(zero, 0, (signed32<S>)(bits >> 23u & 0xFFu) - 126);
  return select(zero, 0.0f, asfloat((bits & 0x807FFFFFu) | 0x3F000000u));
}

#if __has_builtin(__builtin_hlsl_elementwise_f16tof32)
__UNARY(single, f16tof32, unsigned32, __builtin_hlsl_elementwise_f16tof32(x))
#endif
// Direct3D rounds this conversion toward zero, so a finite float stays finite.
template <typename A, typename U = unsigned32<A>> unless_matrix<A, U> f32tof16(A a) {
  U bits = asuint((single<A>)a), size = bits & 0x7FFFFFFFu;
  U normal = min((size - 0x38000000u) >> 13u, 0x7BFFu);
  U subnormal = ((size & 0x7FFFFFu) | 0x800000u) >> min(126u - (size >> 23u), 31u);
  U special = select(size > 0x7F800000u, 0x7E00u, 0x7C00u);
  return (bits >> 16u & 0x8000u) | select(size >= 0x7F800000u, special, select(size < 0x38800000u, subnormal, normal));
}

inline uint2 AddUint64(uint2 a, uint2 b) { return __builtin_hlsl_adduint64(a, b); }
inline uint4 AddUint64(uint4 a, uint4 b) { return __builtin_hlsl_adduint64(a, b); }
inline int4 D3DCOLORtoUBYTE4(float4 colour) { return (int4)(colour.zyxw * 255.001953f); }

inline uint4 msad4(uint reference, uint2 source, uint4 sums) {
  for (uint i = 0; i < 16; i++) {
    uint at = i / 4 + i % 4, wanted = reference >> 8 * (i % 4) & 0xFF, found = source[at / 4] >> 8 * (at % 4) & 0xFF;
    sums[i / 4] += wanted == 0 ? 0 : max(wanted, found) - min(wanted, found);
  }
  return sums;
}

// Geometry
template <typename T> using scalar = unless_matrix<T, element<T>>;
__BINARY(scalar, dot, number, sum_of_products(x, y, 0))
__UNARY(scalar, length, half_or_single, Shape<T>::count == 1 ? (E)abs(x) : sqrt(dot(x, x)))
__BINARY(scalar, distance, half_or_single, length(x - y))
__UNARY(same, normalize, half_or_single, x * rsqrt(dot(x, x)))
__BINARY(same, reflect, half_or_single, x - (E)2 * dot(x, y) * y)
__TERNARY(same, faceforward, half_or_single, select(dot(y, z) < (E)0, x, -x))

template <typename A, typename B, typename E = element<half_or_single<common<A, B>>>> vector<E, 3> cross(A a, B b) {
  vector<E, 3> x = (vector<E, 3>)a, y = (vector<E, 3>)b;
  return x.yzx * y.zxy - x.zxy * y.yzx;
}
template <typename A, typename B, typename C, typename S = half_or_single<common<A, B>>>
S refract(A ray, B normal, C ratio) {
  element<S> eta = (element<S>)ratio, one = 1, cosine = dot((S)normal, (S)ray);
  element<S> k = one - eta * eta * (one - cosine * cosine);
  return k < 0 ? (S)0 : eta * (S)ray - (eta * cosine + sqrt(k)) * (S)normal;
}
template <typename A, typename B, typename S = vector<element<real<common<A, B>>>, 4>> S dst(A a, B b) {
  return S(1, a.y * b.y, a.z, b.w);
}
template <typename A, typename B, typename C, typename E = element<half_or_single<common<common<A, B>, C>>>>
vector<E, 4> lit(A diffuse, B specular, C power) {
  return vector<E, 4>(1, max((E)diffuse, (E)0), diffuse < 0 || specular < 0 ? (E)0 : pow((E)specular, (E)power), 1);
}

inline float dot2add(half2 a, half2 b, float sum) { return dot((float2)a, (float2)b) + sum; }
inline int dot4add_i8packed(uint a, uint b, int sum) { return __builtin_hlsl_dot4add_i8packed(a, b, sum); }
inline uint dot4add_u8packed(uint a, uint b, uint sum) { return __builtin_hlsl_dot4add_u8packed(a, b, sum); }

// Products
template <typename A, typename B, typename S = common<A, B>> only<__is_arithmetic(A) || __is_arithmetic(B), S>
mul(A a, B b) {
  return restore<S>(flatten<S>(a) * flatten<S>(b));
}
template <typename A, typename B, int N, int M> common<A, B> mul(vector<A, N> a, vector<B, M> b) { return dot(a, b); }

#if __DXILKIT_MATRICES
#define __EACH(i, count) for (int i = 0; i < count; i++)
template <typename A, typename B, int R, int K, int C, typename E = common<A, B>>
matrix<E, R, C> mul(matrix<A, R, K> a, matrix<B, K, C> b) {
  vector<E, R * C> sums = (vector<E, R * C>)0;
  __EACH(r, R) __EACH(c, C) __EACH(k, K) sums[r * C + c] += (E)a[r][k] * (E)b[k][c];
  return restore<matrix<E, R, C>>(sums);
}
template <typename A, typename B, int R, int K, int N, typename E = common<A, B>>
only<(N >= K), vector<E, R>> mul(matrix<A, R, K> a, vector<B, N> b) {
  vector<E, R> sums = (vector<E, R>)0;
  __EACH(r, R) __EACH(k, K) sums[r] += (E)a[r][k] * (E)b[k];
  return sums;
}
template <typename T, int R, int C> matrix<T, C, R> transpose(matrix<T, R, C> m) {
  vector<T, R * C> elements = (vector<T, R * C>)0;
  __EACH(r, R) __EACH(c, C) elements[c * R + r] = m[r][c];
  return restore<matrix<T, C, R>>(elements);
}
template <typename A, typename B, int N, int K, int C, typename E = common<A, B>>
only<(N >= K), vector<E, C>> mul(vector<A, N> a, matrix<B, K, C> b) {
  return mul(transpose(b), a);
}

template <typename T> real<T> determinant(matrix<T, 1, 1> m) { return m[0][0]; }
template <typename T, int N> only<(N > 1), real<T>> determinant(matrix<T, N, N> m) {
  real<T> sum = 0;
  __EACH(skipped, N) {
    vector<T, (N - 1) * (N - 1)> minor = (vector<T, (N - 1) * (N - 1)>)0;
    __EACH(r, N - 1) __EACH(c, N - 1) minor[r * (N - 1) + c] = m[r + 1][c < skipped ? c : c + 1];
    real<T> term = m[0][skipped] * determinant(restore<matrix<T, N - 1, N - 1>>(minor));
    sum += skipped % 2 == 0 ? term : -term;
  }
  return sum;
}
#undef __EACH
#endif

// Derivatives and pixels
#if __has_builtin(__builtin_hlsl_elementwise_ddx_coarse)
__FLOAT(ddx, hlsl_elementwise_ddx_coarse) __FLOAT(ddy, hlsl_elementwise_ddy_coarse)
__FLOAT(ddx_coarse, hlsl_elementwise_ddx_coarse) __FLOAT(ddy_coarse, hlsl_elementwise_ddy_coarse)
__FLOAT(ddx_fine, hlsl_elementwise_ddx_fine) __FLOAT(ddy_fine, hlsl_elementwise_ddy_fine)
__UNARY(same, fwidth, half_or_single, abs(ddx(x)) + abs(ddy(x)))
#endif
template <typename A, typename S = single<A>> void clip(A a) { __builtin_hlsl_elementwise_clip(flatten<S>(a)); }

// Waves, barriers and resources
inline uint WaveGetLaneCount() { return __builtin_hlsl_wave_get_lane_count(); }
inline uint WaveGetLaneIndex() { return __builtin_hlsl_wave_get_lane_index(); }
inline bool WaveIsFirstLane() { return __builtin_hlsl_wave_is_first_lane(); }
inline bool WaveActiveAllTrue(bool x) { return __builtin_hlsl_wave_active_all_true(x); }
inline bool WaveActiveAnyTrue(bool x) { return __builtin_hlsl_wave_active_any_true(x); }
inline uint WaveActiveCountBits(bool x) { return __builtin_hlsl_wave_active_count_bits(x); }
__UNARY(same, WaveActiveSum, number, raw_wave_active_sum(x))
__UNARY(same, WaveActiveMax, number, raw_wave_active_max(x))
#if __has_builtin(__builtin_hlsl_wave_active_min)
__UNARY(same, WaveActiveMin, number, raw_wave_active_min(x))
#endif
template <typename A, typename S = same<A>> S WaveReadLaneAt(A a, uint lane) {
  return restore<S>(raw_wave_read_lane_at(flatten<S>(a), lane));
}
__UNARY(same, WaveReadLaneFirst, same, WaveReadLaneAt(x, ~WaveActiveMax(~WaveGetLaneIndex())))
#if __has_builtin(__builtin_hlsl_wave_active_ballot)
inline uint4 WaveActiveBallot(bool x) { return __builtin_hlsl_wave_active_ballot(x); }
inline uint WavePrefixCountBits(bool x) {
  uint4 below = (uint4)clamp((int4)WaveGetLaneIndex() - int4(0, 32, 64, 96), 0, 32);
  return dot(countbits(WaveActiveBallot(x) & select(below == 32u, ~0u, ((uint4)1 << below) - 1u)), (uint4)1);
}
#endif

inline void GroupMemoryBarrierWithGroupSync() { __builtin_hlsl_group_memory_barrier_with_group_sync(); }
#if __has_builtin(__builtin_hlsl_resource_nonuniformindex)
inline uint NonUniformResourceIndex(uint index) { return __builtin_hlsl_resource_nonuniformindex(index); }
#endif
// clang has already asked DXIL by the time that Load returns a status.
inline bool CheckAccessFullyMapped(uint status) { return status != 0; }

#undef __BODY
#undef __X
#undef __XY
#undef __XYZ
#undef __UNARY
#undef __BINARY
#undef __TERNARY
#undef __FLOAT
#undef __CAST
#undef __TYPED

} // namespace intrinsics
} // namespace __dxilkit

using namespace __dxilkit::intrinsics;

} // namespace hlsl
