@echo off
rem Starts dxilkit on the JDK that JAVA_HOME names, or else on that of the PATH. It needs JDK 21 or later.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "lib=%~dp0..\lib"
set more="@%lib%\shaders.options"
if "%~1"=="run" set more=%more% "@%lib%\run.options"
if "%~1"=="tblgen" set more="@%lib%\tblgen.options"
"%java%" "@%lib%\jvm.options" %more% %DXILKIT_JAVA_OPTIONS% -p "%lib%" -m dev.dxilkit.cli/dev.dxilkit.cli.Main %*
exit /b %ERRORLEVEL%
