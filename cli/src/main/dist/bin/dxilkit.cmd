@echo off
rem Starts dxilkit on the JDK that JAVA_HOME names, or else on that of the PATH. It needs JDK 21 or later.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "lib=%~dp0..\lib"
set job=shaders
if "%~1"=="run" set job=run
if "%~1"=="diff" set job=run
if "%~1"=="tblgen" set job=tblgen
set heap=%job:run=shaders%
set collector=Serial
if "%~2"=="--list" (set "job=list" & set "collector=Parallel")
rem The JVM refuses to start if the user's options choose another collector, or a heap that contradicts ours.
set heap=-XX:+Use%collector%GC "@%lib%\%heap%-heap.options"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS DXILKIT_JAVA_OPTIONS) do if defined %%v set heap=
"%java%" "@%lib%\jvm.options" "@%lib%\%job%.options" %heap% %DXILKIT_JAVA_OPTIONS% -Xlog:all=off:stdout ^
  -p "%lib%" -m dev.dxilkit.cli/dev.dxilkit.cli.Main %*
exit /b %ERRORLEVEL%
