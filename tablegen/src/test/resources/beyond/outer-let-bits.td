class Word {
  bits<8> value = 0;
}
let value{7-4} = 0xA in
def Braces : Word;
let value<7-4> = 0xA in
def Angles : Word;
let value{0...2} = 0b100, value{7} = 1 in {
  def Several : Word;
}
