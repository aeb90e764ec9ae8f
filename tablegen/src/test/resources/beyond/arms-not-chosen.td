// A mistake counts only in the arm that is chosen.
class Positive<int n> {
  assert !gt(n, 0), "not positive";
  int value = n;
}
class Safe<int n, list<int> items> {
  int quotient = !cond(!eq(n, 0): 0, true: !div(12, n));
  int log = !cond(!le(n, 0): -1, true: !logtwo(n));
  int shifted = !cond(!eq(n, 0): 0, true: !shl(1, !sub(n, 1)));
  int first = !cond(!empty(items): -1, true: !head(items));
  int laterCondition = !cond(!eq(n, 0): 0, !gt(!div(8, n), 1): 1, true: 2);
  int nested = !cond(!eq(n, 0): 0, true: !cond(!gt(n, 0): 1));
  int asserted = !cond(!eq(n, 0): 0, true: Positive<n>.value);
  bit known = !eq(n, 0);
  int throughField = !if(known, 0, !div(12, n));
}
def Zero : Safe<0, []>;
def Four : Safe<4, [7]>;
def Constant {
  int value = !cond(true: 1, true: !div(1, 0));
}
