class Instruction<string text, int size> {
  string assembly = text;
  int bytes = size;
  bit memory = false;
  string own = NAME;
}
class Tagged {
  bit tagged = true;
}
multiclass Forms<string text, int size = 2> {
  def _rr : Instruction<text # " r, r", size>;
  let memory = true in
  def _rm : Instruction<text # " r, m", !add(size, 4)>;
  def Alias_ # NAME {
    Instruction of = !cast<Instruction>(NAME # "_rr");
  }
}
multiclass Plain<string text> {
  def "" : Instruction<text, 1>;
}
multiclass Sizes<string text, list<int> sizes> : Plain<text> {
  foreach size = sizes in {
    defvar suffix = !mul(size, 8);
    if !gt(size, 1) then
      defm _ # suffix : Forms<text # suffix, size>;
    else
      def _byte : Instruction<text, size>;
  }
}
multiclass OnlyParents : Plain<"nop">;
defm ADD : Sizes<"add", [1, 4]>;
let bytes = 0 in
defm NOP : OnlyParents, Tagged;
defm MOV : Forms<size = 3, text = "mov">, Plain<"mov">;
