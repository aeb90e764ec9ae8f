#include <cstdio>

int main() {
#define DXIL_OPCODE(Opcode, Name) std::printf("%u %s\n", static_cast<unsigned>(Opcode), #Name);
#include "DXILOperation.inc"
}
