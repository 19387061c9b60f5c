#!/bin/sh
# The last words of `make submission`: one file to send for each problem, and the alternatives below it.
# usage: who_gets_what.sh DIST
set -eu

send() { printf '\n%s: send %s %s\n' "$1" "$2" "$3"; }
or() { printf '    %-30s %s\n' "$1" "$2"; }

send 'The mouse' "$1/micromouse.cpp" 'to the online judge.'
or "$1/micromouse_short.cpp" 'if you must explain the file that you send, or the judge has no C++20'
or "$1/micromouse.zip" 'if the teacher asks for the sources, tests and report'

send 'The cave' "$1/dungeon_dp.zip" 'to the teacher. It has the sources, tests and report.'
or relatorio/dungeon_dp.pdf 'beside it, if the report is asked for separately'
or "$1/dungeon_dp.c" 'if the teacher insists on the language C'
or "$1/dungeon_dp_short.cpp" 'if one file is asked for, to be read and explained'
or "$1/dungeon_dp.cpp" 'if one file is asked for, to be timed'

send 'The step' "$1/golf.md" 'to the golf contest. It has the shortest C++ entry and how to run it.'
or "$1/roguelike_step.zip" 'if the teacher asks for every entry, the tests and the report'
or "$1/roguelike_step.cpp" 'if a readable program is asked for; it is NOT a golf entry'

printf '\n%s is for you: unpack it to edit the reports at typst.app.\n' "$1/relatorio.zip"
