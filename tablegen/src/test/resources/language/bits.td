class Encoding<bits<6> opcode, bit wide> {
  bits<3> rd;
  bit flag;
  field bits<16> word;
  let word{15...10} = opcode;
  let word{9} = wide;
  let word{8} = flag;
  let word{7-5} = rd;
  let word{0...2} = opcode{5...3};
  let word{4, 3} = 0b10;
  int number = opcode;
  bits<2> ends = opcode{5, 0};
}
def Open : Encoding<0b110001, 0>;
def Closed : Encoding<9, 1> {
  let rd = 6;
  let flag = 0;
  int whole = word;
}
// A bit of an unset argument is '?', but one of an unset field keeps its name.
def UnsetArgument : Encoding<{?, ?, 0, 0, 0, 1}, ?> {
  let number = 0;
}
let word<4...3> = 1 in
def Outer : Encoding<0, 0>;
class Widths<int n> {
  bits<8> narrow = n;
  bits<9> wider = n;
  bits<66> widest = n;
}
def MinusOne : Widths<-1>;
def Big : Widths<200>;
def OfInteger {
  bits<4> nibble = 0xA5{7...4};
  bit single = {1};
  bits<1> row = true;
}
