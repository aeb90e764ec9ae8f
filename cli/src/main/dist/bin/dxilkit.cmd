@echo off
rem Starts dxilkit on the JDK that JAVA_HOME names, or else on that of the PATH. It needs JDK 21 or later.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "lib=%~dp0..\lib"
"%java%" "@%lib%\jvm.options" %DXILKIT_JAVA_OPTIONS% -p "%lib%" -m dev.dxilkit.cli/dev.dxilkit.cli.Main %*
exit /b %ERRORLEVEL%
