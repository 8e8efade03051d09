@echo off
rem Runs cqm with the Java in JAVA_HOME, or else on PATH. CQM_JAVA_OPTIONS holds further JVM options, such as -Xmx8g.
setlocal DisableDelayedExpansion
rem Never run a java.exe that the current folder happens to hold.
set NoDefaultCurrentDirectoryInExePath=1
for %%F in ("%~dp0..\lib") do set "CQM_LIB=%%~fF"
set "CQM_JAVA=java.exe"
if defined JAVA_HOME set "CQM_JAVA=%JAVA_HOME:"=%\bin\java.exe"

rem The launcher answers -fullversion itself, without starting a JVM: openjdk full version "17.0.15+6".
set "CQM_VERSION="
for /f "tokens=2-4" %%A in ('call "%CQM_JAVA%" -fullversion 2^>^&1') do if "%%A %%B"=="full version" set "CQM_VERSION=%%~C"
set "CQM_PROBLEM=cannot be run"
if not defined CQM_VERSION goto needJava
set "CQM_PROBLEM=is version %CQM_VERSION%"
for /f "delims=.+-" %%M in ("%CQM_VERSION%") do if %%M LSS 17 goto needJava

set CQM_OPTIONS="@%CQM_LIB%\common.options"
if "%~1"=="lsp" set CQM_OPTIONS=%CQM_OPTIONS% "@%CQM_LIB%\lsp.options"

rem A class-data archive shortens the start. It fits only one JVM and one jar.
for %%F in ("%CQM_LIB%\cqm.jar") do set "CQM_KEY=%CQM_VERSION%-%%~zF-%%~tF"
set "CQM_KEY=%CQM_KEY:/=%"
set "CQM_ARCHIVE=%LOCALAPPDATA%\cqm\class-archives\%CQM_KEY::=%.jsa"
if not exist "%CQM_ARCHIVE%" call :train >nul 2>&1 <nul
if exist "%CQM_ARCHIVE%" set CQM_OPTIONS=%CQM_OPTIONS% "-XX:SharedArchiveFile=%CQM_ARCHIVE%"

"%CQM_JAVA%" %CQM_OPTIONS% %CQM_JAVA_OPTIONS% -jar "%CQM_LIB%\cqm.jar" %*
exit /b %ERRORLEVEL%

rem Of runs that start together, one gets the folder. The archive is renamed into place, so none maps a partial one.
:train
mkdir "%CQM_ARCHIVE%.tmp" || exit /b
"%CQM_JAVA%" "@%CQM_LIB%\common.options" "@%CQM_LIB%\lsp.options" "-XX:ArchiveClassesAtExit=%CQM_ARCHIVE%.tmp\new" -jar "%CQM_LIB%\cqm.jar" train || exit /b
move "%CQM_ARCHIVE%.tmp\new" "%CQM_ARCHIVE%" && rmdir "%CQM_ARCHIVE%.tmp"
exit /b

:needJava
echo cqm: Java 17 or later is needed, but "%CQM_JAVA%" %CQM_PROBLEM%. Install it, or set JAVA_HOME to its folder. 1>&2
exit /b 2
