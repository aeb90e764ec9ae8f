// The classes that HLSL's built-in functions and methods are written with.

#ifndef DXILKIT_HLSL_SCHEMA_TD
#define DXILKIT_HLSL_SCHEMA_TD

//===-- Types -------------------------------------------------------------===//

class HlslComponents;

// The type of a parameter or of a result.
class HlslType {
  HlslComponents Components = ?;
  string Shape = "scalar";
  int RowCount = 1;
  int ColumnCount = 1;
  string Passing = "in";
}

// What the components may be. All the uses of one such record in an overload get the same one: what its arguments have
// in common if that is a member, and otherwise the first member. A strict one converts no argument but a literal.
class HlslComponents<string form, list<string> members = [], bit strict = false> : HlslType {
  let Components = !cast<HlslComponents>(NAME);
  string Form = form;
  list<string> Members = members;
  bit Strict = strict;
}

class Among<list<string> members> : HlslComponents<"number", members>;
class OnlyAmong<list<string> members> : HlslComponents<"number", members, true>;
class AmongObjects<list<string> members> : HlslComponents<"object", members>;

def Bool   : Among<["bool"]>;
def Int16  : Among<["int16_t"]>;
def Uint16 : Among<["uint16_t"]>;
def Int    : Among<["int"]>;
def Uint   : Among<["uint"]>;
def Uint64 : Among<["uint64_t"]>;
def Half   : Among<["float16_t"]>;
def Float  : Among<["float"]>;
def Double : Among<["double"]>;

defvar HlslFloats = ["float", "half", "float16_t", "min16float", "min10float"];
defvar HlslIntegers = ["int", "uint", "int16_t", "uint16_t", "int64_t", "uint64_t"];
defvar HlslNumbers = HlslFloats # ["double"] # HlslIntegers # ["min16int", "min12int", "min16uint"];

def FloatLike    : Among<HlslFloats>;
def AnyFloat     : Among<HlslFloats # ["double"]>;
def AnyInteger   : Among<HlslIntegers>;
def AnyNumber    : Among<HlslNumbers>;
def AnyScalar    : Among<HlslNumbers # ["bool"]>;
def OnlyUnsigned : OnlyAmong<["uint", "uint64_t"]>;

def Void             : HlslComponents<"void">;
def AnyStruct        : HlslComponents<"struct">;
def RayDesc          : HlslComponents<"struct", ["RayDesc"]>;
def Element          : HlslComponents<"element">;            // What the method's object holds.
def ElementComponent : HlslComponents<"element-component">;  // One component of that.
def StatedType       : HlslComponents<"stated">;             // The T of Load<T>: else the argument's type, or uint.

// Sides that are not fixed. All the uses of one in an overload get the least length among their arguments.
defvar SomeRows = -1;
defvar SomeColumns = -2;
defvar SomeOthers = -3;

class HlslShaped<HlslComponents components, string shape, int rows, int columns> : HlslType {
  let Components = components;
  let Shape = shape;
  let RowCount = rows;
  let ColumnCount = columns;
}

// A scalar, a vector or a matrix, worked on component by component. All of an overload get the same shape.
class Each<HlslComponents components> : HlslShaped<components, "each", SomeRows, SomeColumns>;
class Vec<HlslComponents components, int length = SomeColumns> : HlslShaped<components, "vector", 1, length>;
class Mat<HlslComponents components, int rows, int columns> : HlslShaped<components, "matrix", rows, columns>;

class HlslPassed<HlslType type, string how> : HlslShaped<type.Components, type.Shape, type.RowCount, type.ColumnCount> {
  let Passing = how;
}

class Out<HlslType type> : HlslPassed<type, "out">;
class InOut<HlslType type> : HlslPassed<type, "inout">;
class InPlace<HlslType type> : HlslPassed<type, "in-place">;  // Memory itself, as an atomic operation needs it.
class OrUndef<HlslType type> : HlslPassed<type, "or-undef">;  // These three may be left out, from the end.
class OrZero<HlslType type> : HlslPassed<type, "or-zero">;
def MappingStatus : HlslPassed<OnlyUnsigned, "status">;       // Receives the status of the op's read.

//===-- Calls of ops ------------------------------------------------------===//

// A call is a dag such as (Dot2AddHalf $c, $a, $b). `$name` gives that parameter's components, and `$this` the object.
// An integer is a constant, and a string a member of the operand's enum. With no operands, it gives the object and the
// parameters in order. If the op returns a struct, its fields are the result's components.
class HlslOperand<string kind, int width = 1> {
  string Kind = kind;
  int Width = width;
}

class Padded<int width> : HlslOperand<"argument", width>;  // Padded<4>:$name fills up with undef.
class OnePerComponent<int width> : HlslOperand<"argument-per-component", width>;  // The next parameter for each.
def ThisRow : HlslOperand<"row">;                          // Of the result's component. The op is called for each.
def ThisColumn : HlslOperand<"column">;
def Signedness : HlslOperand<"signedness">;                // 1 if the components are unsigned, else 0.

// Stands for an op where the compiler has code of its own.
def Expanded;

//===-- Functions ---------------------------------------------------------===//

// One overload. Of those with one name, the first that takes the arguments is chosen.
class HlslFunction<string name, HlslType returns, dag takes = (ins), dag call = (Expanded)> {
  string Name = name;
  HlslType Result = returns;
  dag Parameters = takes;
  list<string> objects = [];
  list<dag> calls = [call];
  // The name of the compiler's code, where there is no op.
  string expansion = name;
  // Whether constant arguments give a constant, so that literals give a literal.
  bit folds = false;
  // Whether the result depends on which lanes of the wave are active.
  bit seesActiveLanes = false;
  // Why no shader may call it.
  string refusal = "";
}

class HlslMethod<list<string> owners, string name, HlslType returns, dag takes = (ins), dag call = (Expanded)>
    : HlslFunction<name, returns, takes, call> {
  let objects = owners;
}

// The op depends on the components.
class ByKind<dag floating, dag signed, dag unsigned> {
  list<dag> calls = [floating, signed, unsigned];
}

// Shares the compiler's code with other functions.
class ExpandsAs<string name> {
  string expansion = name;
}

// Takes any arguments, and is an error if an entry point reaches it.
class Refused<string reason> {
  string refusal = reason;
}

class NotYetReleased : Refused<"belongs to the experimental shader model 6.10">;

#endif
