#!/bin/sh
# The last words of `make submission`: what to send for each problem, with the alternatives below it, and the
# next step if a cover is unfilled.
# usage: who_gets_what.sh DIST TYPST
set -eu

dist=$1 typst=$2

# A file with an unfilled cover exists only under a draft's name.
is_ready() { [ -f "$dist/$1" ]; }

or() {
    if is_ready "$1"; then
        printf '    %-34s %s\n' "$dist/$1" "$2"
    else
        printf '    %-34s %s\n' "$dist/RASCUNHO-$1" 'is a draft: do not send it'
    fi
}

printf '\nThe mouse: send %s to the online judge.\n' "$dist/micromouse.cpp"
or micromouse_short.cpp 'if you must explain the file that you send, or the judge has no C++20'
or micromouse.zip 'if the teacher asks for the sources, tests and report'

if is_ready dungeon_dp.zip; then
    printf '\nThe cave: send %s and %s to the teacher.\n' "$dist/dungeon_dp.pdf" "$dist/dungeon_dp.zip"
else
    printf '\nThe cave: NOT READY. %s and %s are drafts.\n' "$dist/RASCUNHO-dungeon_dp.pdf" "$dist/RASCUNHO-dungeon_dp.zip"
fi
or dungeon_dp.c 'if the teacher insists on the language C'
or dungeon_dp_short.cpp 'if one file is asked for, to be read and explained'
or dungeon_dp.cpp 'if one file is asked for, to be timed'

printf '\nThe step: send %s and %s to the golf contest.\n' "$dist/golf.cpp" "$dist/golf.md"
or roguelike_step.zip 'if the teacher asks for the sources, tests and report'
or roguelike_step.cpp 'if a readable program is asked for; it is NOT a golf entry'

drafts=
for name in micromouse dungeon_dp roguelike_step; do
    is_ready "$name.zip" || drafts="${drafts:+$drafts, }$name"
done
[ -n "$drafts" ] || exit 0

printf '\nThe report has an unfilled cover for: %s.\n' "$drafts"
if command -v "$typst" >/dev/null; then
    echo "Next: fill in relatorio/identificacao.typ, leaving no [brackets], and run \`make submission\` again."
else
    echo 'Only Typst can put the names of relatorio/identificacao.typ on a cover, and it is not installed.'
    echo "Next: install Typst, by the command in README.md, and run \`make submission\` again."
fi
