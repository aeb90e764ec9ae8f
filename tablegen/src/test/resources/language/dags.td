class Operator;
def plus : Operator;
def minus : Operator;
def r0;
def r1;
class Parts<dag tree> {
  dag joined = !con(tree, (plus 9:$z), (? r1));
  Operator operator = !getdagop<Operator>(tree);
  string operatorName = !getdagopname(tree);
  int byIndex = !getdagarg<int>(tree, 0);
  dag byName = !getdagarg<dag>(tree, "inner");
  string wrongType = !getdagarg<string>(tree, 0);
  string name = !getdagname(tree, 1);
  dag newOperator = !setdagop(tree, minus);
  dag newOperatorName = !setdagopname(tree, "other");
  dag newArgument = !setdagarg(tree, "x", "text");
  dag newName = !setdagname(tree, 0, "y");
  dag noName = !setdagname(tree, "x", ?);
  dag mapped = !foreach(part, !setdagarg(tree, 0, r1), !subst(r0, r1, !subst(plus, minus, part)));
  int size = !size(tree);
}
def Tree : Parts<(plus:$top 1:$x, (plus r0):$inner)>;
def Built {
  dag both = !dag(plus, [1, 2], ["a", ?]);
  dag onlyNames = !dag(plus, ?, ["a"]);
  dag onlyArguments = !dag(plus, [r0, r1], ?);
  bit blank = !empty((plus));
}
