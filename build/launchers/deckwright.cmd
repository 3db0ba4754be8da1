@echo off
rem The command line of the installed app: it runs the app's own runtime as plain Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Deckwright.exe" "%~dp0..\app.asar\out\main\cli.cjs" %*
exit /b %errorlevel%
