// A small table in the schema of LLVM's DXIL.td, with the corners of --gen-dxil-operation. The two .inc files beside
// it are what `llvm-tblgen --gen-dxil-operation` 22 writes for it, without and with --long-string-literals=0.

class LLVMType;
def llvm_any_ty : LLVMType;
def llvm_i1_ty : LLVMType;
def llvm_i32_ty : LLVMType;

class Intrinsic<list<LLVMType> results, list<LLVMType> parameters> {
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = parameters;
}
def int_fabs : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_dx_reduce_max : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_dx_reduce_umax : Intrinsic<[llvm_any_ty], [llvm_any_ty]>;
def int_uadd_with_overflow : Intrinsic<[llvm_any_ty, llvm_i1_ty], [llvm_any_ty, llvm_any_ty]>;

class Version<int major, int minor> {
  int Major = major;
  int Minor = minor;
}
foreach minor = [0, 2, 3, 6, 10] in
  def DXIL1_#minor : Version<1, minor>;

class DXILOpParamType<int overloaded = 0> {
  int isOverload = overloaded;
}
def OverloadTy : DXILOpParamType<1>;
foreach type = ["Void", "Int1", "Int8", "Int16", "Int32", "Int64", "Half", "Float", "Double", "Handle",
                "BinaryWithCarry", "ResRetHalf", "ResRetFloat", "ResRetInt16", "ResRetInt32", "ResRetInt64"] in
  def type#Ty : DXILOpParamType;

class DXILOpClass;
foreach name = ["unary", "bufferLoad", "createHandle", "waveActiveOp", "binaryWithCarryOrBorrow", "isSpecialFloat",
                "ary", "unused10", "unused9", "UnknownOpClass"] in
  def name : DXILOpClass;

class DXILShaderStage;
foreach name = ["pixel", "compute", "stage10", "stage9", "library", "vertex", "all_stages", "removed"] in
  def name : DXILShaderStage;

class DXILAttribute;
foreach name = ["ReadOnly", "ReadNone", "NoDuplicate"] in
  def name : DXILAttribute;

class Overloads<Version version, list<DXILOpParamType> types> {
  Version dxil_version = version;
  list<DXILOpParamType> overload_types = types;
}
class Stages<Version version, list<DXILShaderStage> stages> {
  Version dxil_version = version;
  list<DXILShaderStage> shader_stages = stages;
}
class Attributes<Version version, list<DXILAttribute> attributes> {
  Version dxil_version = version;
  list<DXILAttribute> fn_attrs = attributes;
}

class IntrinArgSelectType;
foreach kind = ["Index", "I8", "I32"] in
  def IntrinArgSelect_#kind : IntrinArgSelectType;
class IntrinArgSelect<IntrinArgSelectType kind, int number> {
  IntrinArgSelectType type = kind;
  int value = number;
}
class IntrinSelect<Intrinsic from, list<IntrinArgSelect> selectors = []> {
  Intrinsic intrinsic = from;
  list<IntrinArgSelect> arg_selects = selectors;
}

class DXILOp<int opcode, DXILOpClass opClass, DXILOpParamType returns = VoidTy, list<DXILOpParamType> takes = []> {
  string Doc = "";
  int OpCode = opcode;
  DXILOpClass OpClass = opClass;
  list<IntrinSelect> intrinsics = [];
  DXILOpParamType result = returns;
  list<DXILOpParamType> arguments = takes;
  list<Overloads> overloads = [];
  list<Stages> stages = [Stages<DXIL1_0, [all_stages]>];
  list<Attributes> attributes = [];
}

def Abs : DXILOp<6, unary, OverloadTy, [OverloadTy]> {
  let intrinsics = [IntrinSelect<int_fabs>];
  let overloads = [Overloads<DXIL1_0, [DoubleTy, HalfTy, FloatTy]>];
  let attributes = [Attributes<DXIL1_0, [ReadNone]>];
}

def IsInf : DXILOp<9, isSpecialFloat, Int1Ty, [OverloadTy]> {
  let overloads = [Overloads<DXIL1_0, [HalfTy, FloatTy]>];
  let attributes = [Attributes<DXIL1_0, [ReadNone]>];
}

def UAddc : DXILOp<44, binaryWithCarryOrBorrow, BinaryWithCarryTy, [OverloadTy, OverloadTy]> {
  let intrinsics = [IntrinSelect<int_uadd_with_overflow>];
  let overloads = [Overloads<DXIL1_0, [Int32Ty]>];
  let attributes = [Attributes<DXIL1_0, [ReadNone]>];
}

def BufferLoad : DXILOp<68, bufferLoad, OverloadTy, [HandleTy, Int32Ty, Int32Ty]> {
  let overloads = [Overloads<DXIL1_0, [ResRetHalfTy, ResRetFloatTy, ResRetInt16Ty, ResRetInt32Ty]>];
  let attributes = [Attributes<DXIL1_0, [ReadOnly]>];
}

def CreateHandle : DXILOp<57, createHandle, HandleTy, [Int8Ty, Int32Ty, Int32Ty, Int1Ty]> {
  let stages = [Stages<DXIL1_6, [removed]>, Stages<DXIL1_0, [vertex, compute, pixel]>];
  let attributes = [Attributes<DXIL1_10, [NoDuplicate]>, Attributes<DXIL1_2, []>, Attributes<DXIL1_0, [ReadOnly]>];
}

defvar Argument = IntrinArgSelect<IntrinArgSelect_Index, 0>;
defvar Max = IntrinArgSelect<IntrinArgSelect_I8, 3>;

def WaveActiveOp : DXILOp<119, waveActiveOp, OverloadTy, [OverloadTy, Int8Ty, Int32Ty]> {
  let intrinsics = [IntrinSelect<int_dx_reduce_max, [Argument, Max, IntrinArgSelect<IntrinArgSelect_I32, 0>]>,
                    IntrinSelect<int_dx_reduce_umax, [Argument, Max, IntrinArgSelect<IntrinArgSelect_I32, -1>]>];
  let overloads = [Overloads<DXIL1_10, [Int1Ty, Int8Ty, Int64Ty]>, Overloads<DXIL1_3, [Int32Ty]>, Overloads<DXIL1_0, []>];
}

// Names that end other names, and one that needs escapes.
def Load : DXILOp<1000, ary>;
def ferLoad : DXILOp<1001, ary>;
def "it's \"é\"\\" : DXILOp<1002, ary>;
