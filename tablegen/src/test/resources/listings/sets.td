class Set<dag members> {
  dag Elements = members;
}
foreach operator = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave", "sequence"] in
  def operator;
foreach i = 0...11 in
  def r # i;
def Low : Set<(sequence "r%u", 0, 5)>;
def Falling : Set<(sequence "r%u", 11, 5, 3)>;
def Union : Set<(add r7, Low, [r7, r8])>;
def Difference : Set<(sub Low, r1, r3)>;
def Intersection : Set<(and Low, Falling)>;
def Shifted : Set<(shl Low, 4)>;
def Truncated : Set<(trunc Low, 2)>;
def Left : Set<(rotl Low, 7)>;
def Right : Set<(rotr Low, 1)>;
def Thinned : Set<(decimate Low, 4)>;
def Woven : Set<(interleave Truncated, Falling)>;
def Empty : Set<(add)>;
