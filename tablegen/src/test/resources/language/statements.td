class Register<int n> {
  int number = n;
  string bank = "none";
}
defvar count = 2;
defset list<Register> All = {
  foreach i = 0...1 in
    def R # i : Register<i>;
  defset list<Register> Special = {
    let bank = "outer", number = 7 in {
      def SP : Register<0>;
      let bank = "inner" in
      def PC : Register<0> {
        let number = 8;
      }
    }
  }
}
foreach i = {3-2, 9} in
  foreach half = ["lo", "hi"] in
    if !eq(i, 9) then {
      defvar count = 5;
      def Nine # half : Register<count>;
    } else if !eq(half, "lo") then
      def V # i # half : Register<count>;
foreach never = []<int> in
  def Never;
def Sets {
  list<Register> all = All;
  list<Register> special = Special;
}
assert !eq(!size(All), 4), "four registers";
class Checked<int n> {
  assert !gt(n, 0), "positive";
}
def Passes : Checked<1>;
