// Generated code, do not edit.

#ifdef DXIL_VERSION
DXIL_VERSION(1, 0)
DXIL_VERSION(1, 2)
DXIL_VERSION(1, 3)
DXIL_VERSION(1, 6)
DXIL_VERSION(1, 10)
#undef DXIL_VERSION
#endif

#ifdef DXIL_OPCODE
DXIL_OPCODE(6, Abs)
DXIL_OPCODE(9, IsInf)
DXIL_OPCODE(44, UAddc)
DXIL_OPCODE(57, CreateHandle)
DXIL_OPCODE(68, BufferLoad)
DXIL_OPCODE(119, WaveActiveOp)
DXIL_OPCODE(1000, Load)
DXIL_OPCODE(1001, ferLoad)
DXIL_OPCODE(1002, it's "é"\)
#undef DXIL_OPCODE

#endif

#ifdef DXIL_OPCLASS
DXIL_OPCLASS(UnknownOpClass)
DXIL_OPCLASS(ary)
DXIL_OPCLASS(binaryWithCarryOrBorrow)
DXIL_OPCLASS(bufferLoad)
DXIL_OPCLASS(createHandle)
DXIL_OPCLASS(isSpecialFloat)
DXIL_OPCLASS(unary)
DXIL_OPCLASS(unused9)
DXIL_OPCLASS(unused10)
DXIL_OPCLASS(waveActiveOp)
#undef DXIL_OPCLASS
#endif

#ifdef DXIL_OP_PARAM_TYPE
DXIL_OP_PARAM_TYPE(BinaryWithCarryTy)
DXIL_OP_PARAM_TYPE(DoubleTy)
DXIL_OP_PARAM_TYPE(FloatTy)
DXIL_OP_PARAM_TYPE(HalfTy)
DXIL_OP_PARAM_TYPE(HandleTy)
DXIL_OP_PARAM_TYPE(Int1Ty)
DXIL_OP_PARAM_TYPE(Int8Ty)
DXIL_OP_PARAM_TYPE(Int16Ty)
DXIL_OP_PARAM_TYPE(Int32Ty)
DXIL_OP_PARAM_TYPE(Int64Ty)
DXIL_OP_PARAM_TYPE(OverloadTy)
DXIL_OP_PARAM_TYPE(ResRetFloatTy)
DXIL_OP_PARAM_TYPE(ResRetHalfTy)
DXIL_OP_PARAM_TYPE(ResRetInt16Ty)
DXIL_OP_PARAM_TYPE(ResRetInt32Ty)
DXIL_OP_PARAM_TYPE(ResRetInt64Ty)
DXIL_OP_PARAM_TYPE(VoidTy)
#undef DXIL_OP_PARAM_TYPE
#endif

#ifdef DXIL_ATTRIBUTE
DXIL_ATTRIBUTE(NoDuplicate)
DXIL_ATTRIBUTE(ReadNone)
DXIL_ATTRIBUTE(ReadOnly)
#undef DXIL_ATTRIBUTE
#endif

#ifdef DXIL_OP_ATTRIBUTES
DXIL_OP_ATTRIBUTES(dxil::OpCode::Abs, 1, 0, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsInf, 1, 0, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UAddc, 1, 0, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandle, 1, 0, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandle, 1, 2, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandle, 1, 10, true, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BufferLoad, 1, 0, false, false, true)
#undef DXIL_OP_ATTRIBUTES
#endif

#ifndef DXIL_OP_FUNCTION_TYPE
#define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)
#endif
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Abs, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsInf, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UAddc, dxil::OpParamType::BinaryWithCarryTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateHandle, dxil::OpParamType::HandleTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BufferLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Load, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ferLoad, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::it's "é"\, dxil::OpParamType::VoidTy, )
#undef DXIL_OP_FUNCTION_TYPE
#ifdef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I8)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I32)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(Index)
#undef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
#endif

#ifdef DXIL_OP_INTRINSIC

DXIL_OP_INTRINSIC(dxil::OpCode::Abs, Intrinsic::fabs, )
DXIL_OP_INTRINSIC(dxil::OpCode::UAddc, Intrinsic::uadd_with_overflow, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_reduce_max, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,3}), (IntrinArgSelect{IntrinArgSelect::Type::I32,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_reduce_umax, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,3}), (IntrinArgSelect{IntrinArgSelect::Type::I32,-1}), )

#undef DXIL_OP_INTRINSIC
#endif

#ifdef DXIL_OP_OPERATION_TABLE

// Valid shader kinds

enum ShaderKind : uint16_t {
  all_stages =  0xFF, // Pseudo-stage indicating op is supported in all stages
  compute = 1 << 1,
  library = 1 << 2,
  pixel = 1 << 3,
  removed =  0,  // Pseudo-stage indicating op not supported in any stage
  stage10 = 1 << 4,
  stage9 = 1 << 5,
  vertex = 1 << 6,
}; // enum ShaderKind

static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {
  static const OpCodeProperty OpCodeProps[] = {
  { dxil::OpCode::Abs, 60, OpCodeClass::unary, 76, {{{1, 0}, OverloadKind::DOUBLE | OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IsInf, 41, OpCodeClass::isSpecialFloat, 37, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UAddc, 11, OpCodeClass::binaryWithCarryOrBorrow, 52, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::CreateHandle, 28, OpCodeClass::createHandle, 11, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::vertex | ShaderKind::compute | ShaderKind::pixel}, {{1, 6}, ShaderKind::removed}}, -1 },
  { dxil::OpCode::BufferLoad, 17, OpCodeClass::bufferLoad, 0, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::WaveActiveOp, 47, OpCodeClass::waveActiveOp, 24, {{{1, 0}, OverloadKind::UNDEFINED}, {{1, 3}, OverloadKind::I32}, {{1, 10}, OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Load, 23, OpCodeClass::ary, 78, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::ferLoad, 20, OpCodeClass::ary, 78, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::it's "é"\, 0, OpCodeClass::ary, 78, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 }  };
  // FIXME: change search to indexing with
  // Op once all DXIL operations are added.
  OpCodeProperty TmpProp;
  TmpProp.OpCode = Op;
  const OpCodeProperty *Prop =
      llvm::lower_bound(OpCodeProps, TmpProp,
                        [](const OpCodeProperty &A, const OpCodeProperty &B) {
                          return A.OpCode < B.OpCode;
                        });
  assert(Prop && "failed to find OpCodeProperty");
  return Prop;
}

static const char *getOpCodeName(dxil::OpCode Op) {

  static const char DXILOpCodeNameTable[] = {
  /* 0 */ 'i', 't', '\'', 's', 32, '"', 195, 169, '"', '\\', 0,
  /* 11 */ 'U', 'A', 'd', 'd', 'c', 0,
  /* 17 */ 'B', 'u', 'f', 'f', 'e', 'r', 'L', 'o', 'a', 'd', 0,
  /* 28 */ 'C', 'r', 'e', 'a', 't', 'e', 'H', 'a', 'n', 'd', 'l', 'e', 0,
  /* 41 */ 'I', 's', 'I', 'n', 'f', 0,
  /* 47 */ 'W', 'a', 'v', 'e', 'A', 'c', 't', 'i', 'v', 'e', 'O', 'p', 0,
  /* 60 */ 'A', 'b', 's', 0,
  0
};

  auto *Prop = getOpCodeProperty(Op);
  unsigned Index = Prop->OpCodeNameOffset;
  return DXILOpCodeNameTable + Index;
}

static const char *getOpCodeClassName(const OpCodeProperty &Prop) {

  static const char DXILOpCodeClassNameTable[] = {
  /* 0 */ 'b', 'u', 'f', 'f', 'e', 'r', 'L', 'o', 'a', 'd', 0,
  /* 11 */ 'c', 'r', 'e', 'a', 't', 'e', 'H', 'a', 'n', 'd', 'l', 'e', 0,
  /* 24 */ 'w', 'a', 'v', 'e', 'A', 'c', 't', 'i', 'v', 'e', 'O', 'p', 0,
  /* 37 */ 'i', 's', 'S', 'p', 'e', 'c', 'i', 'a', 'l', 'F', 'l', 'o', 'a', 't', 0,
  /* 52 */ 'b', 'i', 'n', 'a', 'r', 'y', 'W', 'i', 't', 'h', 'C', 'a', 'r', 'r', 'y', 'O', 'r', 'B', 'o', 'r', 'r', 'o', 'w', 0,
  /* 76 */ 'u', 'n', 'a', 'r', 'y', 0,
  0
};

  unsigned Index = Prop.OpCodeClassNameOffset;
  return DXILOpCodeClassNameTable + Index;
}

#undef DXIL_OP_OPERATION_TABLE
#endif

