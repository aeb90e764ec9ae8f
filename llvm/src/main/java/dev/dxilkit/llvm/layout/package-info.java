/**
 * Where the bytes that the IR addresses really lie. clang lays structs out by C's rules, while buffers follow HLSL's,
 * so each offset in the IR is translated through a tree that knows both.
 */
package dev.dxilkit.llvm.layout;
