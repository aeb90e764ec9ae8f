class Later;
class Holder {
  Later held = ?;
}
class Later {
  int size = 4;
}
class Base<int n = 1, int twice = !mul(n, 2), string label = NAME> {
  int count = n;
  int doubled = twice;
  string title = label;
  // Fields bind last, so this sees a let.
  int next = !add(count, 1);
}
class Left : Base<10>;
class Extra {
  field int first = 0;
  int count = 99;
}
def Defaults : Base;
def Empty : Base<>;
def Named : Base<label = "x", n = 3>;
def Overridden : Left {
  let count = 20;
}
def LaterParentWins : Left, Extra;
def Redeclared : Left {
  int count;
  let next = 0;
}
class Right : Base<30>;
def Diamond : Left, Right;
deftype Row = bits<2>;
deftype Rows = list<Row>;
class Local<int n> {
  defvar square = !mul(n, n);
  Rows rows = [n, square];
}
def Aliased : Local<1>;
def Itself : Later {
  Later self = Itself;
}
def Reader {
  int through = Overridden.next;
}
