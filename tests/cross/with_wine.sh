#!/bin/sh
# Runs a command with Wine's services up, so that no program waits for them or lends them its pipes.
# usage: WINEPREFIX=FOLDER with_wine.sh COMMAND...
set -eu

mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' wine wineboot --init </dev/null >"$WINEPREFIX.log" 2>&1
"$@"
