// The chosen arm keeps its value, whatever the types of the others and whenever it becomes known.
class Mixed<bit first, bits<2> two> {
  int five = 5;
  bit one = 1;
  bits<9> slices = 0;
  let slices{8...6} = !cond(first: five, true: 0b001);
  let slices{5...3} = !if(first, five, 0b001);
  let slices{2...0} = !switch(first, 1: five, 0b001);
  int widerThanOtherArm = !cond(first: five, true: 0b1);
  int operand = !add(!cond(first: 5, true: 0b1), 1);
  string spelled = !cast<string>(!cond(first: five, true: 0b1));
  bits<4> bitInIf = !if(first, one, 5);
  bits<4> bitsInIf = !if(first, two, 5);
  bits<4> bitInCond = !cond(first: one, true: 5);
  bits<4> bitsInCond = !cond(first: two, true: 5);
  bit single = !cond(first: !sub(five, 5), true: one);
  bits<2> row = {!cond(first: !sub(five, 5), true: one), !if(first, !sub(five, 5), one)};
  list<int> integers = !cond(first: [five], true: [0b1]);
  list<bits<3>> rows = !cond(first: [five], true: [0b001]);
  list<bits<4>> element = [!if(first, two, 5)];
  bits<3> folded = !foldl(0b000, [1, 2], last, item, !cond(first: five, true: last));
}
def First : Mixed<true, 2>;
def Second : Mixed<false, 2>;
def KnownEarly {
  int five = 5;
  bits<3> value = !cond(true: five, true: 0b001);
}
