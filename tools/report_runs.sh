#!/bin/sh
# `make relatorio-runs`: runs the commands of each transcript in FOLDER again, and writes their output in place.
# It also draws the pictures that come from one run. Only files that differ are written, and only if all went well.
# usage: report_runs.sh BUILD FOLDER PROGRAM...      Run it from the root.
set -eu

root=$PWD
build=$(cd "$1" && pwd)
folder=$(cd "$2" && pwd)
shift 2

# The commands run in a copy that is laid out like an unpacked ZIP, so they leave nothing among the sources.
scratch=$build/runs
came=$scratch/came
fresh=$scratch/fresh
rm -rf "$scratch"
mkdir -p "$fresh" "$scratch/work/build"
cp -R micromouse dungeon_dp roguelike_step "$scratch/work"
for program; do cp "$build/$program" "$scratch/work/build"; done

# shellcheck source=tools/handin/trial.sh
. tools/handin/trial.sh

# rerun TRANSCRIPT prints it with today's output. Any title above its first command stays.
rerun() {
    lines_of "$1" | LC_ALL=C sed '/^[$] /,$d'
    commands_of "$1" | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        output_of "$command"
        [ -z "$(commands_of "$came")" ] || fail "$command" 'no line that opens with "$ ", as a command does'
    done
}

cd "$scratch/work"
trap 'echo "${file#"$root"/} could not be renewed, so nothing was written." >&2' EXIT
for file in "$folder"/*; do
    if [ -f "$file" ] && [ -n "$(commands_of "$file")" ]; then rerun "$file" >"$fresh/${file##*/}"; fi
done

file='A picture'
caves=dungeon_dp/examples
build/dungeon_dp --svg "$fresh/caverna.svg" $caves/caverna1.txt >/dev/null
build/dungeon_dp --svg "$fresh/caverna-impossivel.svg" $caves/impossible.txt >/dev/null
build/dungeon_dp --svg "$fresh/caverna-borda.svg" --start border $caves/impossible.txt >/dev/null
build/referee play micromouse/examples/contest.txt --svg "$fresh/jogo.svg" >/dev/null
"$build/tools/mouse_lab" draw micromouse/examples/braided.maz "$fresh/decisao.svg" --command 87 >"$came"
tr -s ' ' , <"$came" >"$fresh/decisao.csv"
trap - EXIT

cd "$fresh"
for name in *; do
    if cmp -s "./$name" "$folder/$name"; then continue; fi
    cp "./$name" "$folder/$name"
    printf 'rewrote  %s\n' "${folder#"$root"/}/$name"
done
