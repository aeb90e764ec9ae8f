// The ops that the compiler's own code calls, so that `ops` can say which functions reach an op.

class ExpandsTo<string name, list<DXILOp> ops> {
  string Name = name;
  list<DXILOp> Ops = ops;
}

defvar MadOps = [FMad, IMad, UMad];
defvar DotOps = [Dot2, Dot3, Dot4];

def : ExpandsTo<"abs", [FAbs, IMax]>;
def : ExpandsTo<"clamp", [FMin, FMax, IMin, IMax, UMin, UMax]>;
foreach name = ["exp", "ldexp"] in
  def : ExpandsTo<name, [Exp]>;
foreach name = ["log", "log10"] in
  def : ExpandsTo<name, [Log]>;
foreach name = ["pow", "lit"] in
  def : ExpandsTo<name, [Log, Exp]>;
def : ExpandsTo<"atan2", [Atan]>;
def : ExpandsTo<"fmod", [FAbs, Frc]>;
def : ExpandsTo<"modf", [Round_z]>;
def : ExpandsTo<"sincos", [Sin, Cos]>;
def : ExpandsTo<"smoothstep", [Saturate]>;
def : ExpandsTo<"firstbithigh", [FirstbitHi, FirstbitSHi]>;
def : ExpandsTo<"splitDouble", [SplitDouble]>;
def : ExpandsTo<"AddUint64", [UAddc]>;
def : ExpandsTo<"msad4", [Msad, Bfi]>;

def : ExpandsTo<"dot", DotOps # MadOps # [FDot]>;
def : ExpandsTo<"all", [VectorReduceAnd]>;
def : ExpandsTo<"any", [VectorReduceOr]>;
def : ExpandsTo<"mul", MadOps>;
foreach name = ["length", "distance"] in
  def : ExpandsTo<name, [Sqrt]>;
foreach name = ["reflect", "faceforward"] in
  def : ExpandsTo<name, DotOps>;
def : ExpandsTo<"normalize", DotOps # [Rsqrt]>;
def : ExpandsTo<"refract", DotOps # [Sqrt]>;

def : ExpandsTo<"WaveMatch", [WaveMatch]>;
def : ExpandsTo<"Barrier", [Barrier, BarrierByMemoryType, BarrierByMemoryHandle, BarrierByNodeRecordHandle]>;
foreach how = ["Add", "And", "Or", "Xor", "Min", "Max", "Exchange"] in
  def : ExpandsTo<"atomic"#how, [AtomicBinOp]>;
def : ExpandsTo<"atomicCompare", [AtomicCompareExchange]>;

def : ExpandsTo<"Load", [TextureLoad, BufferLoad, RawBufferLoad, RawBufferVectorLoad, CheckAccessFullyMapped]>;
def : ExpandsTo<"Store", [BufferStore, RawBufferStore, RawBufferVectorStore]>;
foreach name = ["Append", "Consume"] in
  def : ExpandsTo<name, [BufferUpdateCounter]>;
def : ExpandsTo<"GetDimensions", [GetDimensions]>;

def : ExpandsTo<"clip", [Discard]>;
def : ExpandsTo<"fwidth", [DerivCoarseX, DerivCoarseY, FAbs]>;
def : ExpandsTo<"EvaluateAttributeCentroid", [EvalCentroid]>;
def : ExpandsTo<"EvaluateAttributeAtSample", [EvalSampleIndex]>;
def : ExpandsTo<"EvaluateAttributeSnapped", [EvalSnapped]>;
def : ExpandsTo<"GetAttributeAtVertex", [AttributeAtVertex]>;
def : ExpandsTo<"reorderByHint", [MaybeReorderThread]>;
def : ExpandsTo<"SetShaderTableIndex", [HitObject_SetShaderTableIndex]>;
