class Try<string regex, list<string> texts> {
  list<string> matching = !filter(text, texts, !match(text, regex));
}
def Anywhere : Try<"b+", ["abbc", "ac"]>;
def Anchors : Try<"^ab?$", ["a", "ab", "abb", "ab\n", "ca"]>;
def Alternatives : Try<"^(cat|dog)s?$", ["cats", "dog", "cow"]>;
def Counts : Try<"^a{2,3}$", ["a", "aa", "aaaa"]>;
def BraceAsText : Try<"a{x", ["a{x", "ax"]>;
def Classes : Try<"^[[:upper:]_][[:digit:]]+$", ["R12", "_0", "r1"]>;
def BracketFirst : Try<"^[]a-c-]+$", ["]b-", "d"]>;
def Negated : Try<"^[^0-9]*$", ["", "ab", "a1"]>;
def BackslashInBrackets : Try<"[\\d]", ["d", "\\", "7"]>;
def NoJavaEscapes : Try<"\\d\\.", ["d.", "7."]>;
def NoJavaIntersection : Try<"^[a&&b]$", ["&", "a", "c"]>;
def DotTakesLineEnds : Try<"a.b", ["a\nb", "ab"]>;
def WordEdges : Try<"[[:<:]]in[[:>:]]", ["go in now", "inn", "pin"]>;
def Collating : Try<"^[[.-.][=a=]]+$", ["a-", "b", "."]>;
