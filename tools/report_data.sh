#!/bin/sh
# Keeps in FOLDER the figures that the reports show: those of `make bench`, which must have run, and those that it
# measures itself. The test suites must be built. It writes only if all went well, and leaves other files alone.
# usage: report_data.sh BUILD FOLDER COMPILER...
set -eu

build=$(cd "$1" && pwd)
folder=$2
shift 2

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/dados
mkdir "$out"

cp "$build"/bench/*.csv "$out"
processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | sed 1q)
printf '%s\n%s\n' "${processor:-$(uname -m)}" "$("$@" --version | sed 1q)" >"$out/maquina.txt"

# count_tests FILTER SUITE... GoogleTest lists each test on an indented line, once for each of its parameters.
count_tests() {
    filter=$1
    shift
    for suite; do "$build/tests/$suite" --gtest_list_tests "--gtest_filter=$filter"; done | grep -c '^  '
}

# A problem's report counts what runs in its ZIP, which lacks these.
not_in_zips='Arbitro.*:Starter.*:Spreadsheet.*'
{
    echo suite,tests
    for name in agent referee dungeon_dp roguelike_step shared handin; do
        tests=$(count_tests "-$not_in_zips" $name)
        echo "$name,$tests"
    done
    tests=$(count_tests "$not_in_zips" referee dungeon_dp)
    echo "not_in_zips,$tests"
} >"$out/testes.csv"

"$build/tools/mouse_lab" soak --games 12000 >"$out/resistencia.txt"
"$build/tools/mouse_lab" costs --games 200 >"$stage/costs"
tr -s ' ' , <"$stage/costs" >"$out/custos.csv"

# shellcheck source=tools/report_data/roguelike_step.sh
. tools/report_data/roguelike_step.sh

cp "$out"/* "$folder"
