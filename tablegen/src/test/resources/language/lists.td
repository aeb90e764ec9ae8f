class Operators<list<int> items> {
  list<int> joined = !listconcat(items, [9], items);
  list<int> pasted = items # [9];
  list<list<int>> repeated = !listsplat(items, 2);
  list<int> flat = !listflatten(repeated);
  list<int> alreadyFlat = !listflatten(items);
  list<int> without = !listremove(items, [1, 7]);
  int first = !head(items);
  list<int> rest = !tail(items);
  int size = !size(items);
  bit blank = !empty(items);
  list<int> indices = !range(items);
  list<string> mapped = !foreach(item, items, "n" # item);
  list<int> odd = !filter(item, items, !and(item, 1));
  int total = !foldl(0, items, sum, item, !add(sum, item));
  list<list<int>> table = !foreach(row, items, !foreach(column, [1, 10], !mul(row, column)));
}
def Three : Operators<[3, 1, 4]>;
class Slices<list<string> items, int at> {
  string element = items[at];
  list<string> single = items[at,];
  list<string> rising = items[1...2];
  list<string> falling = items[at...0];
  list<string> hyphen = items[0-1];
  list<string> mixed = items[3, 0...1, at];
  list<string> byList = items[[at, at]];
}
def Letters : Slices<["a", "b", "c", "d"], 2>;
def Ranges {
  list<int> upTo = !range(3);
  list<int> between = !range(2, 5);
  list<int> down = !range(9, 0, -4);
  list<int> backwards = !range(5, 2);
}
