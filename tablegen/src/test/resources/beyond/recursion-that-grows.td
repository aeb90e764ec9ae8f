// Past its guard, this recursion would reach the limit on lists long before the limit on depth.
class Doubled<list<int> items> {
  bit done = !ge(!size(items), 4);
  list<int> value = !if(done, items, Doubled<items # items>.value);
}
def Four : Doubled<[7]>;
// And this one would fail its assertion.
class Down<int n> {
  assert !ge(n, 0), "negative";
  bit done = !eq(n, 0);
  int value = !cond(done: 0, true: !add(n, Down<!sub(n, 1)>.value));
}
multiclass Sums<int n> {
  def _sum : Down<n>;
}
defm Three : Sums<2>;
