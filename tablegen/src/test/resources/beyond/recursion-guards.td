// Recursion ends wherever its condition is written.
class ThroughField<int n> {
  bit done = !le(n, 0);
  int value = !if(done, 0, !add(n, ThroughField<!sub(n, 1)>.value));
}
class ThroughCond<int n> {
  int value = !cond(!le(n, 1): 1, true: !mul(n, ThroughCond<!sub(n, 1)>.value));
}
class ThroughSwitch<int n> {
  int value = !switch(n, 0: 0, 1: 1, !add(ThroughSwitch<!sub(n, 1)>.value, ThroughSwitch<!sub(n, 2)>.value));
}
class OverList<list<string> items> {
  bit done = !empty(items);
  string value = !if(done, "", OverList<!tail(items)>.value # !head(items));
}
def Results {
  int sum = ThroughField<3>.value;
  int factorial = ThroughCond<4>.value;
  int fibonacci = ThroughSwitch<6>.value;
  string reversed = OverList<["a", "b", "c"]>.value;
}
