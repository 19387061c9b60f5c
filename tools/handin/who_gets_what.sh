#!/bin/sh
# The last words of `make submission`.
# usage: who_gets_what.sh DIST
set -eu

row() { printf '  %-30s %s\n' "$1" "$2"; }
bytes() { wc -c <"$1" | tr -d ' '; }

printf '\nThe mouse\n'
row "$1/micromouse.cpp" 'to the online judge'
row "$1/micromouse.zip" 'to its teacher: sources, tests and report'
printf 'The cave\n'
row "$1/dungeon_dp.zip" 'to its teacher: sources, tests and report'
row relatorio/dungeon_dp.pdf 'beside it, if the report is asked for apart'
row "$1/dungeon_dp_short.cpp" 'if one file is asked for, to be read and explained'
row "$1/dungeon_dp.cpp" 'if one file is asked for, to be timed'
printf 'The step\n'
row roguelike_step/golf.cpp "to the golf contest: $(bytes roguelike_step/golf.cpp) bytes of C++"
row roguelike_step/golf_array.cpp "or this one: $(bytes roguelike_step/golf_array.cpp) bytes of C++, on one array"
row roguelike_step/golf.c "or this one: $(bytes roguelike_step/golf.c) bytes of C"
row "$1/roguelike_step.zip" 'to its teacher: the entries, their check and the report'
row "$1/roguelike_step.cpp" 'the readable version: NOT for the golf contest'
printf 'For you\n'
row "$1/relatorio.zip" 'the sources of the reports: unpack it, and upload its files to typst.app'
