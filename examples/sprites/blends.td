class Blend<string source, string destination> {
  string Source = source;
  string Destination = destination;
}

def Opaque : Blend<"ONE", "ZERO">;
def Additive : Blend<"ONE", "ONE">;
