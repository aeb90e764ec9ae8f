// The classes that ops are written with. The first half is the schema of LLVM's DXIL.td, the second builds on it.

#ifndef DXILKIT_SCHEMA_TD
#define DXILKIT_SCHEMA_TD

include "types.td"

//===-- Versions, stages and attributes -----------------------------------===//

// DXIL 1.N goes with shader model 6.N.
class Version<int major, int minor> {
  int Major = major;
  int Minor = minor;
}

foreach minor = 0...10 in
  def DXIL1_#minor : Version<1, minor>;

class DXILShaderStage;

// `library` is a function of a library that is no entry point. `all_stages` and `removed` mean all and none.
foreach stage = ["pixel", "vertex", "geometry", "hull", "domain", "compute", "library", "raygeneration",
                 "intersection", "anyhit", "closesthit", "miss", "callable", "mesh", "amplification", "node",
                 "all_stages", "removed"] in
  def stage : DXILShaderStage;

class DXILAttribute;

foreach attribute = ["ReadNone", "ReadOnly", "ArgMemOnly", "NoDuplicate", "NoReturn"] in
  def attribute : DXILAttribute;

// The newest entry that is not above the target applies. `further` lists the dimensions after the first.
class Overloads<Version ver, list<DXILOpParamType> types, list<list<DXILOpParamType>> further = []> {
  Version dxil_version = ver;
  list<DXILOpParamType> overload_types = types;
  list<list<DXILOpParamType>> further_dimensions = further;
}

// The newest entry that is not above the target applies. The oldest one says when the op appeared.
class Stages<Version ver, list<DXILShaderStage> allowed> {
  Version dxil_version = ver;
  list<DXILShaderStage> shader_stages = allowed;
}

// All entries that are not above the target apply.
class Attributes<Version ver, list<DXILAttribute> attrs> {
  Version dxil_version = ver;
  list<DXILAttribute> fn_attrs = attrs;
}

//===-- Intrinsics --------------------------------------------------------===//

// `int_dx_thread_id` is @llvm.dx.thread.id, unless LLVMName says otherwise. Several results form an anonymous struct.
class Intrinsic<list<DXILOpParamType> results, list<DXILOpParamType> parameters = []> {
  string LLVMName = "";
  list<DXILOpParamType> RetTypes = results;
  list<DXILOpParamType> ParamTypes = parameters;
}

class IntrinArgSelectType;

foreach kind = ["Index", "I8", "I32"] in
  def IntrinArgSelect_#kind : IntrinArgSelectType;

// Where one operand of the op comes from: an argument of the intrinsic, or a constant.
class IntrinArgSelect<IntrinArgSelectType kind, int number> {
  IntrinArgSelectType type = kind;
  int value = number;
}

class IntrinArgIndex<int index> : IntrinArgSelect<IntrinArgSelect_Index, index>;
class IntrinArgI8<int constant> : IntrinArgSelect<IntrinArgSelect_I8, constant>;
class IntrinArgI32<int constant> : IntrinArgSelect<IntrinArgSelect_I32, constant>;

// A misspelt member gives -1, which the loader refuses.
class IntrinArgEnum<OperandEnum enum, string member>
    : IntrinArgI8<!foldl(-1, !range(enum.Members), found, i, !if(!eq(enum.Members[i], member), i, found))>;

// Without selectors, the intrinsic's arguments become the operands as they are.
class IntrinSelect<Intrinsic from, list<IntrinArgSelect> selectors = []> {
  Intrinsic intrinsic = from;
  list<IntrinArgSelect> arg_selects = selectors;
}

//===-- Ops ---------------------------------------------------------------===//

// Ops of the class `unary` call @dx.op.unary. `name` is DXC's name for the class, if not that with a capital.
class DXILOpClass<string name = ""> {
  string ClassName = name;
}

multiclass OpClasses<list<string> stems> {
  foreach stem = stems in
    def NAME#stem : DXILOpClass;
}

class DXILOp<int opcode, DXILOpClass opClass> {
  string Doc = "";
  int OpCode = opcode;
  DXILOpClass OpClass = opClass;
  list<IntrinSelect> intrinsics = [];
  DXILOpParamType result;
  list<DXILOpParamType> arguments = [];
  list<Overloads> overloads = [];
  list<Stages> stages;
  list<Attributes> attributes = [];
}

// The operator of operand lists.
def ins;

// The opcodes of the experimental table count from here.
defvar Experimental = 0x80000000;

// An op with named operands. Set `overloads` or `stages` directly where they change with the version.
class Op<int opcode, DXILOpClass opClass, string doc, DXILOpParamType returns = VoidTy, dag takes = (ins)>
    : DXILOp<opcode, opClass> {
  dag operands = takes;
  string category = "";
  list<string> aliases = [];
  Version since = DXIL1_0;
  // The first version for which a linker can rewrite the op, if that is before `since`.
  Version sinceWhenLinked = ?;
  list<DXILShaderStage> allowedIn = [all_stages];
  list<DXILOpParamType> overloadedOn = [];
  list<list<DXILOpParamType>> furtherDimensions = [];
  // Whether vectors of `overloadedOn` are overloads too, which DXIL 1.9 brought.
  bit takesVectors = false;

  let Doc = doc;
  let result = returns;
  let arguments = !foreach(kind, !foreach(i, !range(!size(operands)), !getdagarg<OperandKind>(operands, i)),
                           kind.Type.LLVMType);
  let stages = [Stages<since, allowedIn>];
  let overloads = !listconcat(
      !if(!empty(overloadedOn), []<Overloads>, [Overloads<since, overloadedOn, furtherDimensions>]),
      !if(takesVectors, [Overloads<DXIL1_9, overloadedOn # Vectors<overloadedOn>.types>], []<Overloads>));
}

//===-- Traits that an op lists after Op<...> -----------------------------===//

class Since<Version version> {
  Version since = version;
}

class WhenLinkedSince<Version version> {
  Version sinceWhenLinked = version;
}

class OnlyIn<list<DXILShaderStage> allowed> {
  list<DXILShaderStage> allowedIn = allowed;
}

class Over<list<DXILOpParamType> types, list<list<DXILOpParamType>> further = []> {
  list<DXILOpParamType> overloadedOn = types;
  list<list<DXILOpParamType>> furtherDimensions = further;
}

class OverWithVectors<list<DXILOpParamType> types> : Over<types> {
  bit takesVectors = true;
}

class Has<list<DXILAttribute> attrs> {
  list<Attributes> attributes = [Attributes<DXIL1_0, attrs>];
}

class Pure : Has<[ReadNone]>;
class Reads : Has<[ReadOnly]>;

class LowersFrom<Intrinsic from, list<IntrinArgSelect> selectors = []> {
  list<IntrinSelect> intrinsics = [IntrinSelect<from, selectors>];
}

// LLVM's name for the op, where it is not DXC's.
class Alias<string name> {
  list<string> aliases = [name];
}

//===-- Groups of stages --------------------------------------------------===//

defvar ThreadGroupStages = [compute, mesh, amplification, node];
defvar QuadStages = [pixel, library] # ThreadGroupStages;

// An op that compares neighbouring pixels. The validator allows that in thread groups only from DXIL 1.6.
class NeedsDerivatives {
  list<Stages> stages = [Stages<DXIL1_0, [pixel, library]>, Stages<DXIL1_6, QuadStages>];
}

#endif
