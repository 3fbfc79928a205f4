@echo off
title matchwar
if exist "%~dp0program\python.exe" goto play
chcp 866 >nul
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите "Извлечь всё".
echo Unzip the download first: right-click it, and choose "Extract All".
pause
exit /b 1

:play
rem With -I, no other Python's settings or packages are read.
"%~dp0program\python.exe" -I -m matchwar play %*
if errorlevel 1 pause
