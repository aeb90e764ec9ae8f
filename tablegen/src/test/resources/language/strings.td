def Token;
class Words<string text> {
  string joined = !strconcat(text, "-", text);
  string pasted = text # 12 # Token # unknown;
  string upper = !toupper(text);
  string lower = !tolower(text);
  string middle = !substr(text, 1, 3);
  string rest = !substr(text, 2);
  int found = !find(text, "a");
  int foundLater = !find(text, "a", 2);
  int missing = !find(text, "?");
  string replaced = !subst("a", "aa", text);
  bit blank = !empty(text);
}
def Plain : Words<"BaNana">;
def Code : Words<[{a+b}]>;
def Accented {
  string onlyAscii = !toupper("é-e");
}
def Spelled {
  string names = !interleave(["a", "b"], ", ");
  string numbers = !interleave([1, -2], "");
  string rows = !interleave([0b01, 0b11], "+");
  string nothing = !interleave([]<string>, ",");
  string ofNumber = !cast<string>(0b110);
  string ofRecord = !cast<string>(Token);
}
def Shown {
  string value = !repr([(Token "x":$n)]);
  string record = !repr(Accented);
}
