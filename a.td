def op; def o2;
class C<dag d, string s> { string n = !getdagopname(d); dag e = !setdagopname(d, s); dag f = !con(d, (op:$z 1)); dag g = !setdagop(d, o2); }
def A : C<(op:$x 1), "q">;
def B : C<(op 1), "q">;
def D : C<(op:$y 1), ?>;
