// Arithmetic, and the bits of numbers.

// A function of one type, component by component.
class Componentwise<string name, HlslComponents type, list<string> parameters, dag call = (Expanded)>
    : HlslFunction<name, Each<type>, !dag(ins, !listsplat(Each<type>, !size(parameters)), parameters), call>;

class OfFloat<string name, dag call = (Expanded)> : Componentwise<name, FloatLike, ["x"], call>;

// A function that gives another type, component by component.
class Mapping<string name, HlslComponents from, HlslComponents to, dag call = (Expanded)>
    : HlslFunction<name, Each<to>, (ins Each<from>:$x), call>;

class Reinterpreting<string name, HlslComponents from, HlslComponents to>
    : Mapping<name, from, to>, ExpandsAs<"reinterpret">;

def Only16Bits       : OnlyAmong<["float16_t", "int16_t", "uint16_t"]>;
def Only32Bits       : OnlyAmong<["float", "half", "int", "uint"]>;
def OnlyDouble       : OnlyAmong<["double"]>;
def Integer16Or32    : Among<["int", "uint", "int16_t", "uint16_t"]>;
def OnlySigned16Or32 : OnlyAmong<["int", "int16_t"]>;
def PackedInt8       : Among<["int8_t4_packed"]>;
def PackedUint8      : Among<["uint8_t4_packed"]>;

let folds = true in {
  def : OfFloat<"sin", (Sin)>;
  def : OfFloat<"cos", (Cos)>;
  def : OfFloat<"tan", (Tan)>;
  def : OfFloat<"asin", (Asin)>;
  def : OfFloat<"acos", (Acos)>;
  def : OfFloat<"atan", (Atan)>;
  def : OfFloat<"sinh", (Hsin)>;
  def : OfFloat<"cosh", (Hcos)>;
  def : OfFloat<"tanh", (Htan)>;
  def : OfFloat<"exp2", (Exp)>;
  def : OfFloat<"log2", (Log)>;
  def : OfFloat<"sqrt", (Sqrt)>;
  def : OfFloat<"rsqrt", (Rsqrt)>;
  def : OfFloat<"frac", (Frc)>;
  def : OfFloat<"round", (Round_ne)>;
  def : OfFloat<"floor", (Round_ni)>;
  def : OfFloat<"ceil", (Round_pi)>;
  def : OfFloat<"trunc", (Round_z)>;
  foreach name = ["degrees", "radians", "exp", "log", "log10"] in
    def : OfFloat<name>;

  def : Componentwise<"saturate", AnyFloat, ["x"], (Saturate)>;
  def : Componentwise<"rcp", AnyFloat, ["x"]>;
  def : Componentwise<"atan2", FloatLike, ["y", "x"]>;
  def : Componentwise<"fmod", FloatLike, ["x", "y"]>;
  def : Componentwise<"ldexp", FloatLike, ["x", "exponent"]>;
  def : Componentwise<"pow", FloatLike, ["x", "y"]>;
  def : Componentwise<"step", FloatLike, ["edge", "x"]>;
  def : Componentwise<"lerp", FloatLike, ["x", "y", "s"]>;
  def : Componentwise<"smoothstep", FloatLike, ["low", "high", "x"]>;
  def : Componentwise<"fma", OnlyDouble, ["a", "b", "c"], (Fma)>;

  def : Componentwise<"abs", AnyNumber, ["x"]>;
  def : Componentwise<"min", AnyNumber, ["a", "b"]>, ByKind<(FMin), (IMin), (UMin)>;
  def : Componentwise<"max", AnyNumber, ["a", "b"]>, ByKind<(FMax), (IMax), (UMax)>;
  def : Componentwise<"mad", AnyNumber, ["a", "b", "c"]>, ByKind<(FMad), (IMad), (UMad)>;
  def : Componentwise<"clamp", AnyNumber, ["x", "low", "high"]>;
  def : Mapping<"sign", AnyNumber, Int>;

  def : Mapping<"isnan", FloatLike, Bool, (IsNaN)>;
  def : Mapping<"isinf", FloatLike, Bool, (IsInf)>;
  def : Mapping<"isfinite", FloatLike, Bool, (IsFinite)>;
  def : Mapping<"isnormal", FloatLike, Bool, (IsNormal)>;

  def : Componentwise<"and", Bool, ["a", "b"]>;
  def : Componentwise<"or", Bool, ["a", "b"]>;
  def : HlslFunction<"all", Bool, (ins Each<AnyScalar>:$x)>;
  def : HlslFunction<"any", Bool, (ins Each<AnyScalar>:$x)>;
  def : HlslFunction<"select", Each<AnyScalar>, (ins Each<Bool>:$condition, Each<AnyScalar>:$a, Each<AnyScalar>:$b)>;

  def : Componentwise<"reversebits", AnyInteger, ["x"], (Bfrev)>;
  def : Mapping<"countbits", AnyInteger, Uint, (Countbits)>;
  def : Mapping<"firstbitlow", AnyInteger, Uint, (FirstbitLo)>;
  def : Mapping<"firstbithigh", AnyInteger, Uint>;
  def : Mapping<"f16tof32", Uint, Float, (LegacyF16ToF32)>;
  def : Mapping<"f32tof16", Float, Uint, (LegacyF32ToF16)>;
  def : Reinterpreting<"asfloat", Only32Bits, Float>;
  def : Reinterpreting<"asint", Only32Bits, Int>;
  def : Reinterpreting<"asuint", Only32Bits, Uint>;
  def : Reinterpreting<"asfloat16", Only16Bits, Half>;
  def : Reinterpreting<"asint16", Only16Bits, Int16>;
  def : Reinterpreting<"asuint16", Only16Bits, Uint16>;
  def : HlslFunction<"asdouble", Each<Double>, (ins Each<Uint>:$low, Each<Uint>:$high), (MakeDouble)>;

  defvar V = Vec<FloatLike>;
  def : HlslFunction<"dot", AnyNumber, (ins Vec<AnyNumber>:$a, Vec<AnyNumber>:$b)>;
  def : HlslFunction<"cross", Vec<FloatLike, 3>, (ins Vec<FloatLike, 3>:$a, Vec<FloatLike, 3>:$b)>;
  def : HlslFunction<"length", FloatLike, (ins V:$x)>;
  def : HlslFunction<"distance", FloatLike, (ins V:$a, V:$b)>;
  def : HlslFunction<"normalize", V, (ins V:$x)>;
  def : HlslFunction<"reflect", V, (ins V:$incident, V:$normal)>;
  def : HlslFunction<"refract", V, (ins V:$incident, V:$normal, FloatLike:$ratio)>;
  def : HlslFunction<"faceforward", V, (ins V:$normal, V:$incident, V:$reference)>;
  def : HlslFunction<"dst", Vec<AnyNumber, 4>, (ins Vec<AnyNumber, 4>:$a, Vec<AnyNumber, 4>:$b)>;
  def : HlslFunction<"lit", Vec<FloatLike, 4>, (ins FloatLike:$nDotL, FloatLike:$nDotH, FloatLike:$power)>;
  def : HlslFunction<"D3DCOLORtoUBYTE4", Vec<Int, 4>, (ins Vec<Float, 4>:$color)>, ExpandsAs<"colorToBytes">;
  def : HlslFunction<"determinant", FloatLike, (ins Mat<FloatLike, SomeRows, SomeRows>:$m)>;
  def : HlslFunction<"transpose", Mat<AnyScalar, SomeColumns, SomeRows>,
                     (ins Mat<AnyScalar, SomeRows, SomeColumns>:$m)>;

  defvar Row = Vec<AnyNumber, SomeColumns>;
  defvar Inner = Vec<AnyNumber, SomeOthers>;
  defvar Whole = Mat<AnyNumber, SomeRows, SomeColumns>;
  defvar Left = Mat<AnyNumber, SomeRows, SomeOthers>;
  defvar Right = Mat<AnyNumber, SomeOthers, SomeColumns>;
  def : HlslFunction<"mul", Each<AnyNumber>, (ins AnyNumber:$a, Each<AnyNumber>:$b)>, ExpandsAs<"scale">;
  def : HlslFunction<"mul", Each<AnyNumber>, (ins Each<AnyNumber>:$a, AnyNumber:$b)>, ExpandsAs<"scale">;
  def : HlslFunction<"mul", AnyNumber, (ins Inner:$a, Inner:$b)>, ExpandsAs<"dot">;
  def : HlslFunction<"mul", Row, (ins Inner:$a, Right:$b)>;
  def : HlslFunction<"mul", Vec<AnyNumber, SomeRows>, (ins Left:$a, Inner:$b)>;
  def : HlslFunction<"mul", Whole, (ins Left:$a, Right:$b)>;
}

def : HlslFunction<"asuint", Void, (ins Each<Double>:$x, Out<Each<Uint>>:$low, Out<Each<Uint>>:$high)>,
      ExpandsAs<"splitDouble">;
def : HlslFunction<"frexp", Each<Float>, (ins Each<Float>:$x, Out<Each<Float>>:$exponent)>;
def : HlslFunction<"modf", Each<FloatLike>, (ins Each<FloatLike>:$x, Out<Each<FloatLike>>:$whole)>;
def : HlslFunction<"sincos", Void, (ins Each<FloatLike>:$x, Out<Each<FloatLike>>:$sine, Out<Each<FloatLike>>:$cosine)>;
def : HlslFunction<"AddUint64", Vec<Uint>, (ins Vec<Uint>:$a, Vec<Uint>:$b)>;
def : HlslFunction<"msad4", Vec<Uint, 4>, (ins Uint:$reference, Vec<Uint, 2>:$source, Vec<Uint, 4>:$sums)>;

def : HlslFunction<"dot2add", Float, (ins Vec<Half, 2>:$a, Vec<Half, 2>:$b, Float:$sum), (Dot2AddHalf $sum, $a, $b)>;
def : HlslFunction<"dot4add_i8packed", Int, (ins Uint:$a, Uint:$b, Int:$sum), (Dot4AddI8Packed $sum, $a, $b)>;
def : HlslFunction<"dot4add_u8packed", Uint, (ins Uint:$a, Uint:$b, Uint:$sum), (Dot4AddU8Packed $sum, $a, $b)>;

def : HlslFunction<"unpack_u8u16", Vec<Uint16, 4>, (ins PackedUint8:$bytes), (Unpack4x8 "Unsigned", $bytes)>;
def : HlslFunction<"unpack_u8u32", Vec<Uint, 4>, (ins PackedUint8:$bytes), (Unpack4x8 "Unsigned", $bytes)>;
def : HlslFunction<"unpack_s8s16", Vec<Int16, 4>, (ins PackedInt8:$bytes), (Unpack4x8 "Signed", $bytes)>;
def : HlslFunction<"unpack_s8s32", Vec<Int, 4>, (ins PackedInt8:$bytes), (Unpack4x8 "Signed", $bytes)>;
def : HlslFunction<"pack_u8", PackedUint8, (ins Vec<Integer16Or32, 4>:$x), (Pack4x8 "Truncate", $x)>;
def : HlslFunction<"pack_s8", PackedInt8, (ins Vec<Integer16Or32, 4>:$x), (Pack4x8 "Truncate", $x)>;
def : HlslFunction<"pack_clamp_u8", PackedUint8, (ins Vec<OnlySigned16Or32, 4>:$x), (Pack4x8 "ClampUnsigned", $x)>;
def : HlslFunction<"pack_clamp_s8", PackedInt8, (ins Vec<OnlySigned16Or32, 4>:$x), (Pack4x8 "ClampSigned", $x)>;
