defvar width = 4;
class Unit;
def alu : Unit;
class Instruction<string text, bits<2> opcode = 0> {
  string assembly = text;
  bits<2> rd;
  bit flag;
  field bits<5> word = {opcode, rd, flag};
  field int open = !add(flag, 1);
  list<Unit> units = [alu];
  dag operands = (alu:$top 1:$a, ?, "s");
}
class Wide : Instruction<"wide", 3> {
  let units = [];
}
multiclass Inner {
  def _i : Instruction<"quote \" slash \\ tab \t line \n é">;
}
multiclass Outer {
  defm _o : Inner;
}
defm X : Outer;
def : Wide {
  let assembly = [{code}];
}
