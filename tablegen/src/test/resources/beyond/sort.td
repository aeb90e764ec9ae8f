class Fruit<string n, bits<4> p> {
  string name = n;
  bits<4> price = p;
}
def pear : Fruit<"pear", 3>;
def fig : Fruit<"fig", 9>;
def apple : Fruit<"apple", 3>;
class Sorted<list<Fruit> fruit> {
  list<Fruit> byName = !sort(f, fruit, f.name);
  list<Fruit> stableByPrice = !sort(f, fruit, f.price);
}
def Basket : Sorted<[pear, fig, apple]>;
def Empty : Sorted<[]>;
def Plain {
  list<int> signed = !sort(n, [3, -5, 0], n);
  list<int> falling = !sort(n, [1, 3, 2], !sub(0, n));
  list<string> bytewise = !sort(s, ["b", "a10", "B", "a9"], s);
}
