@echo off
rem Stands in for dxc.
"%~dp0dxilkit.cmd" compile %*
