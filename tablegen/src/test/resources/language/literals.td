// Every kind of token. /* Not a block comment here.
/* Block comments /* nest */ like this. */
def 4wheels;
def op;
def Numbers {
  int decimal = 42;
  int signed = +7;
  int negative = -9223372036854775808;
  int hexadecimal = 0xfF;
  int wraps = 0xFFFFFFFFFFFFFFFF;
  int binary = 0b0110;
  bit yes = true;
  bit no = false;
  int unset = ?;
  int omitted;
}
def Strings {
  string escapes = "tab\t, line\n, \"double\", \'single\', back\\slash";
  string joined = "one " "piece";
  string wide = "größe";
  int bytes = !size(wide);
  code block = [{ if (x) { return a[0]; } }];
  string spreads = "call" # [{()}];
  code plain = "not code";
}
def Collections {
  bits<4> row = {1, 0, ?, true};
  bits<5> spliced = {0b10, {1, 1}, 0};
  bits<0> none = {};
  list<int> trailing = [1, 2,];
  list<list<string>> nested = [["a"], []];
  list<int> typed = []<int>;
  list<bit> converted = [0, 1];
  dag tree = (op:$root 1:$a, "s", $onlyName, (op ?, [4wheels]), 0b11);
  dag headless = (? 1);
}
