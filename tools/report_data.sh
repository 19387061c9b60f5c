#!/bin/sh
# Runs the built programs, and keeps in FOLDER every figure, picture and transcript that the report shows.
# `make bench` must have run. FOLDER is replaced only if all went well.
# usage: report_data.sh BUILD FOLDER COMPILER...
set -eu

build=$(cd "$1" && pwd)
folder=$2
shift 2
PATH=$build:$PATH

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/dados
mkdir "$out" "$stage/work"

# Prints each command as it would be typed, and what it says. A `!` before one expects it to fail.
session() {
    for command; do
        printf '$ %s\n' "${command#! }"
        (cd "$stage/work" && eval "$command" 2>&1)
    done
}

cp "$build/bench/mouse_families.csv" "$build/bench/mouse_ideas.csv" "$build/bench/cave.csv" "$out"
processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | sed 1q)
printf '%s\n%s\n' "${processor:-$(uname -m)}" "$("$@" --version | sed 1q)" >"$out/maquina.txt"

referee play micromouse/examples/contest.txt --svg "$out/jogo.svg" >/dev/null
"$build/tools/mouse_lab" soak --games 12000 >"$out/resistencia.txt"
"$build/tools/mouse_lab" costs --games 200 | tr -s ' ' , >"$out/custos.csv"

cp dungeon_dp/examples/small.txt dungeon_dp/examples/impossible.txt "$stage/work"
dungeon_dp --svg "$out/caverna.svg" -o /dev/null dungeon_dp/examples/small.txt >/dev/null
dungeon_dp --svg "$out/caverna-borda.svg" --start border -o /dev/null dungeon_dp/examples/small.txt >/dev/null
dungeon_dp --table -o /dev/null dungeon_dp/examples/small.txt >"$out/caverna-tabela.txt"
session 'cat small.txt' 'dungeon_dp small.txt' 'cat resultado.txt' >"$out/caverna-entrada.txt"
session 'dungeon_dp --start border small.txt' 'cat resultado.txt' \
    "sed 's/+25/2.5/' small.txt > erro.txt" '! dungeon_dp erro.txt' >"$out/caverna-borda.txt"
session 'cat impossible.txt' 'dungeon_dp impossible.txt' 'cat resultado.txt' \
    'dungeon_dp --min-hp impossible.txt' >"$out/caverna-impossivel.txt"
session 'dungeon_dp generate --rows 3 --columns 12 --rock 15 --outcome solvable --seed 7' >"$out/gerador.txt"

roguelike_step --all 7 '##.#@#..#' >"$out/passo-empate.txt"
awk 'BEGIN {
    for (digit = 1; digit <= 9; digit++) for (walls = 0; walls < 256; walls++) {
        grid = ""
        for (bit = 0; bit < 8; bit++) grid = grid (bit == 4 ? "@" : "") (int(walls / 2 ^ bit) % 2 ? "#" : ".")
        print digit, grid
    }
}' | roguelike_step --all >"$stage/outcomes"
awk 'BEGIN { RS = "" } { grids++; stays += substr($2, 2, 1) == "@" } END { print grids, stays }' \
    "$stage/outcomes" >"$out/passo-contagem.txt"
"$build/tests/golf" >"$stage/golf"
grep ' bytes, ' "$stage/golf" >"$out/golfe.txt"

echo suite,tests >"$out/testes.csv"
for suite in micromouse/agent micromouse/referee dungeon_dp roguelike_step golf shared handin; do
    echo "${suite#*/},$(cat "tests/$suite"/*.cpp | grep -c '^TEST')" >>"$out/testes.csv"
done

rm -rf "$folder"
mv "$out" "$folder"
