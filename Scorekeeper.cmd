@echo off
rem Double-click this on Windows. It installs Scorekeeper into .venv when need be, and starts it.
setlocal
pushd "%~dp0"
set "problem=Unpack the whole ZIP file first, with Extract All."
if not exist pyproject.toml goto give_up
set "own=.venv\Scripts\python.exe"
set "wanted=wanted = open('pyproject.toml', 'rb').read() + open('requirements.lock', 'rb').read()"
%own% -c "%wanted%; assert open('.venv/launched', 'rb').read() == wanted" >nul 2>&1
if %errorlevel% equ 0 goto start

set "problem=Scorekeeper needs Python 3.11 or newer. Get it from https://www.python.org/downloads/"
set "new_enough=import sys; assert sys.version_info >= (3, 11)"
set "python=py"
py -c "%new_enough%" >nul 2>&1
if %errorlevel% neq 0 set "python=python"
call %python% -c "%new_enough%" >nul 2>&1
if %errorlevel% neq 0 goto give_up

echo Installing Scorekeeper. This takes a minute, and needs the internet.
set "problem=Scorekeeper could not be installed. Check the internet connection, and try again."
%own% -m pip --version >nul 2>&1
if %errorlevel% neq 0 call %python% -m venv --clear .venv
rem Not editable: Python 3.11 cannot start if a .pth file names a folder with certain accents.
%own% -m pip install --quiet --disable-pip-version-check -c requirements.lock .
if %errorlevel% neq 0 goto give_up
%own% -c "%wanted%; open('.venv/launched', 'wb').write(wanted)"

:start
set "problem=Scorekeeper has stopped."
rem The code in this folder runs, and a relative path in the arguments starts at the caller's folder.
popd
set "PYTHONPATH=%~dp0"
set SCOREKEEPER_LAUNCHER="%~f0"
"%~dp0%own%" -P -m scorekeeper %*
if %errorlevel% equ 0 exit /b 0
:give_up
echo.
echo %problem%
pause
exit /b 1
