#!/bin/sh
# Runs the built programs, and keeps in FOLDER every figure, picture and transcript that the reports show.
# `make bench` must have run. FOLDER is replaced only if all went well.
# usage: report_data.sh BUILD FOLDER COMPILER...
set -eu

build=$(cd "$1" && pwd)
folder=$2
shift 2

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/dados
work=$stage/work
mkdir "$out" "$work"
ln -s "$build" "$work/build"
ln -s "$PWD/micromouse" "$PWD/dungeon_dp" "$work"

# Prints each command as a reader types it in an unpacked ZIP, and what it says. One that must fail ends
# with `; echo $?`.
session() {
    for command; do
        printf '$ %s\n' "$command"
        (cd "$work" && sh -c "$command" 2>&1)
    done
}

cp "$build"/bench/*.csv "$out"
processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | sed 1q)
printf '%s\n%s\n' "${processor:-$(uname -m)}" "$("$@" --version | sed 1q)" >"$out/maquina.txt"

echo suite,tests >"$out/testes.csv"
for suite in micromouse/agent micromouse/referee dungeon_dp roguelike_step shared released handin; do
    echo "${suite#*/},$(grep -rh '^TEST' "tests/$suite" | grep -c .)" >>"$out/testes.csv"
done

# ---- The mouse

"$build/referee" play micromouse/examples/contest.txt --svg "$out/jogo.svg" >/dev/null
"$build/tools/mouse_lab" draw micromouse/examples/braided.maz "$out/decisao.svg" --command 88 | tr -s ' ' , >"$out/decisao.csv"
"$build/tools/mouse_lab" soak --games 12000 >"$out/resistencia.txt"
"$build/tools/mouse_lab" costs --games 200 | tr -s ' ' , >"$out/custos.csv"
session 'build/referee generate braided --size 4x8 --seed 7 -o labirinto.txt' 'cat labirinto.txt' \
    'build/referee play labirinto.txt' >"$out/partida.txt"

# ---- The cave

small=dungeon_dp/examples/small.txt
impossible=dungeon_dp/examples/impossible.txt
"$build/dungeon_dp" --svg "$out/caverna.svg" -o /dev/null $small >/dev/null
"$build/dungeon_dp" --svg "$out/caverna-borda.svg" --start border -o /dev/null $small >/dev/null
"$build/dungeon_dp" --table -o /dev/null $small >"$out/caverna-tabela.txt"
session "cat $small" "build/dungeon_dp $small" 'cat resultado.txt' >"$out/caverna-entrada.txt"
session "build/dungeon_dp --start border $small" >"$out/caverna-borda.txt"
session "sed 's/+25/2.5/' $small > erro.txt" 'build/dungeon_dp erro.txt; echo $?' >"$out/caverna-erro.txt"
session "cat $impossible" "build/dungeon_dp $impossible" 'cat resultado.txt' >"$out/caverna-impossivel.txt"
session "build/dungeon_dp --min-hp $impossible" >"$out/caverna-minimo.txt"
session 'build/dungeon_dp generate --rows 3 --columns 12 --rock 15 --outcome solvable --seed 7' >"$out/gerador.txt"

# ---- The step

"$build/roguelike_step" --all 7 '##.#@#..#' >"$out/passo-empate.txt"
awk 'BEGIN {
    for (digit = 1; digit <= 9; digit++) for (walls = 0; walls < 256; walls++) {
        grid = ""
        for (bit = 0; bit < 8; bit++) grid = grid (bit == 4 ? "@" : "") (int(walls / 2 ^ bit) % 2 ? "#" : ".")
        print digit, grid
    }
}' >"$stage/cases"
"$build/roguelike_step" --all <"$stage/cases" >"$stage/outcomes"
awk -v cases="$(grep -c . "$stage/cases")" 'BEGIN { RS = "" } { stays += substr($2, 2, 1) == "@" }
    END { print "set,cases,ties,stays"; print "all," cases "," NR - cases "," stays }' "$stage/outcomes" >"$out/step.csv"

"$build/tests/golf" >"$stage/golf"
echo entry,bytes >"$out/golf.csv"
sed -n 's|^roguelike_step/\(.*\): \([0-9]*\) bytes, .*|\1,\2|p' "$stage/golf" >>"$out/golf.csv"

rm -rf "$folder"
mv "$out" "$folder"
