class Box<int n = 0> {
  int value = n;
}
class Text<string s> {
  string value = s;
}
class Outer<int n> {
  Box inner = Box<!add(n, 100)>;
}
def Spellings {
  list<Box> boxes = [Box<0>, Box<>, Box<n = 0>, Box<0>];
  list<Text> texts = [Text<"q">, Text<[{q}]>];
}
def ArgumentsFirst {
  Outer outer = Outer<Box<1>.value>;
}
class Arms<bit first> {
  int viaIf = !if(first, 0, Box<!add(first, 10)>.value);
  int viaCond = !cond(first: 0, true: Box<!add(first, 20)>.value);
}
def OnlyCondMakesDeadArms : Arms<true>;
class Unused<int n, Box box = Box<!add(n, 30)>> {
  int value = n;
}
def NoDefaultMade : Unused<1>;
multiclass Nameless<int n> {
  def : Box<n> {
    string own = "x";
  }
}
defm : Nameless<40>;
defm : Nameless<41>;
foreach i = [50, 51] in
  def : Box<i>;
class Factorial<int n> {
  int value = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.value));
}
def Six : Factorial<3>;
