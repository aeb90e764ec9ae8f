// The type that an intrinsic computes in, given the types of its arguments. One template for each intrinsic then does
// the work of hundreds of overloads. Any other type fails to substitute, which leaves the name to the user's functions.
#pragma once

namespace hlsl {
namespace __dxilkit {

template <bool Condition, typename T> struct Only {};
template <typename T> struct Only<true, T> { using type = T; };
template <bool Condition, typename T = void> using only = typename Only<Condition, T>::type;

template <bool Condition, typename T, typename F> struct Either { using type = F; };
template <typename T, typename F> struct Either<true, T, F> { using type = T; };
template <bool Condition, typename T, typename F> using either = typename Either<Condition, T, F>::type;

template <typename T, typename = void> struct Shape {};
template <typename T> struct Shape<T, only<__is_arithmetic(T)>> {
  using Element = T;
  template <typename E> using With = E;
  static const int count = 1, rows = 0;
};
template <typename T> struct Shape<T, only<__is_enum(T)>> : Shape<__underlying_type(T)> {};
template <typename T, int N> struct Shape<vector<T, N>> {
  using Element = T;
  template <typename E> using With = vector<E, N>;
  static const int count = N, rows = 0;
};
#if __DXILKIT_MATRICES
template <typename T, int R, int C> struct Shape<matrix<T, R, C>> {
  using Element = T;
  template <typename E> using With = matrix<E, R, C>;
  static const int count = R * C, rows = R, columns = C;
};
#endif

template <typename T> using element = typename Shape<T>::Element;
template <typename T, typename E> using with = typename Shape<T>::template With<E>;
template <typename T, typename R> using unless_matrix = only<Shape<T>::rows == 0, R>;
template <typename T, typename R> using if_matrix = only<Shape<T>::rows != 0, R>;

// One element is spread to the other's shape, and of two vectors the longer is cut.
template <typename A, typename B>
using common_shape = either<__is_arithmetic(B) || (Shape<A>::count > 1 && (Shape<B>::count == 1 ||
                                                                           Shape<A>::count <= Shape<B>::count)), A, B>;
// HLSL does not widen 16-bit operands to int, though clang's scalar arithmetic does.
template <typename A, typename B>
using common_element = either<__is_same(A, B) || __is_same(B, bool), A,
                              either<__is_same(A, bool), B, decltype(A() + B())>>;
template <typename A, typename B> using common = with<common_shape<A, B>, common_element<element<A>, element<B>>>;

// clang 22 garbles a bool matrix that is passed to a function or returned from a variable. Converting one works.
template <typename T> static const bool is_bool_matrix = Shape<T>::rows != 0 && __is_same(element<T>, bool);

// What each family of intrinsics converts its arguments to.
template <typename T> using same = with<T, element<T>>;
template <typename T> using boolean = with<T, bool>;
template <typename T> using logical = only<!is_bool_matrix<T>, boolean<T>>;
template <typename T> using signed32 = with<T, int>;
template <typename T> using unsigned32 = with<T, uint>;
template <typename T> using single = with<T, float>;
template <typename T> using number = with<T, either<__is_same(element<T>, bool), int, element<T>>>;
template <typename T> using integer = with<T, either<__is_integral(element<T>), element<number<T>>, uint>>;
template <typename T> using real = with<T, either<__is_floating_point(element<T>), element<T>, float>>;
template <typename T> using half_or_single = with<T, either<__is_same(element<T>, half), half, float>>;

// clang's builtins take no matrices, so a matrix passes through them as one long vector.
template <typename T> using flat = either<Shape<T>::rows == 0, T, vector<element<T>, Shape<T>::count>>;

template <typename T, typename A> unless_matrix<T, T> flatten(A a) { return (T)a; }
template <typename T, typename A> only<Shape<T>::rows != 0 && Shape<A>::rows == 0, flat<T>> flatten(A a) {
  return (flat<T>)a;
}
template <typename T, typename A> if_matrix<A, flat<T>> flatten(A a) {
  static_assert(!is_bool_matrix<A>, "clang cannot pass a bool matrix here; convert it to an int matrix");
  flat<T> v = (flat<T>)0;
  for (int i = 0; i < Shape<T>::count; i++)
    v[i] = (element<T>)a[i / Shape<T>::columns][i % Shape<T>::columns];
  return v;
}

template <typename T> unless_matrix<T, T> restore(flat<T> v) { return v; }
template <typename T> if_matrix<T, T> restore(flat<T> v) {
  number<T> m = (number<T>)0;
  for (int i = 0; i < Shape<T>::count; i++)
    m[i / Shape<T>::columns][i % Shape<T>::columns] = (element<number<T>>)v[i];
  return (T)m;
}

} // namespace __dxilkit
} // namespace hlsl
