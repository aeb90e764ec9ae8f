class Colour;
def red : Colour;
def blue : Colour;
class Lookup<int n, string s, Colour c> {
  string byNumber = !switch(n, 1: "one", 0b10: "two", 1: "again", "many");
  Colour byString = !switch(s, "r": red, blue);
  list<int> byRecord = !switch(c, red: [1], blue: [], []);
  int onlyDefault = !switch(n, 7);
  int unsetArm = !switch(n, 1: ?, 0);
  int guarded = !switch(n, 0: 0, !div(12, n));
}
def Zero : Lookup<0, "", blue>;
def One : Lookup<1, "r", red>;
def Two : Lookup<2, "b", blue>;
