@echo off
rem Stands in for llvm-tblgen.
"%~dp0dxilkit.cmd" tblgen %*
