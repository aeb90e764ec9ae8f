def op;
class Base<list<int> start = [2]> {
  list<int> items = start;
  string text = "b";
  code body = [{ one; }];
  dag tree = (op 1:$a);
  list<string> unset = ?;
  list<int> append = [];
}
class Derived<int last> : Base {
  let append items = [last];
  let prepend text = "a";
}
def InBody : Derived<3> {
  let prepend items = [1];
  let append text = "c";
  let append body = [{two; }];
  let prepend tree = (op 0:$z);
  let append unset = ["first"];
}
def NotReserved : Base {
  let append = [1];
  let append append = [2];
}
def ReplacedAfterwards : Derived<3> {
  let items = [];
}
multiclass Two {
  def _plain : Base;
  let append items = [5] in
  def _more : Base<[]>;
}
let append items = [8], text = "whole" in
let prepend items = [0] in
defm Outer : Two;
