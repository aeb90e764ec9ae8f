class Effect<string title> {
  string Title = title;
  string Container = "shaders/" # !tolower(NAME) # ".dxil";
}

def Grey : Effect<"Shades of grey">;
def Invert : Effect<"Negative">;
