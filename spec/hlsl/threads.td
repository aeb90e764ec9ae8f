// What threads do together: waves, quads, barriers and atomic operations.

class AcrossLanes<string name, HlslComponents type, dag call, dag more = (ins)>
    : HlslFunction<name, Each<type>, !con((ins Each<type>:$value), more), call>;

def : HlslFunction<"WaveGetLaneIndex", Uint, (ins), (WaveGetLaneIndex)>;
def : HlslFunction<"WaveGetLaneCount", Uint, (ins), (WaveGetLaneCount)>;
def : HlslFunction<"IsHelperLane", Bool, (ins), (IsHelperLane)>;

let seesActiveLanes = true in {
  defvar Vote = (ins Bool:$condition);
  defvar Mask = (ins Vec<Uint, 4>:$mask);
  def : HlslFunction<"WaveIsFirstLane", Bool, (ins), (WaveIsFirstLane)>;
  def : HlslFunction<"WaveActiveAnyTrue", Bool, Vote, (WaveAnyTrue)>;
  def : HlslFunction<"WaveActiveAllTrue", Bool, Vote, (WaveAllTrue)>;
  def : HlslFunction<"WaveActiveBallot", Vec<Uint, 4>, Vote, (WaveActiveBallot)>;
  def : HlslFunction<"WaveActiveCountBits", Uint, Vote, (WaveAllBitCount)>;
  def : HlslFunction<"WavePrefixCountBits", Uint, Vote, (WavePrefixBitCount)>;
  def : HlslFunction<"WaveMultiPrefixCountBits", Uint, !con(Vote, Mask), (WaveMultiPrefixBitCount)>;
  def : HlslFunction<"WaveActiveAllEqual", Each<Bool>, (ins Each<AnyScalar>:$value), (WaveActiveAllEqual)>;
  def : HlslFunction<"WaveMatch", Vec<Uint, 4>, (ins Each<AnyNumber>:$value)>;
  def : AcrossLanes<"WaveReadLaneFirst", AnyScalar, (WaveReadLaneFirst)>;
  def : AcrossLanes<"WaveReadLaneAt", AnyScalar, (WaveReadLaneAt), (ins Uint:$lane)>;

  foreach how = ["Sum", "Product", "Min", "Max"] in
    def : AcrossLanes<"WaveActive"#how, AnyNumber, (WaveActiveOp $value, how, Signedness)>;
  foreach how = ["Sum", "Product"] in {
    def : AcrossLanes<"WavePrefix"#how, AnyNumber, (WavePrefixOp $value, how, Signedness)>;
    def : AcrossLanes<"WaveMultiPrefix"#how, AnyNumber, (WaveMultiPrefixOp $value, $mask, how, Signedness), Mask>;
  }
  foreach how = ["And", "Or", "Xor"] in {
    def : AcrossLanes<"WaveActiveBit"#how, OnlyUnsigned, (WaveActiveBit $value, how)>;
    def : AcrossLanes<"WaveMultiPrefixBit"#how, AnyInteger, (WaveMultiPrefixOp $value, $mask, how, "Signed"), Mask>;
  }
}

def : AcrossLanes<"QuadReadLaneAt", AnyNumber, (QuadReadLaneAt), (ins Uint:$lane)>;
foreach how = ["ReadAcrossX", "ReadAcrossY", "ReadAcrossDiagonal"] in
  def : AcrossLanes<"Quad"#how, AnyNumber, (QuadOp $value, how)>;
foreach how = ["Any", "All"] in
  def : HlslFunction<"Quad"#how, Bool, (ins Bool:$condition), (QuadVote $condition, how)>;

foreach name = ["GetGroupWaveIndex", "GetGroupWaveCount"] in
  def : HlslFunction<name, Uint>, NotYetReleased;

//===-- Barriers ----------------------------------------------------------===//

// `fences` has 2 for resources and 8 for group-shared memory. 1 makes the group wait.
multiclass MemoryBarriers<string name, int fences> {
  def : HlslFunction<name, Void, (ins), (Barrier fences)>;
  def : HlslFunction<name#"WithGroupSync", Void, (ins), (Barrier !or(fences, 1))>;
}

defm : MemoryBarriers<"DeviceMemoryBarrier", 2>;
defm : MemoryBarriers<"GroupMemoryBarrier", 8>;
defm : MemoryBarriers<"AllMemoryBarrier", 10>;

def AnyObject : AmongObjects<[]>;

def : HlslFunction<"Barrier", Void, (ins Uint:$memoryTypes, Uint:$semantics)>;
def : HlslFunction<"Barrier", Void, (ins AnyObject:$memory, Uint:$semantics)>;

//===-- Atomic operations -------------------------------------------------===//

def OnlyInteger32 : OnlyAmong<["int", "uint"]>;
def OnlyInteger64 : OnlyAmong<["uint64_t", "int64_t"]>;
def OnlyFloat     : OnlyAmong<["float", "half"]>;
def Integer32     : Among<["int", "uint"]>;
def Integer64     : Among<["int64_t", "uint64_t"]>;

defvar WritableRawBuffers = ["RWByteAddressBuffer", "RasterizerOrderedByteAddressBuffer"];

// The function on memory, and the method of raw buffers, whose name has a suffix.
multiclass Atomically<string name, string suffix, HlslComponents memory, dag takes, string operation> {
  def : HlslFunction<name, Void, !con((ins InPlace<memory>:$destination), takes)>, ExpandsAs<operation>;
  def : HlslMethod<WritableRawBuffers, name#suffix, Void, !con((ins Uint:$offset), takes)>, ExpandsAs<operation>;
}

// Only a minimum and a maximum care whether the value is signed.
multiclass AtomicsOn<string suffix, HlslComponents memory, HlslComponents ordered, HlslComponents plain> {
  defvar Operand = (ins plain:$value);
  defvar Comparing = (ins plain:$expected, plain:$value);
  defvar Original = (ins Out<plain>:$original);
  foreach more = [(ins), Original] in {
    foreach how = ["Add", "And", "Or", "Xor"] in
      defm : Atomically<"Interlocked"#how, suffix, memory, !con(Operand, more), "atomic"#how>;
    foreach how = ["Min", "Max"] in
      defm : Atomically<"Interlocked"#how, suffix, memory, !con((ins ordered:$value), more), "atomic"#how>;
  }
  defm : Atomically<"InterlockedExchange", suffix, memory, !con(Operand, Original), "atomicExchange">;
  defm : Atomically<"InterlockedCompareStore", suffix, memory, Comparing, "atomicCompare">;
  defm : Atomically<"InterlockedCompareExchange", suffix, memory, !con(Comparing, Original), "atomicCompare">;
}

defm : AtomicsOn<"", OnlyInteger32, Integer32, Uint>;
defm : AtomicsOn<"64", OnlyInteger64, Integer64, Uint64>;
defm : Atomically<"InterlockedExchange", "Float", OnlyFloat, (ins Float:$value, Out<Float>:$original),
                  "atomicExchange">;
defm : Atomically<"InterlockedCompareStoreFloatBitwise", "", OnlyFloat, (ins Float:$expected, Float:$value),
                  "atomicCompare">;
defm : Atomically<"InterlockedCompareExchangeFloatBitwise", "", OnlyFloat,
                  (ins Float:$expected, Float:$value, Out<Float>:$original), "atomicCompare">;
