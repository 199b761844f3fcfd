@echo off
rem Starts Huarongdao for the room's network. It honours PORT, HOST and DATA_DIR.
setlocal
chcp 65001 >nul
title Huarongdao
rem Opening this file inside the zip extracts it alone.
if not exist "%~dp0app\dist\main.js" goto zipped

set DENO_NO_UPDATE_CHECK=1
"%~dp0app\deno.exe" run -A --v8-flags=--max-semi-space-size=8 --no-config --no-lock --node-modules-dir=manual "%~dp0app\dist\main.js" class --home
if "%errorlevel%"=="0" exit /b 0
echo Huarongdao has stopped. It needs 64-bit Windows 10 or 11.
echo 华容道已停止。它需要 64 位的 Windows 10 或 11。
pause
exit /b 1

:zipped
echo Unzip first: right-click the zip, choose "Extract All", then open the start file in the new folder.
echo 请先解压：右键点击压缩包，选择“全部解压缩”，再打开新文件夹里的启动文件。
pause
exit /b 1
