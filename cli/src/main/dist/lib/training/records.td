// A made-up processor, described as LLVM describes its targets. The start-up cache learns from it which parts of the
// evaluator a large file keeps busy, so that the JVM compiles those first.
#ifndef TRAINING_TD
#define TRAINING_TD

class Operator;
foreach name = ["ins", "outs", "set", "plus", "times", "load"] in
  def name : Operator;

class ValueType<int size, int count> {
  int Size = !mul(size, count);
  int Count = count;
  bit IsVector = !gt(count, 1);
  string Suffix = !if(IsVector, "v" # count, "") # "i" # size;
}

class Register<string name, bits<16> number> {
  string AsmName = !tolower(name);
  bits<16> Encoding = number;
}

defset list<ValueType> Types = {
  foreach size = [8, 16, 32, 64] in
    foreach count = [1, 2, 4, 8] in
      def v # count # i # size : ValueType<size, count>;
}

foreach i = 0...255 in
  def R # i : Register<"R" # i, i>;

class Profile<list<ValueType> types> {
  ValueType Result = !head(types);
  list<ValueType> Sources = !tail(types);
  int Width = !foldl(0, Sources, sum, type, !add(sum, type.Size));
  dag Ins = !con((ins Result:$old), !dag(ins, Sources, !foreach(i, !range(Sources), "src" # i)));
  string Text = !interleave(!foreach(type, !filter(source, types, source.IsVector), type.Suffix), ".");
  bits<2> Cost = !cond(!le(Width, 64): 0, !and(!le(Width, 256), !not(Result.IsVector)): 1, true: 2);
}

class Instruction<string text, bits<8> opcode, Profile profile> {
  string Name = NAME;
  string AsmString = !subst("..", ".", !strconcat(text, ".", profile.Text, "\t$dst"));
  dag OutOperands = (outs profile.Result:$dst);
  dag InOperands = profile.Ins;
  list<dag> Pattern = [];
  list<Register> Uses = [];
  bit mayLoad = false;
  bits<2> Cost = profile.Cost;
  bits<64> Flags = 0;
  let Flags{7-0} = opcode;
  let Flags{9...8} = Cost;
  let Flags{10} = mayLoad;
  assert !ne(text, ""), "an instruction needs a text";
}

class Encoded<bits<3> form> {
  field bits<32> Word;
  bits<5> dst;
  let Word{31-29} = form;
  let Word{4-0} = dst;
  let Word{6-5} = {0, !eq(form, 0b001)};
}

class Rewrite<dag from, dag to> {
  dag From = from;
  list<dag> To = [to];
}

multiclass Forms<string text, int opcode, Operator operator, list<ValueType> types> {
  defvar profile = Profile<types>;
  defvar type = types[0];
  def rr : Instruction<text, opcode, profile>, Encoded<0b000> {
    let Pattern = [(set type:$dst, (operator type:$src0, type:$src1))];
  }
  let mayLoad = true, Uses = !listconcat([R0], !listsplat(R1, 2)) in
  def rm : Instruction<text, !or(opcode, !shl(1, 7)), profile>, Encoded<1>;
  if !and(!isa<ValueType>(type), !not(!empty(text))) then
    def : Rewrite<(operator type:$a, (load type:$b)), (!cast<Instruction>(NAME # "rm") type:$a, type:$b)>;
}

multiclass AllTypes<string text, int opcode, Operator operator> {
  foreach type = Types in
    defm _ # !toupper(type.Suffix) : Forms<text, opcode, operator, [type, type, Types[!and(opcode, 15)]]>;
}

foreach i = 0...119 in
  defm OP # i : AllTypes<"op" # i, i, !if(!and(i, 1), plus, times)>;

def Summary {
  int Loads = !size(!instances<Instruction>("^OP1_.*rm$"));
  code Note = [{ return true; }];
}

#endif
