class Pair<int a, int b> {
  int sum = !add(a, b, 1);
  int difference = !sub(a, b);
  int product = !mul(a, b, 2);
  int quotient = !div(a, b);
  int both = !and(a, b);
  int either = !or(a, b);
  int one = !xor(a, b);
  int left = !shl(a, b);
  int arithmetic = !sra(a, b);
  int logical = !srl(a, b);
  int log = !logtwo(b);
  bit zero = !not(a);
  list<bit> order = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, b), !gt(a, b), !ge(a, b)];
}
def Positive : Pair<13, 5>;
def Negative : Pair<-13, 2>;
def Overflow : Pair<0x7FFFFFFFFFFFFFFF, 63>;
def Mixed {
  bit bitsAndInt = !eq(0b101, 5);
  bit strings = !lt("B", "a");
  bit records = !ne(Positive, Negative);
  int ofBits = !add({1, 0}, true);
}
// The left operand alone can decide.
class Guard<int index> {
  list<int> table = [7];
  int all = !and(!lt(index, 1), table[index]);
  int any = !or(-1, table[index]);
}
def PastTheEnd : Guard<3>;
